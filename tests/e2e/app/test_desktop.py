# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed game, as the menu, the file manager and the command line reach it."""

import datetime
import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness.app import App
from harness.case import GameCase
from harness.game import BUILD_DIR
from harness.launching import APP_ID, Launched, Session
from harness.levels import DOMINO, ELL, Fit, level, workbench

DAILY = re.compile(r"^Daily (\d{4}-\d\d-\d\d)")


def strip(title, length):
    return level(("#" * length,) * 2, [DOMINO] * length, title=title)


def install(root):
    """Installs under root, does what meson then leaves to the packager, and returns the prefix."""
    subprocess.run(["meson", "install", "-C", BUILD_DIR, "--no-rebuild", "--quiet",
                    "--destdir", root], check=True, stdout=subprocess.DEVNULL)
    (service,) = root.glob(f"**/share/dbus-1/services/{APP_ID}.service")
    service.write_text(service.read_text().replace('Exec="', f'Exec="{root}'))
    share = service.parents[2]
    for command in (("glib-compile-schemas", "glib-2.0/schemas"),
                    ("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        subprocess.run(command, cwd=share, check=True, capture_output=True)
    return share.parent


class Desktop(GameCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = install(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))

    def setUp(self):
        self.today = datetime.date.today()
        self.session = Session(self.prefix / "share", env={
            "G_DEBUG": "fatal-warnings",
            "TZ": os.environ.get("TZ", ":/etc/localtime"),
            "PATH": f"{self.prefix}/bin:{os.environ['PATH']}",
            # Installing strips the path to a toolkit that is not the system's.
            "LD_LIBRARY_PATH": os.environ.get("MG_TOOLKIT_LIBDIR", "")})

    def launch(self, *command):
        self.session.run(*command)
        return self.adopt(Launched(self.session))

    def expect_daily(self, game):
        day = game.wait(lambda: DAILY.search(game.windows[0].name), "the daily challenge")[1]
        self.assertIn(day, {str(self.today), str(datetime.date.today())})

    def expect_new_game(self, game):
        game.find("Columns", "label")

    def test_launch_from_the_menu(self):
        game = self.launch("gapplication", "launch", APP_ID)
        game.expect_level("Mosaic Grid")

    def test_daily_action_starts_the_game(self):
        self.expect_daily(self.launch("gapplication", "action", APP_ID, "daily"))

    def test_new_game_action_starts_the_game(self):
        game = self.launch("gapplication", "action", APP_ID, "new-game")
        self.expect_new_game(game)
        shown = len(list(game.nodes("Columns", "label")))

        self.session.run("gapplication", "action", APP_ID, "new-game")
        self.session.run("gapplication", "action", APP_ID, "daily")
        self.expect_daily(game)
        self.assertEqual(len(list(game.nodes("Columns", "label"))), shown, "a second dialog")

    def test_commands_of_the_actions(self):
        entry = self.session.entry.read_text(encoding="utf-8")
        commands = dict(re.findall(r"Desktop Action (\S+)\].*?\nExec=([^\n]+)", entry, re.DOTALL))
        daily, new_game = commands["daily"].split(), commands["new-game"].split()

        for cold, expect_cold, warm, expect_warm in (
                (daily, self.expect_daily, new_game, self.expect_new_game),
                (new_game, self.expect_new_game, daily, self.expect_daily)):
            with self.subTest(cold=cold), App(cold, self.session.home, self.session.env) as game:
                expect_cold(game)
                self.session.run(*warm)
                expect_warm(game)

    def test_file_starts_the_game_or_reaches_it(self):
        first = self.session.write("un été.mosaic", workbench())
        game = self.launch("gio", "open", first)
        game.expect_level("Workbench")
        game.place(Fit(ELL, 1, 1))

        self.session.run("gio", "open", self.session.write("100% #2.mosaic", strip("Second", 2)))
        game.expect_level("Second")

        self.session.run("gio", "open", first)
        game.expect_level("Workbench")
        game.expect_board(Fit(ELL, 1, 1))

    def test_several_files(self):
        files = [self.session.write(f"{n}.mosaic", strip(f"Strip {n}", n)) for n in (2, 3, 4)]
        game = self.launch("gapplication", "launch", APP_ID, *files, "gone.mosaic")
        game.expect_level("Strip 2")
        game.find(re.compile("gone.mosaic.*No such file"), "label")
        game.activate("Close")
        game.expect_closed("Could Not Open “gone.mosaic”")

        game.key("alt+Left")
        game.activate("My Levels")
        for title in ("Strip 2", "Strip 3", "Strip 4"):
            game.find(title, "label")

    def test_vanished_file_starts_a_usable_game(self):
        game = self.launch("gapplication", "launch", APP_ID, "gone.mosaic")
        game.find("Could Not Open “gone.mosaic”", "label")
        game.find("Chapters", "label")

    def test_file_without_a_path(self):
        uri = "resource:///campaign/lessons/little-boat.mosaic"
        self.launch("gapplication", "launch", APP_ID, uri).expect_level("Little Boat")

    def test_links_come_to_the_game(self):
        self.assertIn(f"{APP_ID}.desktop",
                      self.session.run("gio", "mime", "x-scheme-handler/mosaic-grid"))
