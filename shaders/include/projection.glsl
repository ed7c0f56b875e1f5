% call m.include_file()
% if blocks
{{ m.uniforms("Projection", "mat4 ProjMat") }}

% endif
// For textureProj: x and y run from 0 to w across the screen.
vec4 projection_from_position(vec4 clip) { return vec4(clip.xy * 0.5 + clip.w * 0.5, clip.zw); }
% endcall
