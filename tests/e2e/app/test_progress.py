# SPDX-License-Identifier: GPL-3.0-or-later
"""What is kept from one run to the next."""

import re

from harness.app import make_home
from harness.case import GameCase
from harness.game import DATA_FOLDER
from harness.levels import TINY_SOLUTION, tiny


def saved(game):
    return {path: path.read_bytes() for path in game.data.glob("progress/*.json")}


class Progress(GameCase):
    def test_first_run_then_quitting_killing_and_resuming(self):
        game = self.start()
        self.assertIn("Little Heart", game.title)
        game.solve_by_hints()
        game.press_button("Next Level")
        game.expect_level("Little Boat")
        game.take_hint()
        one_placed = game.board()
        game.quit()

        game = self.start(home=game.home)
        game.button("First Steps, 1 of 8 solved")
        game.press_button("Continue")
        game.expect_level("Little Boat")
        game.expect(game.board, one_placed)
        game.take_hint()
        two_placed = game.board()

        # A kill may cost the last move, so the one before it has to be there at least.
        before = saved(game)
        game.key("ctrl+r")
        game.expect_board()
        game.wait(lambda: saved(game) != before, "a move to be saved")
        game.kill()

        game = self.start(home=game.home)
        game.press_button("First Steps, 1 of 8 solved")
        game.wait(lambda: re.match(r"Little Heart .* stars? .*\d:\d\d$", "".join(game.cards()[:1])),
                  lambda: f"a solved card among {game.cards()}")
        game.click(game.find(re.compile("^Little Boat .")))
        game.expect_level("Little Boat")
        if not game.board():
            game.press_button("Undo")
        for board in (two_placed, one_placed):
            game.expect(game.board, board)
            game.press_button("Undo")
        game.expect_board()
        game.press_button("Redo")
        game.expect(game.board, one_placed)

    def test_play_goes_on_when_nothing_can_be_saved(self):
        # Permissions would not stop root, but a file in the folder's place stops anyone.
        home = make_home()
        (home / DATA_FOLDER).parent.mkdir(parents=True)
        (home / DATA_FOLDER).touch()
        game = self.start(tiny(), home=home)

        banner = re.compile("^Changes cannot be saved in .*mosaic-grid")
        game.find(banner, "label")
        game.take_hint()

        game.press_button("Save As…")
        game.save_file(home / "rescued.mosaic")
        game.find("Saved the level, but not your progress in it", "label")
        self.assertIn('"pieces"', (home / "rescued.mosaic").read_text(encoding="utf-8"))

        game.key("ctrl+q")
        game.press_button("Cancel")
        game.expect_closed("Quit and Lose Unsaved Changes?")

        game.data.unlink()
        game.take_hint()
        game.expect_gone(banner)
        board = game.board()
        game.quit()
        game = self.start(tiny(), home=home)
        game.expect(game.board, board)
        game.place(*(fit for fit in TINY_SOLUTION if (fit.x, fit.y) not in board))
        game.wait(game.is_won, "the win")

    def test_window_size(self):
        game = self.start(tiny())
        settings = game.home / ".config/glib-2.0/settings/keyfile"
        before = settings.read_text()
        game.desktop.resize(game.process.pid, game.title, 700, 500)
        game.wait(lambda: game.windows[0].extents.width <= 700, "the window to shrink")
        extents = game.windows[0].extents
        # Every write syncs the file, which would slow a resize down.
        self.assertEqual(settings.read_text(), before)
        game.quit()

        game = self.start(home=game.home)
        game.expect(lambda: game.windows[0].extents, extents)
