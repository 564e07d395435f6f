# SPDX-License-Identifier: GPL-3.0-or-later
"""Every way of opening a level."""

import re
import subprocess

from harness.case import GameCase
from harness.game import PROGRAM
from harness.levels import DOMINO, ELL, Fit, level, workbench


def write_small_level(game, title):
    path = game.home / "small level.mosaic"
    path.write_text(level(("##", "##"), [DOMINO, DOMINO], title=title), encoding="utf-8")
    return path


def open_from_command_line(game, *paths):
    subprocess.run([PROGRAM, *paths], env=game.env, check=True)


class Open(GameCase):
    def test_title_is_text(self):
        title = "<b>Fish & chips</i> 100%s _é"
        game = self.start(workbench())

        open_from_command_line(game, write_small_level(game, title))
        game.expect_level(title)
        game.find(title, "label")

        game.place(Fit(DOMINO, 0, 0), Fit(DOMINO, 1, 0))
        game.wait(game.is_won, "the win, which shows the title too")

    def test_open_dialog(self):
        game = self.start(workbench())
        path = write_small_level(game, "Chosen")

        game.key("ctrl+o")
        game.choose_file(path)
        game.expect_level("Chosen")
        self.assertEqual(len(game.cells), 4)

    def test_dropped_file(self):
        game = self.start(workbench())
        source = self.start_other_window(write_small_level(game, "Dropped"))

        source.drag(source.rect(source.find("File", "label")).center, game.board_point(0, 0))
        game.expect_level("Dropped")
        self.assertEqual(len(game.cells), 4)

    def test_bad_file_leaves_the_game_untouched(self):
        game = self.start(workbench())
        game.place(Fit(ELL, 1, 1))
        tray = game.tray()
        bad = game.home / "<bad> & broken.mosaic"
        bad.write_text(level(("##", "##"), [DOMINO, ("#", "?")]))

        for path, message in ((bad, r"piece 2, row 2: ‘\?’ is not a tile"),
                              (game.home / "missing.mosaic", "No such file")):
            open_from_command_line(game, path)
            game.find(re.compile(re.escape(path.name)), "label")
            game.find(re.compile(message, re.IGNORECASE), "label")
            game.activate("Close")
            game.expect_closed(re.compile(re.escape(path.name)))

        self.assertIn("Workbench", game.title)
        self.assertEqual(game.tray(), tray)
        game.expect_board(Fit(ELL, 1, 1))
        game.press_button("Undo")
        game.expect_board()

    def test_many_bad_files_get_one_summary(self):
        game = self.start(workbench(), env={"FLATPAK_ID": "io.github.mosaicgrid.MosaicGrid"})
        bad = [game.home / f"bad {number:02}.mosaic" for number in range(39)]
        for path in bad:
            path.write_text("{")

        open_from_command_line(game, write_small_level(game, "W\n" * 500), *bad,
                               game.home / "outside.mosaic")
        game.find("Could Not Open 40 Files", "label")
        details = game.find(re.compile("bad 00.mosaic"), "label").name
        self.assertEqual(details.count("is never closed"), 39)
        self.assertRegex(details, "outside.mosaic\n.*sandbox")
        game.activate("Close")
        game.expect_closed("Could Not Open 40 Files")
        game.expect_level("W W W")

        open_from_command_line(game, game.home / ("W" * 240))
        self.assertLess(len(game.find(re.compile("Could Not Open “W+…W+”"), "label").name), 70)

    def test_warnings_are_dismissed_in_a_hurry(self):
        game = self.start(workbench(odd=1, other=1), animations=True,
                          env={"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "77"})
        game.key("alt+Left")

        # libadwaita 1.2 crashes if a toast is dismissed as it slides in.
        for _ in range(40):
            game.key("Escape")

        # Keys can outrun the toasts, and a warning that is left holds back the next message.
        def shows_next_message():
            if any(game.nodes("Copy a share code first, then paste it here", "label")):
                return True
            game.key("Escape")
            game.key("ctrl+v")

        game.wait(shows_next_message, "the message after the warnings")

    def test_window_is_resized_as_a_message_closes(self):
        game = self.start(workbench(), animations=True, env={"MALLOC_PERTURB_": "77"})
        for size in (400, 640), (940, 680):
            open_from_command_line(game, game.home / "missing.mosaic")
            game.wait(lambda: any(node.has_state("focused") for node in game.nodes("Close")),
                      "the message")
            game.rect(game.find(re.compile("No such file"), "label"))
            game.desktop.key("Escape")
            game.desktop.resize(game.process.pid, game.title, *size)
            game.expect_closed(re.compile("missing.mosaic"))
