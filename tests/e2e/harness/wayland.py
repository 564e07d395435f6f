# SPDX-License-Identifier: GPL-3.0-or-later
"""Headless mutter, with pointer, keys and touch from its remote desktop interface."""

import ctypes

from gi.repository import GLib

from .desktop import Button, Desktop, Point, Rect, write_settings
from .waiting import wait_for

REMOTE = "org.gnome.Mutter.RemoteDesktop"
CAST = "org.gnome.Mutter.ScreenCast"

EVDEV_BUTTONS = {Button.LEFT: 0x110, Button.RIGHT: 0x111, Button.MIDDLE: 0x112}
MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L", "super": "Super_L"}

# Nobody is told where a Wayland window is, so windows are put where that can be worked out.
SETTINGS = """[org/gnome/mutter]
center-new-windows=true
auto-maximize=false
"""


def _keysym(name: str) -> int:
    xkb = ctypes.CDLL("libxkbcommon.so.0")
    keysym = int(xkb.xkb_keysym_from_name(MODIFIERS.get(name, name).encode(), 0))
    if not keysym:
        raise ValueError(f"there is no key named {name}")
    return keysym


class WaylandDesktop(Desktop):
    programs = ("mutter", "pipewire")

    def _start_display(self) -> None:
        write_settings(self.directory, SETTINGS)
        # A window that is still zooming in gets the pointer in the wrong place.
        self.env["MUTTER_DEBUG_DISABLE_ANIMATIONS"] = "1"
        self._spawn("pipewire")
        wait_for((self.directory / "pipewire-0").exists, "pipewire")
        mutter = self._spawn(
            "mutter", "--headless", "--wayland", "--no-x11", "--sm-disable",
            "--wayland-display=wayland-0", f"--virtual-monitor={self.width}x{self.height}")
        self._wait_for_name(mutter, REMOTE)
        self._wait_for_name(mutter, CAST)
        self.env |= {"WAYLAND_DISPLAY": "wayland-0", "GDK_BACKEND": "wayland"}
        self._start_session()

        # Each virtual device comes into being with its first event, which is lost.
        self.move(Point(0, 0))
        self.key("shift")
        self.touch_down(Point(0, 0))
        self.touch_up()

    def _start_session(self) -> None:
        """Absolute positions refer to a screen cast, so one is linked to the remote session."""
        (self._session,) = self.call(
            REMOTE, "/org/gnome/Mutter/RemoteDesktop", f"{REMOTE}.CreateSession")
        (session_id,) = self.call(REMOTE, self._session, "org.freedesktop.DBus.Properties.Get",
                                  "ss", f"{REMOTE}.Session", "SessionId")
        (cast,) = self.call(CAST, "/org/gnome/Mutter/ScreenCast", f"{CAST}.CreateSession",
                            "a{sv}", {"remote-desktop-session-id": GLib.Variant("s", session_id)})
        (self._stream,) = self.call(CAST, cast, f"{CAST}.Session.RecordMonitor", "sa{sv}", "", {})
        self._send("Start")

    def _send(self, method: str, signature: str = "", *arguments: object) -> None:
        self.call(REMOTE, self._session, f"{REMOTE}.Session.{method}", signature, *arguments)

    def _press_together(self, keysyms: list[int]) -> None:
        for keysym in keysyms:
            self._send("NotifyKeyboardKeysym", "ub", keysym, True)
        for keysym in reversed(keysyms):
            self._send("NotifyKeyboardKeysym", "ub", keysym, False)

    def window_origin(
        self, pid: int, title: str, width: float, height: float, parent: Rect | None,
    ) -> Point:
        if parent:
            return Point(parent.center.x - width // 2, parent.y + (parent.height - height) // 3)
        return Point((self.width - width) // 2, (self.height - height) // 2)

    def move(self, point: Point) -> None:
        self._send("NotifyPointerMotionAbsolute", "sdd", self._stream, *point)

    def press(self, button: Button = Button.LEFT) -> None:
        self._send("NotifyPointerButton", "ib", EVDEV_BUTTONS[button], True)

    def release(self, button: Button = Button.LEFT) -> None:
        self._send("NotifyPointerButton", "ib", EVDEV_BUTTONS[button], False)

    def wheel(self, notches: int) -> None:
        self._send("NotifyPointerAxisDiscrete", "ui", 0, notches)

    def key(self, chord: str) -> None:
        self._press_together([_keysym(name) for name in chord.split("+")])

    def set_key(self, name: str, down: bool) -> None:
        self._send("NotifyKeyboardKeysym", "ub", _keysym(name), down)

    def write(self, text: str) -> None:
        for character in text:
            self._press_together([_keysym(f"U{ord(character):04X}")])

    def touch_down(self, point: Point, finger: int = 0) -> None:
        self._send("NotifyTouchDown", "sudd", self._stream, finger, *point)

    def touch_move(self, point: Point, finger: int = 0) -> None:
        # mutter 43 acts on this call but never replies.
        self.bus.call(REMOTE, self._session, f"{REMOTE}.Session", "NotifyTouchMotion",
                      GLib.Variant("(sudd)", (self._stream, finger, *point)), None, 0, -1)
        self.bus.flush_sync()

    def touch_up(self, finger: int = 0) -> None:
        self._send("NotifyTouchUp", "u", finger)
