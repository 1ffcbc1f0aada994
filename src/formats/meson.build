formats_sources = files(
  'ascii-plain.c',
  'ascii-read.c',
  'ascii-separators.c',
  'ascii.c',
  'bits.c',
  'booklet.c',
  'bytes.c',
  'encoding.c',
  'finish.c',
  'format.c',
  'json-write.c',
  'lines.c',
  'load.c',
  'options.c',
  'pdf.c',
  'players-map.c',
  'png-palette.c',
  'png-write.c',
  'preview.c',
  'rows.c',
  'save.c',
  'stdio-stream.c',
  'svg.c',
  'vector-file.c',
)

formats_uses = [render_dep, json_glib, libpng]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_uses),
  dependencies: formats_uses,
)
