{# Entities, and from 26.2 items. Until 1.21.1 each render type has a copy of its own. #}
% set outputs = m.unfolded_types
% set per_face = per_face_lighting and name == "entity"
% set first = 4 if name == "entity" else 3
{{ m.stage_header() }}

{{ m.light_declarations() }}
{{ m.entity_fog_declarations() }}
{{ m.matrices() }}
{{ m.lightmap_declarations() }}
uniform sampler2D Sampler1;

{{ m.at(0) }}in vec3 Position;
{{ m.at(1) }}in vec4 Color;
{{ m.at(2) }}in vec2 UV0;
{{ m.at(3) }}in ivec2 UV1;
{{ m.at(4) }}in ivec2 UV2;
{{ m.at(5) }}in vec3 Normal;

% if per_face
#ifdef PER_FACE_LIGHTING
{{ m.at(2) }}out vec4 vertexPerFaceColorBack;
{{ m.at(3) }}out vec4 vertexPerFaceColorFront;
#else
% endif
{{ m.at(2) }}out vec4 vertexColor;
% if per_face
#endif
% endif
{{ m.at(first) }}out vec4 lightMapColor;
{{ m.at(first + 1) }}out vec4 overlayColor;
{{ m.at(first + 2) }}out vec2 texCoord0;
% if not glint_pass
#ifdef GLINT
{{ m.at(first + 3) }}out vec2 texCoordGlint;
#endif
% endif
% if normal_varying
out vec4 normal;
% endif

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    {{ m.entity_fog_outputs() }}
% if per_face
#ifdef PER_FACE_LIGHTING
    vec2 facing = minecraft_compute_light(Light0_Direction, Light1_Direction, Normal);
    vertexPerFaceColorBack = minecraft_mix_light_separate(-facing, Color);
    vertexPerFaceColorFront = minecraft_mix_light_separate(facing, Color);
#else
% endif
    vertexColor = minecraft_mix_light(Light0_Direction, Light1_Direction, Normal, Color);
% if per_face
#endif
% endif
    lightMapColor = {{ m.entity_light }};
    overlayColor = texelFetch(Sampler1, UV1, 0);
    texCoord0 = UV0;
% if not glint_pass
#ifdef GLINT
    texCoordGlint = (TextureMat * vec4(UV0, 0.0, 1.0)).xy;
#endif
% endif
% if normal_varying
    normal = ProjMat * ModelViewMat * vec4(Normal, 0.0);
% endif
}
