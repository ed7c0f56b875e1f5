% set outputs = m.unfolded_types
% set per_face = per_face_lighting and name == "entity"
% set first = 4 if name == "entity" else 3
{{ m.stage_header() }}

{{ m.fog_declarations("in") }}
{{ m.color_modulator() }}

uniform sampler2D Sampler0;

% if per_face
#ifdef PER_FACE_LIGHTING
{{ m.at(2) }}in vec4 vertexPerFaceColorBack;
{{ m.at(3) }}in vec4 vertexPerFaceColorFront;
#define vertexColor (gl_FrontFacing ? vertexPerFaceColorFront : vertexPerFaceColorBack)
#else
% endif
{{ m.at(2) }}in vec4 vertexColor;
% if per_face
#endif
% endif
{{ m.at(first) }}in vec4 lightMapColor;
#ifndef NO_OVERLAY
{{ m.at(first + 1) }}in vec4 overlayColor;
#endif
{{ m.at(first + 2) }}in vec2 texCoord0;
% if not glint_pass
#ifdef GLINT
{{ m.use("globals") }}
uniform sampler2D GlintSampler;
{{ m.at(first + 3) }}in vec2 texCoordGlint;
#endif
% endif
{{ m.at(0) }}out vec4 fragColor;

void main() {
    vec4 surface = texture(Sampler0, texCoord0);
% if program_json != "bare"
#ifdef ALPHA_CUTOUT
    if (surface.a < ALPHA_CUTOUT) discard;
#endif
% elif m.entity_types.get(name)
    if (surface.a < 0.1) discard;
% endif
    surface *= vertexColor * ColorModulator;
#ifndef NO_OVERLAY
    surface.rgb = mix(overlayColor.rgb, surface.rgb, overlayColor.a);
#endif
    surface *= lightMapColor;
% if not glint_pass
#ifdef GLINT
    vec3 shimmer = GlintAlpha * texture(GlintSampler, texCoordGlint).rgb;
    surface.rgb += shimmer * shimmer;
#endif
% endif
    fragColor = {{ m.fogged("surface") }};
}
