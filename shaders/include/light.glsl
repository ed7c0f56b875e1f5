% call m.include_file()
#define MINECRAFT_LIGHT_POWER (0.6)
#define MINECRAFT_AMBIENT_LIGHT (0.4)

% if blocks
{{ m.uniforms("Lighting", "vec3 Light0_Direction", "vec3 Light1_Direction") }}

% endif
% macro lit()
float lit = max(0.0, facing.x) + max(0.0, facing.y);
    return vec4(surface.rgb * min(1.0, lit * MINECRAFT_LIGHT_POWER + MINECRAFT_AMBIENT_LIGHT), surface.a);
% endmacro
% if glsl >= 330
vec2 minecraft_compute_light(vec3 first, vec3 second, vec3 normal) { return vec2(dot(first, normal), dot(second, normal)); }

vec4 minecraft_mix_light_separate(vec2 facing, vec4 surface) {
    {{ lit() | trim }}
}

% endif
vec4 minecraft_mix_light(vec3 first, vec3 second, vec3 normal, vec4 surface) {
% if unit_light_directions
    first = normalize(first);
    second = normalize(second);
% endif
    vec2 facing = vec2(dot(first, normal), dot(second, normal));
    {{ lit() | trim }}
}
% if lightmap_lookup == "light"

{{ m.lightmap_function() }}
% endif
% endcall
