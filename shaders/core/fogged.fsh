% set outputs = ["position", "sky"] if blocks else ["position"]
{{ m.stage_header() }}

{{ m.fog_declarations("in") }}
{{ m.color_modulator() }}

{{ m.at(0) }}out vec4 fragColor;

void main() {
% if name == "sky"
    fragColor = apply_fog(ColorModulator, sphericalVertexDistance, cylindricalVertexDistance, 0.0, FogSkyEnd, FogSkyEnd,
                          FogSkyEnd, FogColor);
% else
    fragColor = {{ m.fogged("ColorModulator") }};
% endif
}
