# SPDX-License-Identifier: GPL-3.0-or-later
"""Finding something to play: My Levels and New Game."""

import re

from harness.case import GameCase
from harness.levels import TINY_SOLUTION, tiny, workbench


def expect_cards(game, *beginnings):
    def match():
        cards = sorted(game.cards())
        return len(cards) == len(beginnings) and all(map(str.startswith, cards, beginnings))

    game.wait(match, lambda: f"the cards {beginnings}, not {game.cards()}")


def search(game, words):
    game.key("ctrl+f")
    game.key("ctrl+a")
    game.key("BackSpace")
    game.write(words)


def choose(game, drop_down, option):
    """Picks the option, counted from 0, of the drop-down that is so many Tabs from the search."""
    game.key("ctrl+f")
    for key in ("Tab",) * drop_down + ("space",):
        game.key(key)
    first = game.find(("Any Grade", "All")[drop_down - 1], "label")
    game.wait(lambda: first.extents.width, "the list")
    for key in ("Home",) + ("Down",) * option + ("Return",):
        game.key(key)


class Browser(GameCase):
    def test_my_levels(self):
        game = self.start(tiny("Café Wall"))
        game.place(TINY_SOLUTION[0])
        game.quit()
        (game.home / "level.mosaic").rename(game.home / "moved.mosaic")
        (game.data / "levels/copied.mosaic").write_text(workbench(), encoding="utf-8")
        (game.data / "levels/broken.mosaic").write_text('{"mosaic": 1, "bo', encoding="utf-8")
        wall, copied, broken = "Café Wall", "Workbench", "broken"

        game = self.start(home=game.home)
        game.press_button("My Levels")
        expect_cards(game, wall, copied, broken)
        game.find(re.compile(r"^Café Wall\W+Easy · 3×2\W+1 of 3 placed$"))
        game.click(game.find(re.compile(r"^broken.*Damaged file$")))
        game.find("Could Not Open the Level", "label")
        game.key("Escape")
        game.expect_closed("Could Not Open the Level")

        search(game, "cafe")
        expect_cards(game, wall)
        search(game, "zebra")
        game.find("No Levels Found", "label")
        search(game, "")
        expect_cards(game, wall, copied, broken)

        choose(game, 2, 1)
        expect_cards(game, copied)
        choose(game, 1, 1)
        game.find("No Levels Found", "label")
        choose(game, 2, 2)
        expect_cards(game, wall)

        game.click(game.find(re.compile("^Café Wall.")))
        game.expect_level("Café Wall")
        game.expect_board(TINY_SOLUTION[0])
        game.place(*TINY_SOLUTION[1:])
        game.press_button("Back")
        game.find("No Levels Found", "label")
        choose(game, 2, 3)

        for then in ("ctrl+z", "alt+Left"):
            expect_cards(game, wall)
            game.press_button(re.compile("^Remove$"))
            game.find("“Café Wall” removed", "label")
            game.find("No Levels Found", "label")
            game.click(game.find("“Café Wall” removed", "label"))
            game.key(then)
        game.expect(lambda: sorted(path.stem for path in game.data.glob("[lp]*/*")),
                    ["broken", "copied"])

    def test_new_game(self):
        game = self.start(tiny())

        game.key("ctrl+n")
        game.press_button("Hard")
        game.type_over(game.field("Rows"), "1")
        game.click(game.button("Start"))
        game.find("From 4 to 12", "label")
        for name, key in (("Columns", "Up"), ("Rows", "Down")):
            game.tab_to(re.compile(f"^{name}"))
            game.key(key)
        game.tab_to(re.compile("^Rules"))
        game.key("space")
        game.tab_to(re.compile("^Surprise Me"))
        for key in ("space", "Tab", "space", "Tab", "Tab", "space"):
            game.key(key)
        game.find("Seams · Sizes", "label")
        game.press_button("Start")
        game.wait(lambda: "Tiny" not in game.title, "another level")
        game.expect_level("")
        game.expect_closed("Start")
        self.assertEqual([max(axis) + 1 for axis in zip(*game.cells)], [7, 5])
        game.find(re.compile("Hard"), "label")
        game.take_hint()
        game.expect(lambda: game.progress()[:2], ["1 correct", "0 incorrect"])
        game.wait(
            lambda: any('"seams"' in path.read_text() for path in game.data.rglob("*.mosaic")),
            "a kept level with seams",
        )

        game.press_button("Back")
        game.press_button("My Levels")
        card = game.find(re.compile(r"Hard · 7×5\W+1 of \d+ placed$"))
        game.wait(lambda: card.has_state("focused"), "the first card to have the focus")
        game.key("Delete")
        game.find(re.compile("^“.*” removed$"), "label")
