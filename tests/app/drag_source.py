"""A small window from which the file named on the command line can be dragged."""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

address = Gio.File.new_for_path(sys.argv[1]).get_uri() + "\r\n"
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(address.encode())))
source.connect("drag-begin", lambda *_: print("dragging", flush=True))
source.connect("drag-begin", lambda _, drag: drag.connect("notify::selected-action", lambda *_: print("taken", flush=True)))
window = Gtk.Window(title="Drag", decorated=False, default_width=60, default_height=60)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
