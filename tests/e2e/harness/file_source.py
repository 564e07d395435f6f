# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: file_source.py FILE | --text TEXT

A small window from which FILE can be dragged, as from a file manager, or else TEXT.
"""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def main(mime_type: str, content: str) -> None:
    label = Gtk.Label(label="File")
    label.add_controller(Gtk.DragSource(
        content=Gdk.ContentProvider.new_for_bytes(mime_type, GLib.Bytes(content.encode()))))
    Gtk.Window(title="Files", child=label, decorated=False,
               default_width=80, default_height=80).present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    if sys.argv[1] == "--text":
        main("text/plain;charset=utf-8", sys.argv[2])
    else:
        main("text/uri-list", f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n")
