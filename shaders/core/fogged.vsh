{# One colour, in fog: the sky's dome, and before 1.21.6 the stars. #}
% set outputs = ["position", "sky"] if blocks else ["position"]
{{ m.stage_header() }}

{{ m.fog_declarations("out") }}
{{ m.matrices() }}

{{ m.at(0) }}in vec3 Position;

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    {{ m.fog_outputs("Position") }}
}
