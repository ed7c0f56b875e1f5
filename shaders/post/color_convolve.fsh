{{ m.post_header() }}

{{ m.uniforms("ColorConfig", "vec3 RedMatrix", "vec3 GreenMatrix", "vec3 BlueMatrix") }}
% if program_json
uniform vec3 Gray;
uniform vec3 Offset;
uniform vec3 ColorScale;
uniform float Saturation;
% else
const vec3 Gray = vec3(0.3, 0.59, 0.11);
const float Saturation = 1.8;
% endif

void main() {
    vec3 mixed = texture({{ m.input }}, texCoord).rgb * mat3(RedMatrix, GreenMatrix, BlueMatrix){{ " * ColorScale + Offset" if program_json }};
    float grey = dot(mixed, Gray);
    fragColor = vec4(grey + Saturation * (mixed - grey), 1.0);
}
