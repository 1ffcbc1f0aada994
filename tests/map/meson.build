test(
  'flood',
  executable('test-flood', 'test-flood.c', dependencies: [test_support_dep, measure_dep]),
  protocol: 'tap',
  timeout: 300,
)
