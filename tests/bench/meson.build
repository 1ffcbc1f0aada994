# Built only by `./run bench`. The peers are optional: without libtcod there is no benchmark.
tcod = dependency('libtcod', required: false, include_type: 'system')
if tcod.found()
  alias_target(
    'benchmarks',
    cli,
    schemas,
    executable('bench-work', 'work.c', dependencies: [state_dep, tcod], build_by_default: false),
    executable('bench-tcod-solve', 'tcod-solve.c', dependencies: tcod, build_by_default: false),
    executable('bench-memory', 'memory.c', dependencies: app_dep, build_by_default: false),
    executable('bench-window', 'window.c', dependencies: app_dep, build_by_default: false),
  )
endif
