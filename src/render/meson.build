render_sources = files(
  'describe.c',
  'markers.c',
  'painter.c',
  'playback.c',
  'reduce.c',
  'scene.c',
  'stamp.c',
  'symbol.c',
  'theme.c',
  'view.c',
)

render_uses = [play_dep, pangocairo]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_uses),
  dependencies: render_uses,
)
