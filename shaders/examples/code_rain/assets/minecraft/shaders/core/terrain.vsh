#version 330

#moj_import <minecraft:fog.glsl>
#moj_import <minecraft:globals.glsl>
#moj_import <minecraft:chunksection.glsl>
#moj_import <minecraft:projection.glsl>

uniform sampler2D Sampler2;

in vec3 Position;
in vec4 Color;
in vec2 UV0;
in ivec2 UV2;

out float sphericalVertexDistance;
out float cylindricalVertexDistance;
out vec4 vertexColor;
out vec2 texCoord0;
out vec2 faceCoord;

// Every quad has four vertices of its own, in this order.
const vec2 CORNERS[4] = vec2[](vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0));

void main() {
    vec3 fromCamera = Position + vec3(ChunkPosition - CameraBlockPos) + CameraOffset;
    gl_Position = ProjMat * ModelViewMat * vec4(fromCamera, 1.0);
    sphericalVertexDistance = fog_spherical_distance(fromCamera);
    cylindricalVertexDistance = fog_cylindrical_distance(fromCamera);
    vertexColor = Color * texture(Sampler2, (vec2(UV2) + 8.0) / 256.0);
    texCoord0 = UV0;
    faceCoord = CORNERS[gl_VertexID % 4];
}
