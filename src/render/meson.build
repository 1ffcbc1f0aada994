render_sources = files(
  'chart-curve.c',
  'chart-frame.c',
  'chart-sketch.c',
  'chart-tally.c',
  'chart.c',
  'describe.c',
  'first-person-cache.c',
  'first-person-compass.c',
  'first-person-light.c',
  'first-person-materials.c',
  'first-person-sprites.c',
  'first-person-texture.c',
  'first-person-things.c',
  'first-person.c',
  'markers.c',
  'page.c',
  'painter.c',
  'playback.c',
  'reduce.c',
  'scene.c',
  'stamp.c',
  'symbol.c',
  'theme.c',
  'vector.c',
  'view.c',
)

render_uses = [play_dep, tune_dep, pangocairo]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_uses),
  dependencies: render_uses,
)
