% set outputs = [name] if "terrainglobals" in blocks else []
% call m.include_file()
{{ m.texture_filters() }}
% endcall
