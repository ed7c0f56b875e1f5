// The same cube through a matrix like the game's ProjMat. It agrees with cube_by_depth.glsl while both of these are 1.

uniform float FocalScale = 1.0;  // 1 / tan(field of view / 2)
uniform float Aspect = 1.0;      // width / height

vec2 project(vec3 point) {
    const float near = 0.05;
    const float far = 100.0;
    mat4 projection = mat4(FocalScale / Aspect, 0.0, 0.0, 0.0,
                           0.0, FocalScale, 0.0, 0.0,
                           0.0, 0.0, (near + far) / (near - far), -1.0,
                           0.0, 0.0, 2.0 * near * far / (near - far), 0.0);
    vec4 clip = projection * vec4(point, 1.0);
    return clip.xy / clip.w;  // w is the depth
}

// One of the eight corners of a spinning cube, as the eye sees it: x to the right, y up, and -z ahead.
vec3 corner(int index) {
    vec3 point = vec3(index & 1, (index >> 1) & 1, index >> 2) * 2.0 - 1.0;
    point.xz *= mat2(cos(iTime), sin(iTime), -sin(iTime), cos(iTime));
    return point - vec3(0.0, 0.0, 3.0);
}

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 screen = 2.0 * pixel / iResolution.xy - 1.0;
    float nearest = 1e9;
    for (int edge = 0; edge < 24; edge++) {  // from each corner along each axis
        vec2 start = project(corner(edge / 3));
        vec2 along = project(corner((edge / 3) ^ (1 << edge % 3))) - start;
        float fraction = clamp(dot(screen - start, along) / dot(along, along), 0.0, 1.0);
        nearest = min(nearest, distance(screen, start + fraction * along));
    }
    color = iForeground * clamp(1.5 - nearest * iResolution.y / 2.0, 0.0, 1.0);
}
