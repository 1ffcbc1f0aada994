render_sources = files(
  'describe.c',
  'hatch.c',
  'inked.c',
  'markers.c',
  'numbers.c',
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
