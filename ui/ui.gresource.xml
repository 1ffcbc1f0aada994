<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/Mazewright">
    <file>chart-panel.ui</file>
    <file>comparison.ui</file>
    <file>design-page.ui</file>
    <file>export-dialog.ui</file>
    <file>gallery.ui</file>
    <file>param-row.ui</file>
    <file>play-page.ui</file>
    <file>preset-popover.ui</file>
    <file>series-dialog.ui</file>
    <file>sidebar.ui</file>
    <file>status-bar.ui</file>
    <file>study-views.ui</file>
    <file>style.css</file>
    <file>target-row.ui</file>
    <file>toast.ui</file>
    <file>tune-view.ui</file>
    <file>watch-bar.ui</file>
    <file>window.ui</file>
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
