{{ m.post_header() }}

{{ m.uniforms("BlitConfig", "vec4 ColorModulate") }}

void main() { fragColor = ColorModulate * texture({{ m.input }}, texCoord); }
