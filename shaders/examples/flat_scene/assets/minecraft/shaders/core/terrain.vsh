#version 330

#moj_import <minecraft:dynamictransforms.glsl>
#moj_import <minecraft:projection.glsl>
#moj_import <minecraft:flat_scene.glsl>

uniform sampler2D Sampler2;

in vec3 Position;
in vec4 Color;
in vec2 UV0;
in ivec2 UV2;

out float viewDepth;
out vec4 vertexColor;
out vec2 texCoord0;

// The game's view matrix for an angle of our choosing, column by column.
mat3 lockedView() {
    vec2 yaw = vec2(cos(radians(LOCKED_YAW)), sin(radians(LOCKED_YAW)));
    vec2 pitch = vec2(cos(radians(LOCKED_PITCH)), sin(radians(LOCKED_PITCH)));
    return mat3(-yaw.x, -yaw.y * pitch.y, yaw.y * pitch.x,
                0.0, pitch.x, pitch.y,
                -yaw.y, yaw.x * pitch.y, -yaw.x * pitch.x);
}

// A perspective matrix divides by each vertex's depth. Dividing by one depth for all makes it orthographic, and
// leaves the field of view as the zoom.
mat4 orthographic(mat4 perspective) {
    float near = perspective[3][2] / (perspective[2][2] - 1.0);
    float far = perspective[3][2] / (perspective[2][2] + 1.0);
    return mat4(perspective[0][0] / TARGET_DEPTH, 0.0, 0.0, 0.0,
                0.0, perspective[1][1] / TARGET_DEPTH, 0.0, 0.0,
                0.0, 0.0, 2.0 / (near - far), 0.0,
                0.0, 0.0, (far + near) / (near - far), 1.0);
}

void main() {
    vec3 inView = lockedView() * (Position + ModelOffset);
    gl_Position = orthographic(ProjMat) * vec4(inView, 1.0);
    viewDepth = -inView.z;
    vertexColor = Color * texture(Sampler2, (vec2(UV2) + 8.0) / 256.0);
    texCoord0 = UV0;
}
