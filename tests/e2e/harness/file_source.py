# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: file_source.py FILE | --text TEXT | --png FILE

A small window from which FILE can be dragged, as from a file manager, or else TEXT or the
contents of a PNG. A click copies the same.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def main(mime_type: str, content: bytes) -> None:
    provider = Gdk.ContentProvider.new_for_bytes(mime_type, GLib.Bytes(content))
    label = Gtk.Label(label="File")
    label.add_controller(Gtk.DragSource(content=provider))
    click = Gtk.GestureClick()
    click.connect("released", lambda *_: label.get_clipboard().set_content(provider))
    label.add_controller(click)
    Gtk.Window(title="Files", child=label, decorated=False,
               default_width=80, default_height=80).present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    if sys.argv[1] == "--text":
        main("text/plain;charset=utf-8", sys.argv[2].encode())
    elif sys.argv[1] == "--png":
        main("image/png", Path(sys.argv[2]).read_bytes())
    else:
        main("text/uri-list", f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
