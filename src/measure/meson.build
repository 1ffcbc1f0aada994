measure_sources = files(
  'cells.c',
  'counts.c',
  'diagonal.c',
  'effort.c',
  'errand.c',
  'links.c',
  'metrics.c',
  'path.c',
  'regions.c',
  'solution.c',
  'solver.c',
)

measure_uses = [map_dep]
measure_dep = declare_dependency(
  link_with: static_library('measure', measure_sources, dependencies: measure_uses),
  dependencies: measure_uses,
)
