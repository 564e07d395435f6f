# SPDX-License-Identifier: GPL-3.0-or-later
"""The tools to think with, by mouse and keyboard in a narrow window."""

import json

from harness.case import GameCase
from harness.game import window_size

# Solved by rg, by and wk, from the left.
ROW = json.dumps({
    "mosaic": 1, "title": "Row", "board": ["r##y#k"],
    "pieces": [{"shape": [tiles]} for tiles in ("rg", "by", "wk")]})
ALL_MET = "tools-met=['ways', 'notes', 'suppose']"


class Tools(GameCase):
    def test_by_mouse(self):
        game = self.start(ROW, settings=f"feedback='rules'\n{ALL_MET}\n{window_size(360, 640)}")
        game.click(game.board_point(3, 0))
        game.expect(lambda: sum("Does not suit" in piece.description for piece in game.pieces), 2)

        game.press_button("Notes")
        game.press_button("green")
        game.click(game.board_point(1, 0))
        game.press_button("seam")
        game.click(game.board_point(1.4, 0))
        game.expect(lambda: game.cells[1, 0].name,
                    "Row 1, column 2, empty, noted green, noted seam on the right")
        game.press_button("Close the Tool")

        game.press_button("Ways")
        game.click(game.board_point(1, 0))
        game.find("Way 1 of 7", "label")
        game.press_button("Cross Out")
        game.find("Way 2 of 7, 6 left", "label")
        game.click(game.board_point(0, 0))
        game.find("The only way", "label")
        # The second click of the two falls on another button, which has just come there.
        game.click(game.button("Suppose"), count=2)
        game.find("Supposing: choose a cell or a piece", "label")
        game.expect(lambda: game.verdict((0, 0)), "in pencil")
        game.press_button("Keep")
        game.press_button("Check")
        game.find("No placed piece is wrong", "label")

        game.press_button("Hint")
        game.press_button("Close the Hint")
        game.button("Ways")

    def test_by_keyboard(self):
        game = self.start(ROW)
        self.assertEqual(list(game.nodes("Suppose")), [])
        game.key("Return")
        game.wait(lambda: "suits this cell" in game.announcement(), "the inspection")

        for key in ("Right", "n", "shift+Left", "shift+Left"):
            game.key(key)
        game.expect(lambda: game.cells[1, 0].name, "Row 1, column 2, empty, noted join on the left")
        game.key("ctrl+z")
        game.expect(lambda: game.verdict((1, 0)), "noted seam on the left")

        for key in ("w", "period"):
            game.key(key)
        game.wait(lambda: game.announcement().startswith("Way 2 of 7. Piece"), "the way in words")
        game.key("s")
        game.expect(lambda: game.verdict((1, 0)), "in pencil")
        game.key("shift+d")
        game.expect_board()

        for key in ("Left", "s", "Right", "Right", "l", "Right", "Right", "l"):
            game.key(key)
        game.wait(game.is_won, "the win")
