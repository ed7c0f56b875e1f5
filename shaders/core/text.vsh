{# Letters and their backgrounds. Those in the world have fog and light: by their name, or from 26.2 by their defines. #}
% set outputs = ["text", "text_background"] if merged_text else m.text_types
% set textured = "background" not in name
{{ m.stage_header() }}

{{ m.matrices() }}

{{ m.at(0) }}in vec3 Position;
{{ m.at(1) }}in vec4 Color;
{{ m.at(2) }}out vec4 vertexColor;
% if textured
{{ m.at(2) }}in vec2 UV0;
{{ m.at(3) }}out vec2 texCoord0;
% endif
% if "see_through" not in name
#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
{{ m.entity_fog_declarations() }}
{{ m.lightmap_declarations() }}
{{ m.at(3) }}in ivec2 UV2;
#endif
% endif

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    vertexColor = Color;
% if textured
    texCoord0 = UV0;
% endif
% if "see_through" not in name
#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
    {{ m.entity_fog_outputs() }}
    vertexColor *= {{ m.entity_light }};
#endif
% endif
}
