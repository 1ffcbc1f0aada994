<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>presets.ini</file>
    <file>themes.ini</file>
    <file>vaults.txt</file>
  </gresource>
</gresources>
