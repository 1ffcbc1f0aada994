<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mazewright">
  <schema id="org.mazewright.Mazewright" path="/org/mazewright/Mazewright/">
    <key name="recipe" type="s">
      <default>""</default>
      <summary>The last recipe, with its mask and edits</summary>
    </key>
    <key name="theme" type="s">
      <default>"default"</default>
      <summary>The name of a built-in theme, or "own"</summary>
    </key>
    <key name="own-theme" type="s">
      <default>"default"</default>
      <summary>The user's own colours, as the tool's --theme takes them</summary>
    </key>
    <key name="look" type="s">
      <default>""</default>
      <summary>The last look, as a document keeps it</summary>
    </key>
    <key name="walls-chosen" type="b">
      <default>false</default>
      <summary>Whether the user chose the kind of wall, so that a shape leaves it alone</summary>
    </key>
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>The files last opened or saved, the newest first</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
