% set outputs = m.layer_cutoffs | list if program_json == "bare" else [name]
% set fades_in_vertices = "terrainglobals" in blocks
{{ m.stage_header() }}

% if lightmap_lookup != "private"
{{ m.use(lightmap_lookup) }}
% endif
{{ m.fog_declarations("out") }}
% if section == "ChunkPosition"
{{ m.use("globals", "chunksection", "projection", *(["terrainglobals"] if fades_in_vertices else [])) }}
% else
{{ m.matrices() }}
%   if not blocks
uniform vec3 {{ section }};
%   endif
% endif

uniform sampler2D Sampler2;

{{ m.at(0) }}in vec3 Position;
{{ m.at(1) }}in vec4 Color;
{{ m.at(2) }}in vec2 UV0;
{{ m.at(3) }}in ivec2 UV2;

{{ m.at(2) }}out vec4 vertexColor;
{{ m.at(3) }}out vec2 texCoord0;
% if fades_in_vertices
{{ m.at(4) }}out float chunkVisibility;
% endif
% if normal_varying
in vec3 Normal;
out vec4 normal;
% endif
% if lightmap_lookup == "private"

{{ m.lightmap_function() }}
% endif

void main() {
% if section == "ChunkPosition"
    vec3 fromCamera = Position + vec3(ChunkPosition - CameraBlockPos) + CameraOffset;
% else
    vec3 fromCamera = Position + {{ section }};
% endif
    gl_Position = ProjMat * ModelViewMat * vec4(fromCamera, 1.0);
    {{ m.fog_outputs("fromCamera") }}
    vertexColor = Color * {{ "minecraft_" if lightmap_lookup != "sample_lightmap" }}sample_lightmap(Sampler2, UV2);
    texCoord0 = UV0;
% if fades_in_vertices
    chunkVisibility = mix(1.0, ChunkVisibility, clamp(length(fromCamera) / 16.0 - 1.0, 0.0, 1.0));
% endif
% if normal_varying
    normal = ProjMat * ModelViewMat * vec4(Normal, 0.0);
% endif
}
