% set outputs = m.folded_types + ["particle"]
{{ m.stage_header() }}

{{ m.fog_declarations("in") }}
{{ m.color_modulator() }}

uniform sampler2D Sampler0;

{{ m.at(2) }}in vec2 texCoord0;
{{ m.at(3) }}in vec4 vertexColor;
{{ m.at(0) }}out vec4 fragColor;

void main() {
    vec4 texel = texture(Sampler0, texCoord0);
    vec4 surface = texel * vertexColor * ColorModulator;
% if "no_outline" not in name
    if ({{ "texel" if name == "item" else "surface" }}.a < 0.1) discard;
% endif
    fragColor = {{ m.fogged("surface") }};
}
