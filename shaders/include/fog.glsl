% call m.include_file()
% if fog == "two_ranges"
{{ m.uniforms("Fog", "vec4 FogColor", "float FogEnvironmentalStart", "float FogEnvironmentalEnd",
              "float FogRenderDistanceStart", "float FogRenderDistanceEnd", "float FogSkyEnd", "float FogCloudsEnd") }}

// The range may be empty, so the ends are tested before dividing by it.
float linear_fog_value(float reach, float from, float to) {
    return reach <= from ? 0.0 : reach >= to ? 1.0 : (reach - from) / (to - from);
}

float total_fog_value(float spherical, float cylindrical, float sphereFrom, float sphereTo, float cylinderFrom,
                      float cylinderTo) {
    return max(linear_fog_value(spherical, sphereFrom, sphereTo), linear_fog_value(cylindrical, cylinderFrom, cylinderTo));
}

vec4 apply_fog(vec4 surface, float spherical, float cylindrical, float sphereFrom, float sphereTo, float cylinderFrom,
               float cylinderTo, vec4 tint) {
    float amount = total_fog_value(spherical, cylindrical, sphereFrom, sphereTo, cylinderFrom, cylinderTo);
    return vec4(mix(surface.rgb, tint.rgb, amount * tint.a), surface.a);
}

float fog_spherical_distance(vec3 point) { return length(point); }

float fog_cylindrical_distance(vec3 point) { return max(length(point.xz), abs(point.y)); }
% else
// The range may be empty, so the ends are tested before smoothstep divides by it.
vec4 linear_fog(vec4 surface, float reach, float from, float to, vec4 tint) {
    float amount = reach <= from ? 0.0 : reach >= to ? 1.0 : smoothstep(from, to, reach);
    return vec4(mix(surface.rgb, tint.rgb, amount * tint.a), surface.a);
}

float linear_fog_fade(float reach, float from, float to) {
    return reach <= from ? 1.0 : reach >= to ? 0.0 : 1.0 - smoothstep(from, to, reach);
}

%   set view_cylinder = "max(length((viewFromModel * vec4(point.x, 0.0, point.z, 1.0)).xyz),\n               length((viewFromModel * vec4(0.0, point.y, 0.0, 1.0)).xyz))"
%   if fog == "view_cylinder"
float cylindrical_distance(mat4 viewFromModel, vec3 point) {
    return {{ view_cylinder }};
}
%   elif fog == "view_shape"
float fog_distance(mat4 viewFromModel, vec3 point, int shape) {
    if (shape == 0) return length((viewFromModel * vec4(point, 1.0)).xyz);
    return {{ view_cylinder }};
}
%   elif fog == "shape"
float fog_distance(vec3 point, int shape) { return shape == 0 ? length(point) : max(length(point.xz), abs(point.y)); }
%   endif
% endif
% endcall
