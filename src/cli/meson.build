cli_main = files('main.c')

cli_sources = files(
  'arguments.c',
  'book.c',
  'by-hand.c',
  'convert.c',
  'delivery.c',
  'generate.c',
  'input.c',
  'interrupt.c',
  'list.c',
  'many.c',
  'output.c',
  'print.c',
  'solve.c',
  'source.c',
  'stats.c',
  'sweep.c',
  'tune.c',
)

cli_uses = [formats_dep, generate_dep, measure_dep, dependency('threads')]
cli_dep = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: cli_uses),
  dependencies: cli_uses,
)
