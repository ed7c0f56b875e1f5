{{ m.stage_header() }}

{{ m.use("projection") }}
% if blocks
{{ m.fog_declarations("out") }}
% endif
{{ m.matrices() }}

{{ m.at(0) }}in vec3 Position;

{{ m.at(2) }}out vec4 texProj0;

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    texProj0 = projection_from_position(gl_Position);
% if blocks
    {{ m.fog_outputs("Position") }}
% endif
}
