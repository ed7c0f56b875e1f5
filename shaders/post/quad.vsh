{# The vertex stages of post passes. They differ in what they hand on besides texCoord. #}
% set outputs = ["rotscale"] + ([] if screen == "triangle" else ["blit", "screenquad", "invert", "sobel", "blur"])
{{ m.stage_header() }}

% if screen != "triangle"
{{ m.use("projection") if blocks else "uniform mat4 ProjMat;" }}
{{ m.sizes() }}

in vec4 Position;
% endif
{{ m.at(0) }}out vec2 texCoord;
% if name == "sobel"
out vec2 oneTexel;
% elif name == "blur"
{{ m.uniforms("BlurConfig", "vec2 BlurDir", "float Radius") }}
out vec2 sampleStep;
% elif name == "rotscale"
{{ m.uniforms("RotScaleConfig", "vec2 InScale", "vec2 InOffset", "float InRotation") }}
{{ m.at(1) }}out vec2 scaledCoord;
% endif

void main() {
% if screen == "triangle"
%   set vertex = "gl_VertexIndex" if imports == "include" else "gl_VertexID"
    texCoord = vec2({{ vertex }} == 1 ? 2.0 : 0.0, {{ vertex }} == 2 ? 2.0 : 0.0);
    gl_Position = vec4(2.0 * texCoord - 1.0, 0.0, 1.0);
% else
    vec2 pixel = Position.xy{{ " * OutSize" if screen == "unit" }};
    texCoord = {{ "Position.xy" if screen == "unit" else "pixel / OutSize" }};
    gl_Position = vec4((ProjMat * vec4(pixel, 0.0, 1.0)).xy, 0.2, 1.0);
% endif
% if name == "sobel"
    oneTexel = 1.0 / InSize;
% elif name == "blur"
    sampleStep = 1.0 / InSize * BlurDir;
% elif name == "rotscale"
    vec2 turn = vec2(cos(radians(InRotation)), sin(radians(InRotation)));
    scaledCoord = mat2(turn.x, turn.y, -turn.y, turn.x) * texCoord * InScale + InOffset;
% endif
}
