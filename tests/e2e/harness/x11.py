# SPDX-License-Identifier: GPL-3.0-or-later
"""Xvfb and openbox, with the pointer from XTEST and keys from xdotool. There is no compositor."""

import ctypes
import re
import subprocess
from typing import Any

from PIL import ImageGrab

from .desktop import Button, Desktop, Point, Rect
from .waiting import wait_for

WHEEL_UP, WHEEL_DOWN = 4, 5

# The stock bindings grab input that is meant for the game, and xdotool misplaces a framed window.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/> <mouse/>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


class X11Desktop(Desktop):
    programs = ("Xvfb", "openbox", "xdotool")

    def _start_display(self) -> None:
        number = self._spawn_and_read(
            "Xvfb", "-displayfd", "{fd}", "-screen", "0", f"{self.width}x{self.height}x24",
            "-nolisten", "tcp", "-noreset")
        self.env |= {"DISPLAY": f":{number}", "GDK_BACKEND": "x11"}

        config = self.directory / "openbox.xml"
        config.write_text(OPENBOX_CONFIG, encoding="utf-8")
        ready = self.directory / "openbox-ready"
        self._spawn("openbox", "--config-file", str(config), "--startup", f"touch {ready}")
        wait_for(ready.exists, "openbox")

        # A process for each event would cost more than the game does, and slow a flick down.
        self._xlib, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._xlib.XOpenDisplay(self.env["DISPLAY"].encode()))

    def _fake(self, event: str, *arguments: int) -> None:
        no_delay = ctypes.c_ulong(0)
        getattr(self._xtest, f"XTestFake{event}Event")(self._display, *arguments, no_delay)
        self._xlib.XSync(self._display, False)

    def xdotool(self, *arguments: object, check: bool = True) -> str:
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=check,
                              capture_output=True, text=True).stdout

    def window_id(self, pid: int, title: str) -> str:
        pattern = "^" + re.sub(r"([][\\.^$*+?(){}|])", r"\\\1", title) + "$"
        search = ("search", "--all", "--onlyvisible", "--pid", pid, "--name", pattern)
        found = wait_for(lambda: self.xdotool(*search, check=False).split(), f"window “{title}”")
        return found[-1]

    def window_origin(
        self, pid: int, title: str, width: float, height: float, parent: Rect | None,
    ) -> Point:
        lines = self.xdotool("getwindowgeometry", "--shell", self.window_id(pid, title)).split()
        outer = {name: int(value) for name, value in (line.split("=") for line in lines)}
        # GTK draws an even border around the content.
        return Point(outer["X"] + (outer["WIDTH"] - width) / 2,
                     outer["Y"] + (outer["HEIGHT"] - height) / 2)

    def resize(self, pid: int, title: str, width: int, height: int) -> None:
        self.xdotool("windowsize", self.window_id(pid, title), width, height)

    def move(self, point: Point) -> None:
        self._fake("Motion", 0, round(point.x), round(point.y))

    def press(self, button: Button = Button.LEFT) -> None:
        self._fake("Button", button, True)

    def release(self, button: Button = Button.LEFT) -> None:
        self._fake("Button", button, False)

    def wheel(self, notches: int) -> None:
        for pressed in (True, False) * abs(notches):
            self._fake("Button", WHEEL_DOWN if notches > 0 else WHEEL_UP, pressed)

    def key(self, chord: str) -> None:
        self.xdotool("key", chord)

    def set_key(self, name: str, down: bool) -> None:
        self.xdotool("keydown" if down else "keyup", name)

    def write(self, text: str) -> None:
        self.xdotool("type", "--", text)

    def screenshot(self) -> Any:
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])
