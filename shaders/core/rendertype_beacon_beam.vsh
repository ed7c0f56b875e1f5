{{ m.stage_header() }}

{{ m.matrices() }}

{{ m.at(0) }}in vec3 Position;
{{ m.at(1) }}in vec4 Color;
{{ m.at(2) }}in vec2 UV0;

{{ m.at(0) }}out vec4 vertexColor;
{{ m.at(1) }}out vec2 texCoord0;

void main() {
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    vertexColor = Color;
    texCoord0 = UV0;
}
