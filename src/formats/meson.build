formats_sources = files(
  'format.c',
)

formats_uses = [render_dep, json_glib, libpng]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_uses),
  dependencies: formats_uses,
)
