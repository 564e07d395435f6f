# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed game, started by the session bus as a menu or a file manager has it started."""

import re
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from . import get_desktop
from .app import App, make_home
from .desktop import home_variables
from .game import BUILD_DIR, Game
from .process import Process
from .waiting import wait_for

(_SERVICE,) = (BUILD_DIR / "data").glob("*.service")
APP_ID = _SERVICE.stem
BUS = "org.freedesktop.DBus"


def ask_bus(method: str, signature: str = "", *arguments: object) -> Any:
    path = "/org/freedesktop/DBus"
    return get_desktop().call(BUS, path, f"{BUS}.{method}", signature, *arguments)


class Session:
    """A player's login: a home, and what is installed in the folder share.

    The bus may start the services in share, and those of the system that are named.
    """

    def __init__(
        self, share: Path, services: Sequence[str] = (), env: Mapping[str, str] | None = None,
    ) -> None:
        desktop = get_desktop()
        self.home = make_home()
        self.entry = share / f"applications/{APP_ID}.desktop"
        self.env = desktop.env | home_variables(self.home) | {
            "XDG_DATA_DIRS": f"{share}:{desktop.env.get('XDG_DATA_DIRS', '/usr/share')}",
            "GSK_RENDERER": "cairo", **(env or {})}

        system = self.home / ".services"
        system.mkdir()
        for name in services:
            (system / f"{name}.service").symlink_to(f"/usr/share/dbus-1/services/{name}.service")
        desktop.allow_services(share / "dbus-1/services", system)
        ask_bus("UpdateActivationEnvironment", "a{ss}", self.env)

    def run(self, *command: str | Path) -> str:
        """Runs a command to its end, and returns its output."""
        # A pipe would stay open for as long as a game that the command has started.
        with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
            subprocess.run(command, env=self.env, cwd=self.home, stdout=output, check=True)
            output.seek(0)
            return output.read()

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path


class Service(Process):
    """The game's process, which is the bus's child. All that is known is whether it runs."""

    def __init__(self) -> None:
        self.name = APP_ID
        self._log = get_desktop().directory / "dbus-daemon.log"
        wait_for(lambda: self.status is None, lambda: f"{APP_ID} to start:\n{self.output}")
        (self.pid,) = ask_bus("GetConnectionUnixProcessID", "s", APP_ID)

    @property
    def status(self) -> int | None:
        return None if ask_bus("NameHasOwner", "s", APP_ID)[0] else 0

    @property
    def output(self) -> str:
        """What the bus's children have said."""
        return re.sub(r"(?m)^dbus-daemon\[.*\n", "", super().output)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        if self.status is None:
            subprocess.run(["gapplication", "action", APP_ID, "quit"], env=get_desktop().env)
            wait_for(lambda: self.status is not None, f"{APP_ID} to quit")


class Launched(Game):
    """Waits for the game that something in session has asked for."""

    def __init__(self, session: Session) -> None:
        App.__init__(self, [], session.home, session.env)

    def _start(self, command: Sequence[str | Path]) -> Process:
        return Service()

    def close(self) -> None:
        self.process.check_running()
        super().close()
