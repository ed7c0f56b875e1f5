// A ball that circles in front of the eye. Dividing by its depth gives both its place and its size on the screen.

void mainImage(out vec4 color, in vec2 pixel) {
    vec2 screen = (2.0 * pixel - iResolution.xy) / iResolution.y;  // -1 to 1 from bottom to top
    vec3 centre = vec3(2.0 * sin(iTime), 0.0, 4.0 - 2.0 * cos(iTime));
    float outside = distance(screen, centre.xy / centre.z) - 1.0 / centre.z;
    color = iForeground * clamp(0.5 - outside * iResolution.y / 2.0, 0.0, 1.0);
}
