measure_sources = files(
  'path.c',
)

measure_uses = [core_dep]
measure_dep = declare_dependency(
  link_with: static_library('measure', measure_sources, dependencies: measure_uses),
  dependencies: measure_uses,
)
