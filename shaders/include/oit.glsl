% set outputs = [] if transparency_chain else ["oit", "oit_common", "oit_sample", "oit_depth_sample", "oit_depth_bounds", "oit_add_transmittance"]
% call m.include_file()
// Shaders include this file always, but use it only under the OIT macros, which coreshot never defines.
% endcall
