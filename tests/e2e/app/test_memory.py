# SPDX-License-Identifier: GPL-3.0-or-later
"""Opening and closing levels leaves memory flat. MG_MEMORY_LEVELS sets how many."""

import os
import re
from pathlib import Path

from harness.case import GameCase
from harness.game import Game
from harness.levels import level
from harness.remote import Remote

LEVELS = int(os.environ.get("MG_MEMORY_LEVELS", 30))
WARM_UP = 15

# A level that was never freed would hold over a megabyte of images. Its entry in My Levels stays.
KIB_PER_LEVEL = 30
KIB_OF_NOISE = 4000


class RemoteGame(Remote, Game):
    pass


class Memory(GameCase):
    def visit(self, game, number):
        row = "".join("rgby"[number >> shift & 3] for shift in range(0, 12, 2))
        file = game.home / f"{number}.mosaic"
        file.write_text(level(("######",) * 6, [(row,)] * 6, title=f"Number {number}."))
        game.open(file)
        game.wait(lambda: f"Number {number}." in game.title, "the level")
        game.desktop.key("h")
        game.activate("back")
        game.wait(lambda: "Number" not in game.title, "the home page")

    def resident(self, game):
        status = Path(f"/proc/{game.process.pid}/status").read_text()
        return int(re.search(r"RssAnon:\s*(\d+)", status)[1])

    def test_flat(self):
        # The allocator would otherwise keep freed images, and hide or fake a leak.
        game = self.adopt(RemoteGame(
            env={"MALLOC_MMAP_THRESHOLD_": "65536", "MALLOC_ARENA_MAX": "1"}))
        for number in range(WARM_UP):
            self.visit(game, number)
        before = self.resident(game)
        for number in range(WARM_UP, WARM_UP + LEVELS):
            self.visit(game, number)
        growth = self.resident(game) - before
        print(f"# {LEVELS} levels: from {before} KiB, {growth:+} KiB")
        self.assertLess(growth, KIB_OF_NOISE + KIB_PER_LEVEL * LEVELS)
