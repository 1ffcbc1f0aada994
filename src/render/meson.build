render_sources = files(
  'cells/drawing.c',
  'cells/easel.c',
  'cells/outline.c',
  'cells/paint.c',
  'cells/runs.c',
  'cells/sketch.c',
  'cutter/cutting.c',
  'cutter/offset.c',
  'describe.c',
  'emblem.c',
  'hatch.c',
  'inked.c',
  'markers.c',
  'numbers.c',
  'page.c',
  'painter.c',
  'puzzle.c',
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
