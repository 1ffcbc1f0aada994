test(
  'metrics',
  executable('test-metrics', 'test-metrics.c', 'plain-metrics.c', dependencies: measure_dep),
  protocol: 'tap',
  suite: 'measure',
)
