#version 330

#moj_import <minecraft:fog.glsl>
#moj_import <minecraft:globals.glsl>
#moj_import <minecraft:dynamictransforms.glsl>
#moj_import <minecraft:flat_scene.glsl>

uniform sampler2D Sampler0;

in float viewDepth;
in vec4 vertexColor;
in vec2 texCoord0;

out vec4 fragColor;

// A 4x4 ordered dither: each of sixteen thresholds between 0 and 1, once in every tile.
float dither(ivec2 pixel) {
    ivec2 low = pixel & 1;
    ivec2 high = (pixel >> 1) & 1;
    return (float(8 * (low.x ^ low.y) + 4 * low.y + 2 * (high.x ^ high.y) + high.y) + 0.5) / 16.0;
}

// How much of a surface to drop: three quarters in a disc at the centre, fading out at its rim. The menu blur
// slider, 0 to 10, makes the disc from nothing to as high as the screen.
float seeThrough() {
    float radius = float(MenuBlurRadius) / 20.0 * ScreenSize.y;
    return 0.75 * (1.0 - linear_fog_value(distance(gl_FragCoord.xy, ScreenSize / 2.0), 0.7 * radius, radius));
}

void main() {
    vec4 surface = texture(Sampler0, texCoord0) * vertexColor * ColorModulator;
#ifdef ALPHA_CUTOUT
    if (surface.a < ALPHA_CUTOUT) discard;
#endif
    if (viewDepth < TARGET_DEPTH && dither(ivec2(gl_FragCoord.xy)) < seeThrough()) discard;
    // By depth, not by distance: round fog would show as rings in a flat picture.
    fragColor = vec4(mix(surface.rgb, FogColor.rgb, linear_fog_value(viewDepth, FOG_FROM, FOG_TO)), surface.a);
}
