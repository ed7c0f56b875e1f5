{{ m.post_header() }}

uniform sampler2D BlurSampler;
{{ m.uniforms("SpiderConfig", "vec4 Scissor", "vec4 Vignette") }}

{{ m.at(1) }}in vec2 scaledCoord;

// One eye: a scaled copy of the input, which fades into the backdrop between the Vignette and Scissor rectangles.
void main() {
    vec4 outward = vec4(-scaledCoord, scaledCoord);
    vec4 inner = vec4(-Vignette.xy, Vignette.zw);
    vec4 outer = vec4(-Scissor.xy, Scissor.zw);
    vec4 shown = mix(vec4(1.0), (outer - outward) / (outer - inner), greaterThan(outward, inner));
    float eye = any(greaterThan(outward, outer)) ? 0.0 : shown.x * shown.y * shown.z * shown.w;
    fragColor = vec4(mix(texture(BlurSampler, texCoord).rgb, texture({{ m.input }}, scaledCoord).rgb, eye), 1.0);
}
