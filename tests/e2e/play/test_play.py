# SPDX-License-Identifier: GPL-3.0-or-later
"""Verdicts, hints, winning, and going back and forth in a game."""

import re
import subprocess

from harness.case import GameCase
from harness.game import PROGRAM
from harness.levels import (BAR, BLOCK, DOMINO, ELL, SOLUTION, TINY_SOLUTION, Fit, level, tiny,
                            turned, workbench)

BELONGS = Fit(BLOCK, 0, 0)
BREAKS_THE_CLUE = Fit(DOMINO, 2, 0)
LEADS_NOWHERE = Fit(BAR, 0, 4)


def breakdown(game):
    """The rows of the win screen's table, as words and points."""
    game.find("Score", "label")
    names = [node.name.lstrip("\N{LEFT-TO-RIGHT MARK}")
             for node in game.nodes(re.compile(""), "label")]
    end = names.index("Score") + 2
    return [(names[i], int(names[i + 1].replace("−", "-"))) for i in range(end - 10, end, 2)]


class Play(GameCase):
    def test_solve_a_level(self):
        game = self.start(workbench(), animations=True)
        game.expect(game.progress, ["0 correct", "0 incorrect", "7 to place"])

        game.place(*SOLUTION[:-1])
        game.expect(game.progress, ["6 correct", "0 incorrect", "1 to place"])
        self.assertFalse(game.is_won())

        game.place(SOLUTION[-1])
        game.wait(game.is_won, "the win")

    def test_any_arrangement_that_obeys_the_clues_wins(self):
        stated = [{"piece": 0, "x": 0, "y": 0, "turns": 0, "flipped": False},
                  {"piece": 1, "x": 1, "y": 0, "turns": 0, "flipped": False}]
        game = self.start(level(("g#", "##"), [DOMINO, DOMINO], solution=stated))

        game.place(Fit(("rg",), 0, 0), Fit(("rg",), 0, 1))
        game.expect(lambda: game.verdict((0, 0)), "incorrect")
        self.assertFalse(game.is_won())

        game.click(game.board_point(0, 0), count=2)
        game.expect_board(Fit(("gr",), 0, 0), Fit(("rg",), 0, 1))
        game.wait(game.is_won, "the win")

        game.press_button("Play Again")
        game.expect_board()
        game.expect(game.is_won, False)
        self.assertFalse(game.find("Undo", "push button").has_state("sensitive"))

    def test_both_kinds_of_feedback(self):
        game = self.start(workbench())
        fits = (BELONGS, BREAKS_THE_CLUE, LEADS_NOWHERE)

        def verdicts():
            return [game.verdict((fit.x, fit.y)) for fit in fits]

        game.place(*fits)
        game.expect(verdicts, ["correct", "incorrect", "incorrect"])
        game.expect(game.progress, ["1 correct", "2 incorrect", "4 to place"])

        game.key("ctrl+comma")
        game.click(game.find("Rules Only", "label"))
        game.key("Escape")
        game.expect(lambda: [said for said in verdicts() if "correct" in said], ["incorrect"])
        game.expect(game.progress, ["2 placed", "1 incorrect", "4 to place"])

        # The preference outlives the game.
        keyfile = game.home / ".config/glib-2.0/settings/keyfile"
        game.wait(lambda: "rules" in keyfile.read_text(), "the preference to be saved")
        game.close()
        game = self.start(workbench(), home=game.home)
        game.expect(game.progress, ["2 placed", "1 incorrect", "4 to place"])

    def test_feedback_changed_off_screen_and_restart_after_undoing_a_win(self):
        game = self.start(tiny(), settings="feedback='rules'")
        keyfile = game.home / ".config/glib-2.0/settings/keyfile"

        def try_guided():
            game.key("ctrl+comma")
            for label, value in (("Guided", "'guided'"), ("Rules Only", "'rules'")):
                game.click(game.find(label, "label"))
                game.wait(lambda: value in keyfile.read_text(), f"{label} to be chosen")
            game.key("Escape")
            game.expect_closed("Rules Only")

        # Guided would charge a slip for this piece, had the player seen it.
        game.place(Fit(("g", "g"), 0, 0))
        game.key("p")
        try_guided()
        game.key("p")
        game.key("alt+Left")
        game.find("Chapters", "label")
        try_guided()
        subprocess.run([PROGRAM, game.home / "level.mosaic"], env=game.env, check=True)
        game.expect_level("Tiny")
        game.key("ctrl+z")
        game.expect_board()
        game.solve_by_hints()
        _, _, hints, slips, _ = breakdown(game)
        self.assertEqual((hints[0], slips[0]), ("3 hints", "0 slips"))

        # There is nothing left to undo, but the scored attempt is still there to end.
        for _ in TINY_SOLUTION:
            game.key("ctrl+z")
        game.expect_board()
        self.assertFalse(game.find("Undo", "push button").has_state("sensitive"))
        game.key("ctrl+r")
        game.expect(lambda: game.find("Redo", "push button").has_state("sensitive"), False)
        game.place(*TINY_SOLUTION)
        self.assertEqual(breakdown(game)[2], ("0 hints", 0))
        game.find("Unaided", "label")

    def test_undo_redo_and_restart(self):
        game = self.start(workbench())
        dealt = game.tray()
        undo, redo = game.find("Undo", "push button"), game.find("Redo", "push button")
        self.assertFalse(undo.has_state("sensitive"))

        game.place(BELONGS, Fit(ELL, 2, 1))
        game.click(game.board_point(2, 3), count=2)
        game.expect_board(BELONGS, Fit(turned(ELL), 2, 3))
        self.assertFalse(redo.has_state("sensitive"))

        game.press_button("Undo")
        game.expect_board(BELONGS, Fit(ELL, 2, 1))
        game.key("ctrl+z")
        game.expect_board(BELONGS)
        game.press_button("Redo")
        game.expect_board(BELONGS, Fit(ELL, 2, 1))
        game.key("ctrl+shift+z")
        game.expect_board(BELONGS, Fit(turned(ELL), 2, 3))

        game.key("ctrl+r")
        game.expect_board()
        game.expect(game.tray, dealt)
        game.press_button("Undo")
        game.expect_board(BELONGS, Fit(turned(ELL), 2, 3))

        # A new move ends what could be redone.
        game.expect(lambda: redo.has_state("sensitive"), True)
        game.drag(game.board_point(0, 0), game.board_point(4, 0))
        game.expect(lambda: redo.has_state("sensitive"), False)

    def test_hints_the_score_and_a_new_best(self):
        game = self.start(tiny())
        wrong = Fit(("g", "g"), 0, 0)
        game.place(wrong)

        def press(button, says):
            game.press_button(button)
            game.find(re.compile(says), "label")
            game.wait(lambda: re.search(says, game.announcement()), "the hint to be announced")

        # A wrong piece comes first.
        press("Hint", "is not where it belongs")
        press("Why?", "It does not match the clue at row 1, column 1")
        game.expect_board(wrong)
        game.press_button("Do It")
        game.expect_board()

        press("Hint", "^Look at")
        press("Why?", "only one")
        game.expect_board()
        game.press_button("Do It")
        game.expect(game.progress, ["1 correct", "0 incorrect", "2 to place"])

        game.place(*(fit for fit in TINY_SOLUTION if (fit.x, fit.y) not in game.board()))
        grade, time, hints, slips, first = breakdown(game)
        self.assertEqual((grade[0], hints[0], slips[0]), ("Easy", "2 hints", "1 slip"))
        self.assertRegex(time[0], r"^Time \d+:\d\d$")
        self.assertLess(max(hints[1], slips[1]), 0)
        self.assertFalse(any(game.nodes("New Best!")))
        self.assertFalse(any(game.nodes("Unaided")))

        game.press_button("Play Again")
        game.expect_board()
        game.place(*TINY_SOLUTION)
        game.find("New Best!", "label")
        grade, time, hints, slips, second = breakdown(game)
        self.assertEqual((hints, slips), (("0 hints", 0), ("0 slips", 0)))
        self.assertEqual(second[1], grade[1] + time[1])
        self.assertGreater(second[1], first[1])
