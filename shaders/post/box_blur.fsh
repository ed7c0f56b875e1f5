{{ m.post_header() }}

% if blocks
{{ m.use("globals") }}
% endif
{{ m.sizes() }}
{{ m.uniforms("BlurConfig", "vec2 BlurDir", "float Radius") }}
% if program_json
uniform float RadiusMultiplier;
% endif

// The input is filtered linearly, so a tap between two texels reads both, and the odd one out gets half a tap.
void main() {
% if blocks
    float reach = Radius >= 0.5 ? round(Radius) : float(MenuBlurRadius);
% else
    float reach = round(Radius{{ " * RadiusMultiplier" if program_json }});
% endif
    vec2 oneStep = 1.0 / InSize * BlurDir;
    vec4 total = 0.5 * texture({{ m.input }}, texCoord + oneStep * reach);
    for (int pair = 0; pair < int(reach); pair++) {
        total += texture({{ m.input }}, texCoord + oneStep * (2.0 * float(pair) + 0.5 - reach));
    }
    fragColor = total / (reach + 0.5);
}
