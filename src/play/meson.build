play_sources = files(
  'delve.c',
  'fov.c',
  'game.c',
  'guide.c',
  'maze.c',
  'monsters.c',
  'objects.c',
  'raycast.c',
  'search.c',
  'sight.c',
  'storey.c',
  'summary.c',
  'walk.c',
)

play_uses = [generate_dep, measure_dep]
play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: play_uses),
  dependencies: play_uses,
)
