% set outputs = ["position_color", "position_tex", "position_tex_color"] + (["stars"] if blocks else [])
% set textured = 1 if "tex" in name else 0
{{ m.stage_header() }}

{{ m.color_modulator() }}

% if textured
uniform sampler2D Sampler0;
{{ m.at(0) }}in vec2 texCoord0;
% endif
% if "color" in name
{{ m.at(textured) }}in vec4 vertexColor;
% endif
{{ m.at(0) }}out vec4 fragColor;

void main() {
    vec4 surface = {{ "texture(Sampler0, texCoord0)" if textured else "vec4(1.0)" }}{{ " * vertexColor" if "color" in name }};
    if (surface.a {{ "< 0.1" if name == "position_tex_color" and program_json == "bare" else "== 0.0" }}) discard;
    fragColor = surface * ColorModulator;
}
