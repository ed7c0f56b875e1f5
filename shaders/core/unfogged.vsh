{# The sunrise, the sun and moon, the End's sky and the stars. The name says which attributes each has. #}
% set outputs = ["position_color", "position_tex", "position_tex_color"] + (["stars"] if blocks else [])
% set textured = 1 if "tex" in name else 0
{{ m.stage_header() }}

{{ m.matrices() }}

{{ m.at(0) }}in vec3 Position;
% if textured
{{ m.at(1) }}in vec2 UV0;
{{ m.at(0) }}out vec2 texCoord0;
% endif
% if "color" in name
{{ m.at(1 + textured) }}in vec4 Color;
{{ m.at(textured) }}out vec4 vertexColor;
% endif

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
% if textured
    texCoord0 = UV0;
% endif
% if "color" in name
    vertexColor = Color;
% endif
}
