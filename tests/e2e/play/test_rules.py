# SPDX-License-Identifier: GPL-3.0-or-later
"""The rules beyond clues, as the table tells them."""

import json
import re

from harness.case import GameCase
from harness.game import window_size
from harness.levels import Fit, workbench

LEVEL = json.dumps({
    "mosaic": 2, "title": "Ruled", "board": ["###", "###"], "spare": True,
    "pieces": [{"shape": ["y", "y"], "at": [0, 0]}, {"shape": ["rr"]}, {"shape": ["gb"]},
               {"shape": ["www"]}],
    "seams": [[1, 0, 1, 1]], "tallies": [{"row": 0, "glaze": "r", "count": 2}]})


class Rules(GameCase):
    def test_rules_are_taught_explained_and_kept(self):
        game = self.start(LEVEL)
        game.find(re.compile("is a seam"), "label")
        game.find("4 cells left", "label")
        self.assertEqual(game.cells[0, 0].name, "Row 1, column 1, fixed piece, yellow tile")
        self.assertEqual(game.cells[1, 1].description,
                         "Seam: the cell above lies under another piece.")

        game.press_button("Got It")
        game.find(re.compile("with a padlock"), "label")
        game.click(game.board_point(0, 1))
        game.find("This piece is fixed: it cannot be moved.", "label")

        game.place(Fit(("r", "r"), 1, 0))
        game.wait(lambda: "lies across a seam" in game.announcement(), "the breach")
        game.key("ctrl+z")
        game.find("4 cells left", "label")
        game.place(Fit(("rr",), 1, 0))
        game.wait(lambda: "tally of row 1 is met" in game.announcement(), "the tally")
        game.place(Fit(("gb",), 1, 1))
        game.wait(game.is_won, "the win")

    def test_a_lesson_teaches_its_rule_once(self):
        caption = "A strip between two cells is a seam: no piece may lie across it."
        game = self.start(json.dumps(json.loads(LEVEL) | {"description": caption}))
        game.find("4 cells left", "label")
        self.assertEqual(len(list(game.nodes(caption, "label"))), 1)
        self.assertEqual(list(game.nodes("Got It")), [])

        # Orca 43 listens for descriptions, and not for announcements.
        registry = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry")
        event = "Object:PropertyChange:AccessibleDescription"
        game.desktop.call(*registry, f"{registry[0]}.RegisterEvent", "sass", event, [], "")
        self.addCleanup(game.desktop.call, *registry, f"{registry[0]}.DeregisterEvent", "s", event)
        cell = game.cells[1, 0]
        rules = cell.description
        game.key("Right")
        game.key("h")
        game.wait(lambda: cell.description.startswith("Look at"), "the hint on the cell")
        game.key("Tab")
        game.expect(lambda: cell.description, rules)
        self.assertIn("Seam", rules)

    def test_a_hint_leaves_the_caption_clear(self):
        game = self.start(workbench(mosaic=2, seams=[[1, 0, 2, 0]]), settings=window_size(370, 650))
        before = game.rect(game.cells[0, 0])
        game.key("h")
        game.expect(lambda: game.hint_button.name, "Why?")
        game.wait(lambda: game.rect(game.cells[0, 0]) != before, "the board to make room")
        caption = game.rect(game.find(re.compile("is a seam"), "label"))
        self.assertGreaterEqual(game.rect(game.cells[0, 0]).y, caption.y + caption.height)
