% set outputs = [name] if lightmap_lookup == "sample_lightmap" else []
% call m.include_file()
{{ m.lightmap_function() }}
% endcall
