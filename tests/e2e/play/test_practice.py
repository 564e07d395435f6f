# SPDX-License-Identifier: GPL-3.0-or-later
"""Learning a technique from How to Play."""

from harness.case import GameCase
from harness.levels import workbench


class Practice(GameCase):
    def test_an_example_and_then_a_drill(self):
        game = self.start(workbench())
        game.key("F1")
        game.click(game.find("Tools", "page tab"))
        game.find("Suppose", "label")
        game.click(game.find("Techniques", "page tab"))
        game.tab_to("Pocket")
        game.key("Return")
        game.find("Follow the hint to its end.", "label")
        game.expect_level("Pocket")
        game.expect(lambda: game.hint_button.name, "Why?")
        game.finish_hint()
        game.find("That is the idea.", "label")

        game.key("Return")
        game.find("Use it to place one piece.", "label")
        game.expect_level("Pocket")
        game.take_hint()
        game.find("That is the move. Now without a hint?", "label")
