{# The programs that fold the lightmap into the vertex colour: some of entities and items, and that of particles. #}
% set outputs = m.folded_types + ["particle"]
% set particle = name == "particle"
% set more_coordinates = "translucent_cull" in name or "armor" in name
{{ m.stage_header() }}

% if particle
{{ m.fog_declarations("out") }}
% else
{{ m.light_declarations() }}
{{ m.entity_fog_declarations() }}
% endif
{{ m.matrices() }}
{{ m.lightmap_declarations() }}

{{ m.at(0) }}in vec3 Position;
{{ m.at(1) }}in vec2 UV0;
{{ m.at(2) }}in vec4 Color;
{{ m.at(3) }}in ivec2 UV2;
% if not particle
in vec3 Normal;
% endif

{{ m.at(2) }}out vec2 texCoord0;
{{ m.at(3) }}out vec4 vertexColor;
% if more_coordinates
in ivec2 UV1;
out vec2 texCoord1;
out vec2 texCoord2;
% endif
% if normal_varying and not particle
out vec4 normal;
% endif

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    {{ m.fog_outputs("Position") if particle else m.entity_fog_outputs() }}
    vertexColor = {{ "Color" if particle else "minecraft_mix_light(Light0_Direction, Light1_Direction, Normal, Color)" }} * {{ m.entity_light }};
    texCoord0 = UV0;
% if more_coordinates
    texCoord1 = vec2(UV1);
    texCoord2 = vec2(UV2);
% endif
% if normal_varying and not particle
    normal = ProjMat * ModelViewMat * vec4(Normal, 0.0);
% endif
}
