test(
  'metrics',
  executable('test-metrics', 'test-metrics.c', 'plain-metrics.c', dependencies: measure_dep),
  protocol: 'tap',
  suite: 'measure',
)

test(
  'solvers',
  executable('test-solvers', 'test-solvers.c', dependencies: test_support_dep),
  protocol: 'tap',
  suite: 'measure',
  timeout: 120,
)
