test(
  'writers',
  executable('test-writers', 'test-writers.c', dependencies: formats_dep),
  protocol: 'tap',
  suite: 'formats',
)
