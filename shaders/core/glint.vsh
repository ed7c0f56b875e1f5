% set outputs = m.glint_types if program_json == "bare" else [name] if glint_pass else []
{{ m.stage_header() }}

{{ m.fog_declarations("out") }}
{{ m.matrices() }}
% if not blocks
uniform mat4 TextureMat;
% endif

in vec3 Position;
in vec2 UV0;

out vec2 texCoord0;

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    {{ m.fog_outputs("Position") }}
    texCoord0 = (TextureMat * vec4(UV0, 0.0, 1.0)).xy;
}
