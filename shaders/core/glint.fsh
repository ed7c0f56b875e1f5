% set outputs = m.glint_types if program_json == "bare" else [name] if glint_pass else []
{{ m.stage_header() }}

{{ m.fog_declarations("in") }}
{{ m.color_modulator() }}
% if glint_strength
{{ m.global("float GlintAlpha") }}
% endif

uniform sampler2D Sampler0;

in vec2 texCoord0;
out vec4 fragColor;

void main() {
    vec4 shimmer = texture(Sampler0, texCoord0) * ColorModulator;
    if (shimmer.a < 0.1) discard;
% if fog == "two_ranges"
    float clear = 1.0 - total_fog_value(sphericalVertexDistance, cylindricalVertexDistance, FogEnvironmentalStart,
                                        FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd);
% else
    float clear = linear_fog_fade(vertexDistance, FogStart, FogEnd);
% endif
    fragColor = vec4(shimmer.rgb * clear{{ " * GlintAlpha" if glint_strength }}, shimmer.a);
}
