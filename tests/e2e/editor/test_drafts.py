# SPDX-License-Identifier: GPL-3.0-or-later
"""No drawing is replaced, and a draft keeps one level up to date."""

import json
import re

from harness.app import App, make_home
from harness.case import GameCase
from harness.game import BUILD_DIR, PROGRAM
from harness.levels import TINY_SOLUTION, tiny
from PIL import Image
from editor.test_editor import keys, open_editor, picture, point

PAINTED = ["wwwwww"] * 2 + ["rrrrrr"] + ["wwwwww"] * 3


def choose(game, mnemonic):
    """Chooses an item of the main menu."""
    game.key("F10")
    game.find(re.compile(""), "menu item")
    game.key(mnemonic)


def answer(game, heading, label):
    game.find(heading)
    game.activate(label)
    game.expect_closed(heading)


def cards(game):
    return [node.name for node in game.nodes(re.compile(r" \d+×\d+$"))]


def read_all(game, pattern):
    return [json.loads(path.read_text()) for path in game.data.glob(pattern)]


class Drafts(GameCase):
    def test_a_copy_leaves_the_drawing(self):
        game = self.start(tiny())
        open_editor(game)
        game.drag(point(game, 0, 2), point(game, 5, 2))
        game.expect(lambda: picture(game), PAINTED)
        game.quit()

        game = self.start(tiny(), home=game.home)
        game.place(TINY_SOLUTION[0])
        choose(game, "e")
        answer(game, "Show the Solution?", "Edit a Copy")
        game.find("One solution · Easy", "label")
        game.expect(lambda: [save["hints"] for save in read_all(game, "progress/*.json")], [3])

        game.press_button("Drafts")
        game.expect(lambda: cards(game), ["Tiny 3×2", "Untitled 6×6"])
        game.click(game.button("Remove"))
        game.expect(lambda: cards(game), ["Untitled 6×6"])
        game.tab_to("Untitled 6×6")
        game.key("Delete")
        game.find("No Drafts", "label")
        game.activate("Undo")
        game.key("ctrl+z")
        game.expect(lambda: cards(game), ["Tiny 3×2", "Untitled 6×6"])
        game.click(game.find("Untitled 6×6"))
        game.expect(lambda: picture(game), PAINTED)

        game.press_button("Drafts")
        game.expect(lambda: len(cards(game)), 2)
        game.key("Return")
        game.find("One solution · Easy", "label")

        choose(game, "n")
        game.expect(lambda: picture(game), ["wwwwww"] * 6)
        game.quit()
        self.assertEqual(len(read_all(game, "drafts/*.json")), 2)

    def test_back_from_test_play_and_save_again(self):
        game = self.start(tiny())
        choose(game, "e")
        answer(game, "Show the Solution?", "Edit a Copy")
        game.find("One solution · Easy", "label")

        # The editor was reached from a game, whose page test play uses too.
        game.key("ctrl+t")
        game.expect_level("Tiny")
        game.key("alt+Left")
        game.find("Make Puzzle", "label")
        keys(game, "k Return ctrl+s")
        game.find("Saved to My Levels", "label")
        game.key("alt+Left")
        game.activate("My Levels")
        game.expect(lambda: len(game.cards()), 1)
        game.click(game.find(game.cards()[0]))
        game.expect_level("Tiny")
        game.take_hint()

        open_editor(game)
        before = set(game.data.glob("levels/*.mosaic"))
        keys(game, "o Return ctrl+s")
        answer(game, "Replace the Played Version?", "Replace")
        game.expect(lambda: len(before ^ set(game.data.glob("levels/*.mosaic"))), 2)

    def test_image_on_the_command_line(self):
        home = make_home()
        Image.new("RGB", (40, 40), "#2b5fb4").save(home / "sea.png")
        game = self.adopt(App([PROGRAM, "sea.png"], home,
                              {"GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data")}))
        game.activate("Import")
        game.expect(lambda: set("".join(picture(game))), {"b"})
