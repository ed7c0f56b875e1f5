{{ m.stage_header() }}

{{ m.use("fog") }}
{{ m.color_modulator() }}
% if not blocks
uniform float FogStart;
uniform float FogEnd;
uniform vec4 FogColor;
% endif

uniform sampler2D Sampler0;

{{ m.at(0) }}in vec4 vertexColor;
{{ m.at(1) }}in vec2 texCoord0;
{{ m.at(0) }}out vec4 fragColor;

void main() {
    // The beam's quads are too long for a distance taken at their corners, so it is fogged by its depth.
% for distance in (["sphericalVertexDistance", "cylindricalVertexDistance"] if blocks else ["vertexDistance"])
    float {{ distance }} = 1.0 / gl_FragCoord.w;
% endfor
    vec4 surface = texture(Sampler0, texCoord0) * vertexColor * ColorModulator;
    fragColor = {{ m.fogged("surface") }};
}
