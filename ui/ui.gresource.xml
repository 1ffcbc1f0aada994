<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/Mazewright">
    <file>book/dialog.ui</file>
    <file>book/form.ui</file>
    <file>book/pages.ui</file>
    <file>study/chart-panel.ui</file>
    <file>study/comparison.ui</file>
    <file>design/edit-bar.ui</file>
    <file>design/notes-dialog.ui</file>
    <file>design/page.ui</file>
    <file>export/dialog.ui</file>
    <file>study/gallery.ui</file>
    <file>widgets/param-row.ui</file>
    <file>play/page.ui</file>
    <file>design/preset-button.ui</file>
    <file>study/series-dialog.ui</file>
    <file>design/shape-button.ui</file>
    <file>design/sidebar.ui</file>
    <file>design/status-bar.ui</file>
    <file>study/page.ui</file>
    <file>style.css</file>
    <file>study/target-row.ui</file>
    <file>widgets/toast.ui</file>
    <file>study/tune-view.ui</file>
    <file>design/watch-bar.ui</file>
    <file>window/window.ui</file>
  </gresource>
  <gresource prefix="/org/mazewright/Mazewright/icons/scalable/apps">
    <file>org.mazewright.Mazewright.svg</file>
    <file>org.mazewright.Mazewright-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/mazewright/Mazewright/icons/scalable/actions">
    <file>mw-dice-symbolic.svg</file>
    <file>mw-study-symbolic.svg</file>
  </gresource>
</gresources>
