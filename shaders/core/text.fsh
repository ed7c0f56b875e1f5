% set outputs = ["text", "text_background"] if merged_text else m.text_types
% set textured = "background" not in name
{{ m.stage_header() }}

{{ m.color_modulator() }}

{{ m.at(2) }}in vec4 vertexColor;
% if textured
uniform sampler2D Sampler0;
{{ m.at(3) }}in vec2 texCoord0;
% endif
% if "see_through" not in name
#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
{{ m.fog_declarations("in") }}
#endif
% endif
{{ m.at(0) }}out vec4 fragColor;

void main() {
    vec4 surface = {{ "texture(Sampler0, texCoord0) * " if textured }}vertexColor * ColorModulator;
    if (surface.a < 0.1) discard;
% if "see_through" not in name
#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
    surface = {{ m.fogged("surface") }};
#endif
% endif
    fragColor = surface;
}
