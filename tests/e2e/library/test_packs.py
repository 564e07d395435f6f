# SPDX-License-Identifier: GPL-3.0-or-later
"""A pack's way from its maker to another player."""

import json
import re

from harness.case import GameCase
from harness.game import window_size
from harness.levels import TINY_SOLUTION, tiny

PLAN = ("New Levels", "Smallest Size", "Largest Size")


def titles(text):
    return [level["title"] for level in json.loads(text)["levels"]]


def kept_titles(game):
    return [titles(path.read_text()) for path in game.data.glob("packs/*.mosaic")]


def choose_item(game, menu, key):
    game.press_button(menu)
    game.find(re.compile("Print…"))
    game.key(key)


class Packs(GameCase):
    def test_make_share_and_play(self):
        game = self.start(tiny(), settings=window_size(360, 640))
        game.press_button("Back")
        button = game.button("My Levels")
        self.assertEqual(list(game.nodes("Maximize")), [], "the title needs the room")
        button.activate()
        game.find(re.compile("^Tiny."))
        game.press_button("New Pack or Mural")
        game.find(re.compile("New Mural…"))
        game.key("c")
        game.find("New Levels", "label")
        game.key("Return")
        game.find("Give it a title first", "label")
        game.write("Week 1")
        game.expect_gone("Give it a title first")
        for name, typed, plan in (("Largest Size", "5", ["12", "5", "5"]),
                                  ("Largest Size", "1", ["12", "5", "5"]),
                                  ("Smallest Size", "", ["12", "5", "5"]),
                                  ("New Levels", "", ["12", "5", "5"]),
                                  ("New Levels", "abc", ["12", "5", "5"]),
                                  ("New Levels", "0", ["0", "5", "5"])):
            game.type_over(game.field(name), typed)
            game.key("Tab")
            game.expect(lambda: [game.field(each).text for each in PLAN], plan)
        game.type_over(game.field("New Levels"), "501")
        game.key("Return")
        game.click(game.button("Create"))
        game.find("From 0 to 500", "label")
        game.type_over(game.field("New Levels"), "12")
        game.expect_gone("From 0 to 500")
        game.key("Return")
        game.find("0 of 12 solved", "label")
        game.expect_closed("New Levels")

        game.press_button("Back")
        game.wait(game.cards, "the card")
        game.press_button("Select Levels")
        game.find("0 selected", "label")
        game.key("Escape")
        game.expect_gone("0 selected")
        game.press_button("Select Levels")
        game.click(game.find(re.compile("^Tiny.")))
        game.find("1 selected", "label")
        game.open_menu("a")
        for key in ("Down", "Return"):
            game.key(key)
        game.find("1 level added to “Week 1”", "label")
        game.activate("Packs")
        game.press_button(re.compile("^Week 1, 0 of 13"))

        game.find("0 of 13 solved", "label")
        first, second = game.cards()[:2]
        game.drag(*(game.rect(game.find(name)).center for name in (first, second)))
        game.expect(lambda: game.cards()[:2], [second, first])
        game.key("ctrl+z")
        game.expect(lambda: game.cards()[:2], [first, second])
        for key in ("End", "ctrl+shift+Left", "ctrl+shift+Left", "F2"):
            game.key(key)
        game.find("Rename Level")
        game.write("Wee")
        game.key("Return")
        game.expect(lambda: [each[-3] for each in kept_titles(game)], ["Wee"])
        game.expect_closed("Rename Level")
        game.find("Renamed to “Wee”", "label")
        choose_item(game, "Pack Menu", "x")
        game.find(re.compile(r"\bSave$"), "push button")
        game.expect(lambda: game.focused_entry().text, "Week 1.mosaic")
        exported = game.home / "Week 1.mosaic"
        game.save_file(exported)
        game.find("Saved “Week 1.mosaic”", "label")
        game.quit()

        game = self.start(tiny())
        game.key("ctrl+o")
        game.choose_file(exported)
        game.find("0 of 13 solved", "label")
        game.key("ctrl+f")
        game.write("wee")
        game.wait(lambda: len(game.cards()) == 1, "one card")
        game.click(game.find(re.compile("^Wee .")))
        game.expect_level("Wee")
        game.place(*TINY_SOLUTION)
        game.activate("Next Level")
        game.expect_level(titles(exported.read_text())[-2])
        game.press_button("Back")
        game.find("1 of 13 solved", "label")

        pack = json.loads(exported.read_text())
        newer = game.home / "newer.mosaic"
        newer.write_text(json.dumps(pack | {"levels": pack["levels"][-3:]}))
        game.key("ctrl+o")
        game.choose_file(newer)
        game.find("1 of 3 solved", "label")
        game.click(game.find("“Week 1” updated", "label"))
        game.key("ctrl+z")
        game.find("1 of 13 solved", "label")

        for key in ("ctrl+f", "Tab", "Tab", "Tab", "ctrl+a", "Escape", "ctrl+a", "Return"):
            game.key(key)
        game.find("12 selected", "label")
        game.key("Delete")
        game.find("12 levels removed", "label")
        game.key("ctrl+z")
        game.find("1 of 13 solved", "label")

        choose_item(game, "Pack Menu", "r")
        game.find("No Packs Yet", "label")
        game.expect(lambda: kept_titles(game), [])
        game.key("ctrl+z")
        game.button(re.compile("^Week 1, 1 of 13"))
        game.expect(lambda: kept_titles(game), [titles(exported.read_text())])
