views_sources = files(
  'commentary.c',
  'playback.c',
  'chart/chart.c',
  'chart/curve.c',
  'chart/frame.c',
  'chart/sketch.c',
  'chart/tally.c',
  'first-person/cache.c',
  'first-person/compass.c',
  'first-person/first-person.c',
  'first-person/light.c',
  'first-person/materials.c',
  'first-person/sprites.c',
  'first-person/texture.c',
  'first-person/things.c',
  'game/above.c',
  'game/exits.c',
  'game/halls.c',
  'game/inside.c',
  'game/pieces.c',
)

views_uses = [render_dep, play_dep, tune_dep]
views_dep = declare_dependency(
  link_with: static_library('views', views_sources, dependencies: views_uses),
  dependencies: views_uses,
)
