<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/data">
    <file>books/adults.book</file>
    <file>books/children.book</file>
    <file>journey.ini</file>
    <file>monsters.ini</file>
    <file>presets.ini</file>
    <file>shapes.ini</file>
    <file>sprites.txt</file>
    <file>themes.ini</file>
    <file>vaults.txt</file>
    <file>web/play.css</file>
    <file>web/play.js</file>
  </gresource>
</gresources>
