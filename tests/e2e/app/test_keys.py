# SPDX-License-Identifier: GPL-3.0-or-later
"""Keys that are held, and Ctrl+Q at awkward moments."""

import re
import subprocess

from harness import get_desktop
from harness.case import GameCase
from harness.game import PROGRAM
from harness.levels import ELL, workbench
from harness.x11 import X11Desktop


class Keys(GameCase):
    def test_held_keys_and_quitting_from_an_alert(self):
        game = self.start(workbench())
        game.hold_key("h")
        game.expect(lambda: game.hint_button.name, "Why?")
        self.assertEqual(game.board(), {})
        game.key("h")
        game.expect(lambda: game.hint_button.name, "Do It")

        game.hold_key("Right")
        game.wait(lambda: game.cells[5, 0].has_state("focused"), "the arrow to repeat")

        # The menu gets the release of the key that opened it.
        for _ in range(2):
            game.key("F10")
            game.find(re.compile(""), "menu item")
            game.key("Escape")
            game.wait(lambda: not any(game.nodes(re.compile(""), "menu item")), "the menu to close")

        (game.home / "broken.mosaic").write_text("{")
        subprocess.run([PROGRAM, game.home / "broken.mosaic"], env=game.env, check=True)
        game.find(re.compile("^Could Not Open"), "label")
        game.quit()

    def test_quit_during_a_drag(self):
        if not isinstance(get_desktop(), X11Desktop):
            self.skipTest("a Wayland compositor keeps the keys during drag and drop")

        game = self.start(workbench())
        game.bring(ELL, 1, 1)
        game.quit()
