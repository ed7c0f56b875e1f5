% set outputs = [clouds_name]
{{ m.stage_header() }}

% if clouds == "faces"
{{ m.use("fog") }}
{{ m.at(0) }}in float vertexDistance;
% else
{{ m.fog_declarations("in") }}
% endif
% if clouds == "textured"
uniform sampler2D Sampler0;
uniform vec4 ColorModulator;
in vec2 texCoord0;
% endif

{{ m.at(1) }}in vec4 vertexColor;
{{ m.at(0) }}out vec4 fragColor;

void main() {
% if clouds == "faces"
    fragColor = vec4(vertexColor.rgb, vertexColor.a * (1.0 - linear_fog_value(vertexDistance, 0.0, FogCloudsEnd)));
% elif clouds == "colored"
    fragColor = {{ m.fogged("vertexColor") }};
% else
    vec4 surface = texture(Sampler0, texCoord0) * vertexColor * ColorModulator;
    if (surface.a < 0.1) discard;
    fragColor = {{ m.fogged("surface") }};
% endif
}
