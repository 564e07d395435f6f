# SPDX-License-Identifier: GPL-3.0-or-later
"""A seeded monkey: random real input on every page. A critical, a warning or a hang fails it.

MG_MONKEY_EVENTS and MG_MONKEY_SEED set the length and the seed. The monkey also clicks about in
file choosers and on the race page, so the game runs with no network and a read-only file system.
"""

import collections
import contextlib
import os
import random
import re
import subprocess
import tempfile
import unittest

from gi.repository import GLib
from harness import get_desktop
from harness.accessible import list_programs
from harness.app import App, make_home
from harness.desktop import Button, Point, Rect
from harness.game import BUILD_DIR, PIECE_NAME, PROGRAM, shape_of
from harness.levels import diptych, level, tiles, workbench
from harness.remote import Remote
from PIL import Image

EVENTS = int(os.environ.get("MG_MONKEY_EVENTS", 400))
SEED = int(os.environ.get("MG_MONKEY_SEED", 1))
EVENTS_IN_LIFE = 2500
EVENTS_IN_ROUND = 50

KEYS = ("h h h h r shift+r f p Tab Tab shift+Tab Left Right Up Down Return Return space Escape "
        "Escape Delete ctrl+z ctrl+z ctrl+shift+z ctrl+r ctrl+v alt+Left ctrl+n ctrl+f "
        "ctrl+c ctrl+m ctrl+s ctrl+t 2 3 4 5 6 7 b").split()
PAGES = ("show-my-levels search show-calendar show-statistics new-game preferences how-to-play "
         "back next-level next-level next-level create edit-copy edit-copy race "
         "show-drafts").split()
HALF_TYPED = ("", "", "0", "1", "8", "8", "12", "86", "-", "é <b")
FIELD_ROLES = ("spin button", "text", "entry")
# GTK miscounts when a key opens one of its menus while a mouse button is down, and recovers.
WARNING = re.compile(r"WARNING(?!.*Broken accounting of active state).*")
LEVELS = {
    "workbench": workbench(),
    "flips": workbench("Flips", flip=True),
    "mural": diptych(),
    "broken": "{",
    # Its verdicts and hints take longer than any test, so the game is quit during a search.
    "endless": level(("#" * 14,) * 14, [("####",)] * 47 + [("###", ".#.")] * 2),
}


def sandboxes():
    """The commands that can confine a program here. Bubblewrap needs user namespaces."""
    scratch = get_desktop().directory
    trials = [subprocess.run([*command, "true"], capture_output=True, text=True) for command in (
        ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", scratch, scratch,
         "--unshare-net", "--die-with-parent"],
        [BUILD_DIR / "tests/e2e/confine", scratch])]
    usable = [trial.args[:-1] for trial in trials if trial.returncode == 0]
    assert usable, f"the monkey needs a sandbox: {[trial.stderr for trial in trials]}"
    return usable


class SandboxedGame(Remote, App):
    def __init__(self, home):
        super().__init__([*sandboxes()[0], PROGRAM], home,
                         {"GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data"),
                          "MOSAIC_GRID_RACE_ADDRESS": "127.0.0.1", "G_DEBUG": "fatal-criticals"})

    def _find_root(self):
        programs = list_programs()
        return programs[0] if len(programs) == 1 else None

    @property
    def pid(self):
        """The process that was started may be bubblewrap, with the game as its child."""
        return self._root.pid


def obeys_rules(game):
    """Whether each placed piece shows all its tiles, so that none overlaps or overhangs."""
    window = game.windows[0]
    named = [(name, node) for _, node, name in window.survey()] if " – " in window.name else []
    shown = collections.Counter(
        match[1] for name, _ in named if (match := re.match(r"Row .*, piece (\d+),", name)))
    return all(len(tiles(shape_of(node))) == shown[name.split()[1]]
               for name, node in named if PIECE_NAME.match(name) and name.split()[1] in shown)


