measure_sources = files(
  'diagonal.c',
  'metrics.c',
  'metrics-counts.c',
  'metrics-regions.c',
  'metrics-solution.c',
  'path.c',
)

measure_uses = [core_dep, libm]
measure_dep = declare_dependency(
  link_with: static_library('measure', measure_sources, dependencies: measure_uses),
  dependencies: measure_uses,
)
