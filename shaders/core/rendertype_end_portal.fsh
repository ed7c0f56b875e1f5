{# A starfield of our own, in the manner of the game's: sheets of stars that are fixed to the screen and drift. #}
{{ m.stage_header() }}

% if blocks
{{ m.fog_declarations("in") }}
% endif
{{ m.global("float GameTime") }}
% if program_json
uniform int EndPortalLayers;
% endif

uniform sampler2D Sampler0;
uniform sampler2D Sampler1;

{{ m.at(2) }}in vec4 texProj0;
{{ m.at(0) }}out vec4 fragColor;

void main() {
    vec3 glow = textureProj(Sampler0, texProj0).rgb * vec3(0.03, 0.09, 0.11);
    for (int sheet = 1; sheet <= {{ "EndPortalLayers" if program_json else "PORTAL_LAYERS" }}; sheet++) {
        float nearness = float(sheet) / 16.0;
        float angle = 2.4 * float(sheet);
        vec2 place = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * texProj0.xy * mix(8.0, 1.0, nearness);
        place += vec2(0.37 * float(sheet), GameTime * (3.0 + 16.0 * nearness)) * texProj0.w;
        vec3 tint = mix(vec3(0.02, 0.1, 0.1), vec3(0.15, 0.3, 0.35) + 0.1 * sin(angle + vec3(0.0, 2.0, 4.0)), nearness * nearness);
        glow += textureProj(Sampler1, vec3(place, texProj0.w)).rgb * tint;
    }
    vec4 surface = vec4(glow, 1.0);
    fragColor = {{ m.fogged("surface") if blocks else "surface" }};
}
