test(
  'flood',
  executable('test-flood', 'test-flood.c', dependencies: [test_support_dep, measure_dep]),
  protocol: 'tap',
  timeout: 300,
)

test(
  'cell-tiles',
  executable('test-cell-tiles', 'test-cell-tiles.c', dependencies: test_support_dep),
  protocol: 'tap',
  timeout: 120,
)
