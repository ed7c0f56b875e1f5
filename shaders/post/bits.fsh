{{ m.post_header() }}

{{ m.sizes() }}
{{ m.uniforms("BitsConfig", "float Resolution", "float MosaicSize") }}
{{ "uniform float Saturation;" if program_json else "const float Saturation = 1.5;" }}

// Large pixels in few colours.
void main() {
    vec2 tiles = InSize / MosaicSize;
    vec3 seen = texture({{ m.input }}, texCoord - fract(texCoord * tiles) / tiles).rgb;
    vec3 stepped = seen - fract(seen * Resolution) / Resolution;
    float grey = dot(stepped, vec3(0.3, 0.59, 0.11));
    fragColor = vec4(grey + Saturation * (stepped - grey), 1.0);
}
