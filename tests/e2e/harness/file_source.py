# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: file_source.py FILE

A small window from which FILE can be dragged, as from a file manager.
"""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def main(path: str) -> None:
    uris = GLib.Bytes(f"{Gio.File.new_for_path(path).get_uri()}\r\n".encode())
    label = Gtk.Label(label="File")
    label.add_controller(Gtk.DragSource(
        content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
    Gtk.Window(title="Files", child=label, decorated=False,
               default_width=80, default_height=80).present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(sys.argv[1])
