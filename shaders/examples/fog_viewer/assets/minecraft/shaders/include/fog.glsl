#version 150

// This replaces the include that every fogged program calls, so it keeps that file's block and functions.

layout(std140) uniform Fog {
    vec4 FogColor;
    float FogEnvironmentalStart;
    float FogEnvironmentalEnd;
    float FogRenderDistanceStart;
    float FogRenderDistanceEnd;
    float FogSkyEnd;
    float FogCloudsEnd;
};

float fog_spherical_distance(vec3 point) { return length(point); }

float fog_cylindrical_distance(vec3 point) { return max(length(point.xz), abs(point.y)); }

float linear_fog_value(float reach, float from, float to) { return clamp((reach - from) / max(to - from, 1e-4), 0.0, 1.0); }

float total_fog_value(float spherical, float cylindrical, float sphereFrom, float sphereTo, float cylinderFrom,
                      float cylinderTo) {
    return max(linear_fog_value(spherical, sphereFrom, sphereTo), linear_fog_value(cylindrical, cylinderFrom, cylinderTo));
}

// Red is the amount of spherical fog and blue that of cylindrical fog. Green keeps the scene readable.
vec4 apply_fog(vec4 surface, float spherical, float cylindrical, float sphereFrom, float sphereTo, float cylinderFrom,
               float cylinderTo, vec4 tint) {
    return vec4(linear_fog_value(spherical, sphereFrom, sphereTo), 0.6 * dot(surface.rgb, vec3(0.3, 0.59, 0.11)),
                linear_fog_value(cylindrical, cylinderFrom, cylinderTo), surface.a);
}
