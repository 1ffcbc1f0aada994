render_sources = files(
  'describe.c',
  'markers.c',
  'page.c',
  'painter.c',
  'reduce.c',
  'scene.c',
  'stamp.c',
  'symbol.c',
  'theme.c',
  'vector.c',
  'view.c',
)

render_uses = [measure_dep, pangocairo]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_uses),
  dependencies: render_uses,
)
