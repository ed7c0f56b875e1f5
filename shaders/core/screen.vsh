% set outputs = ["screenquad" if screen == "triangle" else "coreshot_lightmap" if lightmap == "cpu" else "blit_screen"]
{{ m.stage_header() }}

% if screen != "triangle"
in vec3 Position;
% endif
{{ m.at(0) }}out vec2 texCoord;

void main() {
% if screen == "triangle"
%   set vertex = "gl_VertexIndex" if imports == "include" else "gl_VertexID"
    texCoord = vec2({{ vertex }} == 1 ? 2.0 : 0.0, {{ vertex }} == 2 ? 2.0 : 0.0);
% else
    texCoord = Position.xy;
% endif
    gl_Position = vec4(2.0 * texCoord - 1.0, 0.0, 1.0);
}
