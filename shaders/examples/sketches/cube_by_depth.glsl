// A wire cube, projected by dividing by depth.

vec2 project(vec3 point) { return point.xy / -point.z; }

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
