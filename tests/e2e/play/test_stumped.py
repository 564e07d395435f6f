# SPDX-License-Identifier: GPL-3.0-or-later
"""On a level that is too hard, the game says so, and searches only while the board is shown."""

import json
import re
from pathlib import Path

from harness.case import GameCase

ENDLESS = json.dumps({
    "mosaic": 1, "title": "Endless", "board": ["#" * 25] * 21, "flip": True,
    "pieces": [{"shape": ["####", ".#.."], "count": 105}],
})


def is_searching(pid):
    """Whether a thread of GLib's pool, where searches run, wants a processor."""
    for path in Path(f"/proc/{pid}/task").glob("*/stat"):
        try:
            if re.search(r"\(pool.*\) R ", path.read_text()):
                return True
        except (FileNotFoundError, ProcessLookupError):
            continue
    return False


class Stumped(GameCase):
    def test_says_so_and_rests_after_back(self):
        game = self.start(ENDLESS)
        game.key("h")
        game.find(re.compile("^No hint is known yet"), "label")
        game.expect(lambda: is_searching(game.pid), True)
        game.key("alt+Left")
        game.expect(lambda: is_searching(game.pid), False)
