play_sources = files(
  'cells.c',
  'fov.c',
  'game.c',
  'guide.c',
  'keys.c',
  'log.c',
  'maze.c',
  'raycast.c',
  'search.c',
  'sight.c',
  'summary.c',
  'delve/delve.c',
  'delve/level.c',
  'delve/monsters.c',
  'delve/objects.c',
)

play_uses = [generate_dep, measure_dep]
play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: play_uses),
  dependencies: play_uses,
)