class Monkey:
    def __init__(self, game, dice):
        self.game, self.dice, self.desktop = game, dice, game.desktop
        self.sent = 0
        self.pointer = Point(0, 0)
        self.window = None

    def find_window(self):
        text = self.desktop.xdotool("getactivewindow", "getwindowgeometry", "--shell", check=False)
        found = re.findall(r"\b(?:X|Y|WIDTH|HEIGHT)=(-?\d+)", text)
        # The header bar of a dialog inside the window can minimize that, or drag it away.
        main = ("search", "--name", "Mosaic Grid$")
        if not found:
            self.desktop.xdotool(*main, "windowactivate", check=False)
            return None
        window = Rect(*map(int, found))
        if window.x < 0 or window.y < 0 or window.y + window.height > self.desktop.height:
            self.desktop.xdotool(*main, "windowmove", 0, 0, check=False)
        return window

    def choose_point(self):
        """Anywhere below the header bar but on the window's edges."""
        x, y, width, height = self.window
        return Point(x + self.dice.uniform(15, width - 15), y + self.dice.uniform(60, height - 15))

    def send(self, method, *arguments):
        method(*arguments)
        self.sent += 1
        self.game.check_answers()

    def wander(self, steps):
        start = self.pointer
        self.pointer = self.choose_point()
        for step in range(steps):
            self.send(self.desktop.move, start.towards(self.pointer, (step + 1) / steps))

    def click(self):
        button = self.dice.choice([Button.LEFT] * 5 + [Button.RIGHT])
        self.wander(1)
        for _ in range(self.dice.choice([1, 1, 2])):
            self.send(self.desktop.press, button)
            self.send(self.desktop.release, button)

    def click_header(self):
        """Any other gesture there is the window manager's."""
        x, y, width, _ = self.window
        self.pointer = Point(x + self.dice.uniform(15, width - 15), y + 28)
        self.send(self.desktop.move, self.pointer)
        self.send(self.desktop.press)
        self.send(self.desktop.release)
        self.wander(1)

    def drag(self):
        self.wander(1)
        if self.dice.random() < 0.5:
            self.game.grab(self.pointer)
            self.sent += 1
        else:
            self.send(self.desktop.press)
        self.wander(3)
        if self.dice.random() < 0.3:
            self.dice.choice([self.key, self.key, self.wheel, self.open, self.visit])()
        self.wander(2)
        self.send(self.desktop.release)

    def key(self):
        self.send(self.desktop.key, self.dice.choice(KEYS))

    def find_fields(self):
        def walk(node):
            if node.role in FIELD_ROLES:
                yield node
            elif node.name not in ("Board", "Levels"):
                for depth, child in node.walk(deepest=1):
                    if depth == 1:
                        yield from walk(child)

        return [node for node in walk(self.game.front()) if node.extents.width > 0]

    def leave_half_typed(self, field, text):
        """Types over a field, and presses no Enter."""
        x, y, width, height = self.game.locate(field)
        self.pointer = Point(x + 0.25 * width, y + height / 2)
        self.send(self.desktop.move, self.pointer)
        self.send(self.desktop.click)
        for key in ("ctrl+a", "BackSpace"):
            self.send(self.desktop.key, key)
        self.send(self.desktop.write, text)

    def half_type(self):
        # What the last event began may still take the field away.
        with contextlib.suppress(GLib.Error):
            if len(self.game.windows) == 1 and (fields := self.find_fields()):
                self.leave_half_typed(self.dice.choice(fields), self.dice.choice(HALF_TYPED))

    def tour_fields(self):
        """Chance alone would seldom meet a field, so this leaves each page's half typed."""
        game = self.game

        def fill(sign):
            game.find(sign)
            for field in game.wait(self.find_fields, f"the fields beside {sign}"):
                self.leave_half_typed(field, self.dice.choice(HALF_TYPED))

        def click_board():
            game.click(game.find(re.compile("^Row 1, column 1,")))
            game.check_answers()

        game.activate("create")
        game.find("Make Puzzle")
        for field, size in zip(game.wait(self.find_fields, "the size"), ("8", "1")):
            self.leave_half_typed(field, size)
            click_board()
        fill("Columns")
        click_board()
        game.click(game.find("Details", "label"))
        fill("Author")
        click_board()
        game.activate("import-image")
        game.choose_file(game.home / "photo.png")
        fill("Zoom")
        self.leave_half_typed(self.find_fields()[0], "86")
        game.click(game.find("Import", "label"))
        game.find("From 4 to 24", "label")
        self.leave_half_typed(self.find_fields()[0], "8")
        game.expect_gone("From 4 to 24")
        App.activate(game, "Import")
        game.expect_closed("Zoom")
        game.activate("new-game")
        fill("Start")
        game.key("Escape")
        game.expect_closed("Start")
        game.activate("race")
        fill("Were You Invited?")
        game.activate("search")
        fill("Levels")

    def wheel(self):
        self.send(self.desktop.wheel, self.dice.choice([-1, 1]))

    def open(self):
        self.game.open(self.game.home / f"{self.dice.choice(list(LEVELS))}.mosaic")

    def visit(self):
        self.game.activate(self.dice.choice(PAGES))

    def play(self, events):
        while self.sent < events:
            if len(self.game.windows) > 1:
                self.send(self.desktop.key, "Escape")
            self.window = self.game.wait(self.find_window, "an active window")
            until = self.sent + EVENTS_IN_ROUND
            self.half_type()
            while self.sent < until:
                self.dice.choices([self.click, self.click_header, self.drag, self.key, self.wheel],
                                  [12, 1, 8, 24, 2])[0]()
            if self.dice.random() < 0.15:
                self.game.wait(lambda: obeys_rules(self.game), "a position that obeys the rules")
            self.dice.choices([self.open, self.visit, self.key], [2, 3, 3])[0]()


class MonkeyTest(unittest.TestCase):
    def test_sandboxes_confine_writing(self):
        inside = get_desktop().directory / "written"
        for sandbox in sandboxes():
            with tempfile.TemporaryDirectory() as outside:
                subprocess.run([*sandbox, "touch", inside, f"{outside}/file"], capture_output=True)
                self.assertEqual(os.listdir(outside), [])
                inside.unlink()

    def test_survives(self):
        dice = random.Random(SEED)
        home = make_home(animations=True)
        with open(home / ".config/gtk-4.0/settings.ini", "a", encoding="utf-8") as settings:
            settings.write("gtk-decoration-layout=:\n")
        for name, text in LEVELS.items():
            (home / f"{name}.mosaic").write_text(text, encoding="utf-8")
        Image.radial_gradient("L").save(home / "photo.png")

        sent = 0
        while sent < EVENTS:
            with SandboxedGame(home) as game:
                monkey = Monkey(game, dice)
                if sent == 0:
                    monkey.tour_fields()
                monkey.play(monkey.sent + min(EVENTS - sent, EVENTS_IN_LIFE))
                sent += monkey.sent
                game.open(home / "endless.mosaic")
                game.wait(lambda: "endless" in game.windows[0].name, "the endless level")
                game.key("h")
                game.quit()
                self.assertEqual(WARNING.findall(game.process.output), [])
        self.assertEqual(list(home.rglob("*.damaged")), [])
