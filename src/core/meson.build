core_sources = files(
  'data.c',
  'error.c',
  'flood.c',
  'glyph.c',
  'map.c',
  'param.c',
  'random.c',
  'words.c',
)

core_uses = [gio, libm, declare_dependency(include_directories: src_include)]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources, data_resources, dependencies: core_uses),
  dependencies: core_uses,
)
