# SPDX-License-Identifier: GPL-3.0-or-later
"""The base class of end-to-end tests."""

import sys
import unittest
from pathlib import Path
from typing import Any, TypeVar

from .app import App
from .game import Game

A = TypeVar("A", bound=App)


class GameCase(unittest.TestCase):
    def start(self, level: str | None = None, **options: Any) -> Game:
        """Starts a Game that ends with the test. If it crashes, the test fails."""
        return self.adopt(Game(level, **options))

    def start_other_window(self, *arguments: Path | str) -> App:
        """Starts another program, which takes the focus. Its label "File" can be dragged."""
        script = Path(__file__).with_name("file_source.py")
        return self.adopt(App([sys.executable, script, *arguments]))

    def adopt(self, app: A) -> A:
        self.addCleanup(self._close, app)
        return app

    def _close(self, app: App) -> None:
        app.close()
        if app.process.output:
            print(f"{self.id()}: {app.process.name} said:\n{app.process.output}", file=sys.stderr)
