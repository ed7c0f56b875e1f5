% set outputs = m.layer_cutoffs | list if program_json == "bare" else [name]
% set fades_in_vertices = "terrainglobals" in blocks
{{ m.stage_header() }}

{{ m.fog_declarations("in") }}
% if fades_in_vertices
{{ m.use("globals", "terrainglobals", "texture_sampling") }}
{{ m.at(4) }}in float chunkVisibility;
% elif section == "ChunkPosition"
{{ m.use("globals", "chunksection") }}

{{ m.texture_filters() }}
% else
{{ m.color_modulator() }}
% endif

uniform sampler2D Sampler0;

{{ m.at(2) }}in vec4 vertexColor;
{{ m.at(3) }}in vec2 texCoord0;
{{ m.at(0) }}out vec4 fragColor;

void main() {
% if section == "ChunkPosition"
    vec2 texelSize = 1.0 / vec2(TextureSize);
    vec4 texel = UseRgss == 1 ? sampleRGSS(Sampler0, texCoord0, texelSize) : sampleNearest(Sampler0, texCoord0, texelSize);
    vec4 surface = texel * vertexColor;
    surface = mix(vec4(FogColor.rgb, FogColor.a * surface.a), surface, {{ "chunkVisibility" if fades_in_vertices else "ChunkVisibility" }});
% else
    vec4 surface = texture(Sampler0, texCoord0) * vertexColor * ColorModulator;
% endif
% if program_json != "bare"
#ifdef ALPHA_CUTOUT
    if (surface.a < ALPHA_CUTOUT) discard;
#endif
% elif m.layer_cutoffs.get(name)
    if (surface.a < {{ m.layer_cutoffs[name] }}) discard;
% endif
    fragColor = {{ m.fogged("surface") }};
}
