# SPDX-License-Identifier: GPL-3.0-or-later
"""Asks things of the running game over D-Bus, as the shell and a file manager do."""

from pathlib import Path
from typing import Any

from gi.repository import GLib

from .desktop import Desktop
from .process import Process
from .waiting import PATIENCE, wait_for

NAME = "io.github.mosaicgrid.MosaicGrid"
PATH = "/" + NAME.replace(".", "/")


class Remote:
    """A mix-in for App."""

    desktop: Desktop
    process: Process

    def _call(self, path: str, interface: str, method: str, arguments: GLib.Variant) -> Any:
        return self.desktop.bus.call_sync(
            NAME, path, interface, method, arguments, None, 0, int(PATIENCE * 1000), None)

    def check_answers(self) -> None:
        """Fails if the game's main loop does not come round."""
        try:
            self._call(PATH, "org.gtk.Actions", "List", GLib.Variant("()", ()))
        except GLib.Error as error:
            self.process.check_running()
            raise AssertionError(f"the game hangs: {error}") from error

    def describe_actions(self) -> dict[str, tuple[bool, str]]:
        """For each action of the window, whether it is enabled, and the type of its parameter."""
        reply = self._call(PATH + "/window/1", "org.gtk.Actions", "DescribeAll",
                           GLib.Variant("()", ()))
        return {name: (enabled, kind) for name, (enabled, kind, _) in reply[0].items()}

    def activate(self, action: str, path: str = PATH + "/window/1") -> None:
        self._call(path, "org.gtk.Actions", "Activate",
                   GLib.Variant("(sava{sv})", (action, [], {})))

    def open(self, file: Path) -> None:
        self._call(PATH, "org.freedesktop.Application", "Open",
                   GLib.Variant("(asa{sv})", ([file.as_uri()], {})))

    def quit(self) -> None:
        self.activate("quit", PATH)
        wait_for(lambda: self.process.status is not None, "the game to quit")
        assert self.process.status == 0, self.process.output
