# SPDX-License-Identifier: GPL-3.0-or-later
"""A tour by keyboard of every page and dialog, in the smallest windows."""

import re

from harness.app import BUTTON_ROLES
from harness.case import GameCase
from harness.game import CELL_NAME, PIECE_NAME, window_size
from harness.levels import tiny
from PIL import Image

# With no compositor, GTK takes this much of a window for a border.
BORDER = 10

CONTROL_ROLES = (*BUTTON_ROLES, "check box", "radio button", "switch", "spin button", "combo box",
                 "entry", "text", "table cell", "list item")
# Nothing, a mnemonic's mark, the name of a type, or the same words twice.
BAD_NAME = re.compile(r"^\s*$|_|^(Gtk|Adw|Mg)[A-Z]|^(.+) \2$|\s\s")
# GNOME leaves the first to the window manager's keys, and arrows reach the rest: pieces, days,
# cards and glazes.
NO_TAB_STOP = re.compile(
    rf"^(Minimize|Maximize|Close)$|{PIECE_NAME.pattern}|, \w+ \d+, \d{{4}}|^Remove"
    r"|^[a-z ]+$")


def is_inside(node):
    """GTK 4.22 reports widgets a little too far up and left, so there the middle has to do."""
    box, window = node.extents, node.window.extents
    return (box.center.x >= window.x and box.x + box.width <= window.x + window.width and
            box.center.y >= window.y and box.y + box.height <= window.y + window.height)


class Pages(GameCase):
    def check(self, game, landmark):
        """Waits for a page, then checks its names, and that Tab brings each control into view."""
        game.find(landmark)
        with self.subTest(page=landmark):
            focusable = game.focusable()
            # libadwaita 1.2 shows a combo row's choice as a list item, which never gets the focus.
            choices = [part for node in focusable if node.role == "combo box"
                       for _, part in node.walk() if part.role == "list item"]
            controls = [node for node in focusable
                        if node.role in CONTROL_ROLES and node not in choices]
            self.assertEqual([(node.role, node.name) for node in controls
                              if BAD_NAME.search(node.name)], [])
            self.assertEqual([node.name for node in controls
                              if CELL_NAME.match(node.name) and not is_inside(node)], [])

            missed = {node.name: node for node in controls if node.role in BUTTON_ROLES
                      and node.has_state("sensitive") and not NO_TAB_STOP.search(node.name)}
            if not missed and len(controls) <= 1:
                self.check_reading(game, focusable)
                return
            for stop in game.tab_round(focusable):
                missed.pop(stop.name, None)
                if stop.role in CONTROL_ROLES:
                    game.wait(lambda: is_inside(stop), lambda: f"{stop.name!r} to come into view; "
                              f"it is at {stop.extents} in {stop.window.extents}")
            # Passing through the tray changes the selection, and with it what can be pressed.
            self.assertEqual([name for name in missed if missed[name].has_state("sensitive")], [])

    def check_reading(self, game, focusable):
        """A page with nothing to press has to scroll to its last line."""
        last = [node for _, node in game.front().walk() if node.role == "label"][-1]
        self.assertIn("scroll pane", (stop.role for stop in game.tab_round(focusable)))
        game.key("End")
        game.wait(lambda: is_inside(last), lambda: f"{last.name!r} to come into view")

    def visit(self, game, button, landmark):
        game.tab_to(button)
        game.key("Return")
        self.check(game, landmark)

    def go_back(self, game):
        game.key("alt+Left")
        game.find("Chapters", "label")

    def check_dialog(self, game, chord, landmark):
        game.key(chord)
        self.check(game, landmark)
        game.key("Escape")
        game.expect_closed(landmark)

    def tour(self, width, height):
        width, height = width + BORDER, height + BORDER
        game = self.start(tiny(), settings=window_size(width, height),
                          env={"MOSAIC_GRID_RACE_ADDRESS": "127.0.0.1"})
        extents = game.windows[0].extents
        self.assertLessEqual(extents.width, width)
        self.assertLessEqual(extents.height, height)

        game.take_hint()
        game.key("h")
        self.check(game, "Why?")
        game.key("Escape")
        game.key("p")
        self.check(game, "Resume")
        game.key("p")
        game.solve_by_hints()
        self.check(game, "Play Again")

        self.check_dialog(game, "ctrl+n", "Start")
        self.check_dialog(game, "ctrl+comma", "Rules Only")
        self.check_dialog(game, "F1", "How to Play")
        self.check_dialog(game, "ctrl+question", "Keyboard Shortcuts")

        game.key("alt+Left")
        self.check(game, "Chapters")
        for button, landmark in (("Calendar", "Previous Month"), ("My Levels", "Levels"),
                                 ("Statistics", "By Grade"), ("Create", "Brush"),
                                 ("Gallery", "1 mosaic"),
                                 (re.compile("^First Steps"), "Levels")):
            self.visit(game, button, landmark)
            # A page that needed more room would have pushed the window out.
            self.assertEqual(game.windows[0].extents, extents, landmark)
            self.go_back(game)

        game.button(re.compile("^First Steps")).activate()
        game.expect_gone("Chapters")
        self.visit(game, re.compile("^Home Sweet Home"), "Panel 1, bare")
        self.assertEqual(game.windows[0].extents, extents, "the wall")
        game.key("alt+Left")
        self.go_back(game)

        # These open with the focus in their middle, and Shift+Tab has to lead out of it.
        for button, landmark, stops in (("Create", "Brush", 2), ("Race", "Host a Race", 3)):
            game.activate(button)
            game.find(landmark)
            for _ in range(stops):
                game.key("shift+Tab")
            game.wait(lambda: game.button("Back").has_state("focused"), "the focus on Back")
            self.assertEqual(game.windows[0].extents, extents, landmark)
            self.go_back(game)

        game.activate("Create")
        game.find("Brush")
        game.key("Return")
        game.key("F10")
        game.find("Import Image…")
        game.key("d")
        game.expect_gone("Brush")
        self.check(game, "New Board")
        self.assertEqual(game.windows[0].extents, extents, "Drafts")
        game.key("alt+Left")
        self.go_back(game)

        Image.effect_noise((90, 60), 64).save(game.home / "noise.png")
        game.key("ctrl+o")
        game.choose_file(game.home / "noise.png")
        self.check(game, "Make a Mural Instead")
        game.key("alt+m")
        game.expect_gone("Make a Mural Instead")
        self.check(game, "24 panels")
        game.key("Escape")
        game.expect_closed("24 panels")
        self.go_back(game)

        game.key("ctrl+f")
        game.find("All Levels")
        game.write("lighthouse")
        game.expect(lambda: len(game.cards()), 1)
        game.tab_to(re.compile("^Lighthouse"))
        game.key("Return")
        game.expect_level("Lighthouse")
        self.check(game, "Board")
        self.assertEqual(game.windows[0].extents, extents)

    def test_narrow(self):
        self.tour(360, 640)

    def test_short(self):
        self.tour(640, 360)
