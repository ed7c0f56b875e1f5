% set outputs = ["coreshot_lightmap" if lightmap == "cpu" else "lightmap"]
% set u = "lightmapInfo." if blocks else ""
% set effects = ["float NightVisionFactor", "float DarknessScale"]
% if lightmap == "ambient_color"
%   set members = ["float SkyFactor", "float BlockFactor"] + effects + ["float BossOverlayWorldDarkeningFactor", "float BrightnessFactor", "vec3 BlockLightTint", "vec3 SkyLightColor", "vec3 AmbientColor", "vec3 NightVisionColor"]
% else
%   set members = ["float AmbientLightFactor", "float SkyFactor", "float BlockFactor"] + ([] if lightmap == "ambient_factor" else ["int UseBrightLightmap"]) + effects + ["float DarkenWorldFactor", "float BrightnessFactor", "vec3 SkyLightColor"] + (["vec3 AmbientColor"] if lightmap == "ambient_factor" else [])
% endif
{{ m.stage_header() }}

{{ m.uniforms("LightmapInfo", *members) | replace("};", "} lightmapInfo;") }}

{{ m.at(0) }}in vec2 texCoord;
{{ m.at(0) }}out vec4 fragColor;

const vec3 BOSS_GLOOM = vec3(0.7, 0.6, 0.6);

float brightest(vec3 light) { return max(light.r, max(light.g, light.b)); }

// What the brightness setting bends towards.
vec3 lifted(vec3 light) {
    vec3 gap = 1.0 - light;
    return 1.0 - gap * gap * gap * gap;
}
% if lightmap != "ambient_color"

// Torchlight is orange when weak and white when strong.
vec3 warm(float strength) { return strength * vec3(1.0, 0.36 * strength + 0.64, 0.6 * strength * strength + 0.4); }

vec3 greyed(vec3 light) { return mix(light, vec3(0.75), 0.04); }

vec3 withNightVision(vec3 light) {
    bool helps = {{ u }}NightVisionFactor > 0.0 && brightest(light) < 1.0;
    return helps ? mix(light, light / brightest(light), {{ u }}NightVisionFactor) : light;
}
% endif

void main() {
    vec2 level = floor(texCoord * 16.0) / 15.0;  // block, sky
    vec2 strength = level / (4.0 - 3.0 * level);
% if lightmap in ["cpu", "bright_end"]
    strength = mix(strength, vec2(1.0), {{ u }}AmbientLightFactor);
% endif
    strength *= vec2({{ u }}BlockFactor, {{ u }}SkyFactor);

% if lightmap == "ambient_color"
    float whiteness = 0.9 * (2.0 * level.x - 1.0) * (2.0 * level.x - 1.0);
    vec3 light = max({{ u }}AmbientColor, {{ u }}NightVisionColor * {{ u }}NightVisionFactor)
               + {{ u }}SkyLightColor * strength.y + mix({{ u }}BlockLightTint, vec3(1.0), whiteness) * strength.x;
    light = mix(light, light * BOSS_GLOOM, {{ u }}BossOverlayWorldDarkeningFactor);
    light = clamp(light - {{ u }}DarknessScale, 0.0, 1.0);
    light = mix(light, light * (brightest(lifted(light)) / brightest(light)), {{ u }}BrightnessFactor);
% elif lightmap == "ambient_factor"
    bool natural = {{ u }}AmbientLightFactor == 0.0;
    vec3 light = mix(warm(strength.x), {{ u }}AmbientColor, {{ u }}AmbientLightFactor);
    light = greyed(light + {{ u }}SkyLightColor * strength.y);
    if (natural) light = mix(light, light * BOSS_GLOOM, {{ u }}DarkenWorldFactor);
    light = clamp(withNightVision(light) - (natural ? {{ u }}DarknessScale : 0.0), 0.0, 1.0);
    light = greyed(mix(light, light * (brightest(lifted(light)) / brightest(light)), {{ u }}BrightnessFactor));
% else
    vec3 light = warm(strength.x);
    if ({{ u }}UseBrightLightmap != 0) {
        light = withNightVision(clamp(mix(light, vec3(0.99, 1.12, 1.0), 0.25), 0.0, 1.0));
    } else {
        light = greyed(light + {{ u }}SkyLightColor * strength.y);
        light = mix(light, light * BOSS_GLOOM, {{ u }}DarkenWorldFactor);
        light = clamp(withNightVision(light) - {{ u }}DarknessScale, 0.0, 1.0);
    }
    light = clamp(greyed(mix(light, lifted(light), {{ u }}BrightnessFactor)), 0.0, 1.0);
% endif
% if lightmap == "cpu"
    light = floor(light * 255.0) / 255.0;
% endif
    fragColor = vec4(light, 1.0);
}
