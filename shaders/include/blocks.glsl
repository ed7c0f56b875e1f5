{# The includes that hold one uniform block and nothing else. #}
% set outputs = blocks | reject("in", ["projection", "fog", "light"]) | list
% set reordered = "terrainglobals" in blocks
% set sections = section == "ChunkPosition"
% call m.include_file()
% if name == "dynamictransforms" and reordered
{{ m.uniforms("DynamicTransforms", "mat4 ModelViewMat", "mat4 TextureMat", "vec4 ColorModulator", "vec3 ModelOffset") }}
% elif name == "dynamictransforms"
{{ m.uniforms("DynamicTransforms", "mat4 ModelViewMat", "vec4 ColorModulator", "vec3 ModelOffset", "mat4 TextureMat",
              *([] if sections else ["float LineWidth"])) }}
% elif name == "globals" and reordered
{{ m.uniforms("Globals", "ivec3 CameraBlockPos", "float GlintAlpha", "vec3 CameraOffset", "float GameTime",
              "vec2 ScreenSize", "int MenuBlurRadius", "int UseRgss") }}
% elif name == "globals" and sections
{{ m.uniforms("Globals", "ivec3 CameraBlockPos", "vec3 CameraOffset", "vec2 ScreenSize", "float GlintAlpha",
              "float GameTime", "int MenuBlurRadius", "int UseRgss") }}
% elif name == "globals"
{{ m.uniforms("Globals", "vec2 ScreenSize", "float GlintAlpha", "float GameTime", "int MenuBlurRadius") }}
% elif name == "chunksection" and reordered
{{ m.uniforms("ChunkSection", "ivec3 ChunkPosition", "float ChunkVisibility") }}
% elif name == "chunksection"
{{ m.uniforms("ChunkSection", "mat4 ModelViewMat", "float ChunkVisibility", "ivec2 TextureSize", "ivec3 ChunkPosition") }}
% elif name == "terrainglobals"
{{ m.uniforms("TerrainUniform", "mat4 ModelViewMat", "ivec2 TextureSize") }}
% elif name == "animation_sprite"
{{ m.uniforms("SpriteAnimationInfo", "mat4 ProjectionMatrix", "mat4 SpriteMatrix", "float UPadding", "float VPadding",
              "int MipMapLevel") }}
% endif
% endcall
