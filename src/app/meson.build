app_sources = files(
  'canvas-pointer.c',
  'canvas.c',
  'colours-dialog.c',
  'design-page.c',
  'export-dialog.c',
  'export-preview.c',
  'exporter.c',
  'file-chooser.c',
  'generator-list.c',
  'keyboard.c',
  'keys.c',
  'legend.c',
  'param-row.c',
  'preset-button.c',
  'preset-popover.c',
  'preset-thumbnails.c',
  'print.c',
  'shortcuts-window.c',
  'sidebar.c',
  'status-bar.c',
  'stroll.c',
  'watch-bar.c',
  'widgets.c',
  'window-clipboard.c',
  'window-files.c',
  'window-look.c',
  'window-pages.c',
  'window.c',
)

app_main = files('main.c')
app_uses = [state_dep, gtk, adwaita]
# Whole, because nothing refers to the constructor that registers the templates.
app_dep = declare_dependency(
  link_whole: static_library('app', app_sources, ui_resources, dependencies: app_uses),
  dependencies: app_uses,
)
