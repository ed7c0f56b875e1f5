{{ m.post_header() }}

{{ m.uniforms("InvertConfig", "float InverseAmount") }}

void main() {
    vec3 seen = texture({{ m.input }}, texCoord).rgb;
    fragColor = vec4(mix(seen, 1.0 - seen, InverseAmount), 1.0);
}
