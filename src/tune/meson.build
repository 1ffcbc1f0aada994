tune_sources = files(
  'batch.c',
  'curve.c',
  'ramp.c',
  'sample.c',
  'series.c',
  'targets.c',
  'threads.c',
  'search/guard.c',
  'search/model.c',
  'search/search.c',
  'search/space.c',
  'search/trials.c',
)

tune_uses = [generate_dep, measure_dep, dependency('threads')]
tune_dep = declare_dependency(
  link_with: static_library('tune', tune_sources, dependencies: tune_uses),
  dependencies: tune_uses,
)
