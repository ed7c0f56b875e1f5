% set outputs = [clouds_name]
{{ m.stage_header() }}

% if clouds == "faces"
{{ m.use("fog") }}
{{ m.matrices() }}
{{ m.uniforms("CloudInfo", "vec4 CloudColor", "vec3 CloudOffset", "vec3 CellSize") }}

uniform isamplerBuffer CloudFaces;

{{ m.at(0) }}out float vertexDistance;
{{ m.at(1) }}out vec4 vertexColor;

// Down, up, north, south, west, east. Each octal digit is a corner of the cell, x in its highest bit and z in its
// lowest; the first vertex is the last digit.
const int CORNERS[6] = int[](00154, 06732, 04620, 01375, 00231, 05764);
const float BRIGHTNESS[6] = float[](0.7, 1.0, 0.8, 0.8, 0.9, 0.9);

void main() {
%   set vertex = "gl_VertexIndex" if imports == "include" else "gl_VertexID"
    int record = 3 * ({{ vertex }} / 4);
    int flags = texelFetch(CloudFaces, record + 2).r;
    ivec2 cell = 2 * ivec2(texelFetch(CloudFaces, record).r, texelFetch(CloudFaces, record + 1).r)
               + ((ivec2(flags) >> ivec2(7, 6)) & 1);
    int side = flags & 7;
    int place = (flags & 16) != 0 ? 3 - {{ vertex }} % 4 : {{ vertex }} % 4;
    ivec3 corner = (ivec3(CORNERS[side] >> (3 * place)) >> ivec3(2, 1, 0)) & 1;

    vec3 fromCamera = vec3(corner) * CellSize + vec3(cell.x, 0.0, cell.y) * CellSize + CloudOffset;
    gl_Position = ProjMat * ModelViewMat * vec4(fromCamera, 1.0);
    vertexDistance = fog_spherical_distance(fromCamera);
    vertexColor = vec4(vec3((flags & 32) != 0 ? 1.0 : BRIGHTNESS[side]), {{ "0.8" if cloud_alpha_in_shader else "1.0" }}) * CloudColor;
}
% else
{{ m.fog_declarations("out") }}
{{ m.matrices() }}

in vec3 Position;
in vec4 Color;
out vec4 vertexColor;
%   if clouds == "textured"
in vec2 UV0;
out vec2 texCoord0;
%   else
uniform vec3 ModelOffset;
uniform vec4 ColorModulator;
%   endif
%   if normal_varying
in vec3 Normal;
out vec4 normal;
%   endif

void main() {
%   if clouds == "textured"
    gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
    {{ m.fog_outputs("(ModelViewMat * vec4(Position, 1.0)).xyz" if fog == "shape" else "Position") }}
    vertexColor = Color;
    texCoord0 = UV0;
%   else
    vec3 fromCamera = Position + ModelOffset;
    gl_Position = ProjMat * ModelViewMat * vec4(fromCamera, 1.0);
    {{ m.fog_outputs("fromCamera") }}
    vertexColor = Color * ColorModulator;
%   endif
%   if normal_varying
    normal = ProjMat * ModelViewMat * vec4(Normal, 0.0);
%   endif
}
% endif
