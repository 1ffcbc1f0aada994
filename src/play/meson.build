play_sources = files(
  'raycast.c',
  'walk.c',
)

play_uses = [generate_dep, measure_dep]
play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: play_uses),
  dependencies: play_uses,
)
