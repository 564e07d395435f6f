# SPDX-License-Identifier: GPL-3.0-or-later
"""What the X11 and Wayland desktops share: a private bus, and the interface for input."""

import abc
import atexit
import contextlib
import enum
import os
import shutil
import tempfile
import unittest
from pathlib import Path
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from .process import Process
from .waiting import wait_for

REGISTRY = "/usr/libexec/at-spi2-registryd"

# Nothing else is inherited, so nothing can reach the desktop of whoever runs the tests.
INHERITED = ("PATH", "XDG_DATA_DIRS", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS",
             "G_SLICE")

# It has no services until a test allows some, so no portal or daemon starts behind a test's back.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>{address}</listen>
  <include ignore_missing="yes">services.conf</include>
  <policy context="default">
    <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
  </policy>
</busconfig>"""


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, x: float, y: float) -> "Point":
        return Point(self.x + x, self.y + y)

    def towards(self, other: "Point", fraction: float) -> "Point":
        return self.shifted((other.x - self.x) * fraction, (other.y - self.y) * fraction)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def center(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)


class Button(enum.IntEnum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3


def home_variables(home: Path) -> dict[str, str]:
    """The environment that keeps a program's files under home."""
    return {
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(home / ".config"),
        "XDG_DATA_HOME": str(home / ".local/share"),
        "XDG_STATE_HOME": str(home / ".local/state"),
    }


def write_settings(home: Path, keyfile: str) -> None:
    """Gives the programs that run in home these GSettings."""
    path = home / ".config/glib-2.0/settings/keyfile"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(keyfile, encoding="utf-8")


class Desktop(abc.ABC):
    """A screen, a window manager and a session bus. Points are in screen pixels."""

    programs: tuple[str, ...]

    @classmethod
    def check_programs(cls) -> None:
        for program in ("setpriv", "dbus-daemon", REGISTRY, *cls.programs):
            if not shutil.which(program):
                raise ImportError(f"{program} is not installed")

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._cleanup = contextlib.ExitStack()
        atexit.register(self._cleanup.close)
        self.directory = Path(tempfile.mkdtemp(prefix="mosaic-e2e-"))
        self._cleanup.callback(shutil.rmtree, self.directory, ignore_errors=True)

        address = f"unix:path={self.directory}/bus"
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.env |= home_variables(self.directory) | {
            "XDG_RUNTIME_DIR": str(self.directory),
            "XDG_CACHE_HOME": str(self.directory / "cache"),
            "DBUS_SESSION_BUS_ADDRESS": address,
            "DBUS_SYSTEM_BUS_ADDRESS": address,
            "AT_SPI_BUS_ADDRESS": address,
            "GSETTINGS_BACKEND": "keyfile",
            "GIO_USE_VFS": "local",
            "GIO_USE_VOLUME_MONITOR": "unix",
            "LC_ALL": "C.UTF-8",
        }
        self.bus = self._start_bus(address)
        self._start_display()
        self._wait_for_name(self._spawn(REGISTRY), "org.a11y.atspi.Registry")

    def _spawn(self, *command: str, pass_fds: tuple[int, ...] = ()) -> Process:
        log = self.directory / f"{Path(command[0]).name}.log"
        process = Process(command, self.env, log, pass_fds=pass_fds)
        self._cleanup.callback(process.stop)
        return process

    def _spawn_and_read(self, *command: str) -> str:
        """Starts a server that writes a line to the descriptor {fd} once it is ready."""
        reader, writer = os.pipe()
        process = self._spawn(*(word.format(fd=writer) for word in command), pass_fds=(writer,))
        os.close(writer)
        with open(reader, encoding="utf-8") as pipe:
            line = pipe.readline().strip()
        if not line:
            raise AssertionError(f"{process.name} did not start:\n{process.output}")
        return line

    def _start_bus(self, address: str) -> Any:
        config = self.directory / "bus.conf"
        config.write_text(BUS_CONFIG.format(address=address), encoding="utf-8")
        self._spawn_and_read("dbus-daemon", f"--config-file={config}", "--print-address={fd}")
        flags = Gio.DBusConnectionFlags
        return Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)

    def allow_services(self, *folders: Path) -> None:
        """Lets the bus start what the service files in these folders describe, and nothing else."""
        elements = "".join(f"<servicedir>{folder}</servicedir>" for folder in folders)
        (self.directory / "services.conf").write_text(f"<busconfig>{elements}</busconfig>")
        self.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ReloadConfig")

    def start_other_bus(self) -> dict[str, str]:
        """The environment in which a second game starts, rather than finding the first."""
        address = f"unix:path={tempfile.mkdtemp(dir=self.directory)}/bus"
        self._start_bus(address).close_sync()
        return {"DBUS_SESSION_BUS_ADDRESS": address}

    def call(
        self, name: str, path: str, method: str, signature: str = "", *arguments: object,
    ) -> Any:
        """Calls a method, given with its interface, on the session bus."""
        interface, _, member = method.rpartition(".")
        parameters = GLib.Variant(f"({signature})", arguments)
        return self.bus.call_sync(name, path, interface, member, parameters, None, 0, -1).unpack()

    def _wait_for_name(self, process: Process, name: str) -> None:
        def is_owned() -> bool:
            process.check_running()
            bus = "org.freedesktop.DBus"
            return bool(self.call(bus, "/", f"{bus}.NameHasOwner", "s", name)[0])

        wait_for(is_owned, name)

    @abc.abstractmethod
    def _start_display(self) -> None:
        """Starts the display server, and adds to env what its clients need."""

    @abc.abstractmethod
    def window_origin(
        self, pid: int, title: str, width: float, height: float, parent: Rect | None,
    ) -> Point:
        """Where a window's content is on the screen, given its size and a dialog's parent."""

    @abc.abstractmethod
    def move(self, point: Point) -> None:
        """Moves the pointer."""

    @abc.abstractmethod
    def press(self, button: Button = Button.LEFT) -> None:
        """Holds a button down."""

    @abc.abstractmethod
    def release(self, button: Button = Button.LEFT) -> None:
        """Lets a button go."""

    def click(self, button: Button = Button.LEFT, count: int = 1) -> None:
        for _ in range(count):
            self.press(button)
            self.release(button)

    def flick(self, path: list[Point]) -> None:
        """Drags along path as fast as events can be sent."""
        self.press()
        for point in path:
            self.move(point)
        self.release()

    @abc.abstractmethod
    def wheel(self, notches: int) -> None:
        """Turns the wheel; positive is down."""

    @abc.abstractmethod
    def key(self, chord: str) -> None:
        """Presses and releases keys named as X keysyms: "Return", "ctrl+shift+z"."""

    @abc.abstractmethod
    def set_key(self, name: str, down: bool) -> None:
        """Holds one key down, or lets it go."""

    @abc.abstractmethod
    def write(self, text: str) -> None:
        """Types text."""

    def resize(self, pid: int, title: str, width: int, height: int) -> None:
        raise unittest.SkipTest("this desktop cannot resize a window")

    def touch_down(self, point: Point, finger: int = 0) -> None:
        raise unittest.SkipTest("this desktop has no touch screen")

    def touch_move(self, point: Point, finger: int = 0) -> None:
        raise unittest.SkipTest("this desktop has no touch screen")

    def touch_up(self, finger: int = 0) -> None:
        raise unittest.SkipTest("this desktop has no touch screen")

    def screenshot(self) -> Any:
        """The whole screen, as a Pillow image."""
        raise unittest.SkipTest("this desktop takes no screenshots")
