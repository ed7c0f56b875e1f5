#version 330

#moj_import <minecraft:fog.glsl>
#moj_import <minecraft:globals.glsl>
#moj_import <minecraft:chunksection.glsl>

uniform sampler2D Sampler0;

in float sphericalVertexDistance;
in float cylindricalVertexDistance;
in vec4 vertexColor;
in vec2 texCoord0;
in vec2 faceCoord;

out vec4 fragColor;

const int MARKER_ALPHA = 254;
const int CELL_PIXELS = 8;
const int TRAIL_CELLS = 16;
const float TICKS_PER_CELL = 2.0;

uint scramble(uint value) {
    value = (value ^ (value >> 15u)) * 0x2c1b3c6du;
    return value ^ (value >> 12u);
}

// The sprite's least and greatest corner in texels. UV is linear in faceCoord, and the ratio of their screen
// derivatives is its slope, so it can be followed out to two opposite corners of the face.
vec4 spriteRectangle() {
    mat2 slope = mat2(dFdx(texCoord0), dFdy(texCoord0)) * inverse(mat2(dFdx(faceCoord), dFdy(faceCoord)));
    vec2 first = round((texCoord0 - slope * faceCoord) * vec2(TextureSize));
    vec2 second = round((texCoord0 + slope * (1.0 - faceCoord)) * vec2(TextureSize));
    return vec4(min(first, second), max(first, second));
}

// In screen space, so that the faces are windows onto one sheet of rain.
vec3 rain(vec4 sprite) {
    ivec2 pixel = ivec2(gl_FragCoord.x, ScreenSize.y - gl_FragCoord.y);
    ivec2 cell = pixel / CELL_PIXELS;
    uint column = scramble(uint(cell.x) + 1u);
    int fallen = int(GameTime * 24000.0 / TICKS_PER_CELL + 0.25);
    uint place = uint(cell.y - fallen) + column;  // within the column's endless, falling strip
    uint glyph = scramble(place * 31u + column) & 255u;

    vec2 onSheet = (vec2(glyph & 15u, glyph >> 4u) + (vec2(pixel % CELL_PIXELS) + 0.5) / float(CELL_PIXELS)) / 16.0;
    float ink = texelFetch(Sampler0, ivec2(mix(sprite.xy, sprite.zw, onSheet)), 0).g;
    float towardHead = float(place % uint(TRAIL_CELLS) + 1u) / float(TRAIL_CELLS);
    return ink * (towardHead == 1.0 ? vec3(0.8, 1.0, 0.8) : vec3(0.1, 0.9, 0.3) * towardHead);
}

void main() {
    // Derivatives are only defined outside branches.
    vec4 sprite = spriteRectangle();
    vec2 texels = texCoord0 * vec2(TextureSize);
    vec4 surface = textureGrad(Sampler0, (floor(texels) + 0.5) / vec2(TextureSize), dFdx(texCoord0), dFdy(texCoord0));
    surface *= vertexColor;

    // At level 0, since filtering and mipmaps would blur the marker.
    if (int(round(texelFetch(Sampler0, ivec2(texels), 0).a * 255.0)) == MARKER_ALPHA) surface = vec4(rain(sprite), 1.0);
#ifdef ALPHA_CUTOUT
    if (surface.a < ALPHA_CUTOUT) discard;
#endif
    fragColor = apply_fog(surface, sphericalVertexDistance, cylindricalVertexDistance, FogEnvironmentalStart,
                          FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd, FogColor);
}
