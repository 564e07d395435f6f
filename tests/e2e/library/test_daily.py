# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily challenge, its calendar and the statistics."""

import re
from datetime import datetime, timedelta, timezone

from harness.app import make_home
from harness.case import GameCase
from harness.game import DATA_FOLDER, SETTINGS_GROUP, window_size

# A zone in which it is about noon, so that no test meets midnight.
OFFSET = 12 - datetime.now(timezone.utc).hour
TODAY = datetime.now(timezone(timedelta(hours=OFFSET))).date()


def day(days_ago):
    return TODAY - timedelta(days=days_ago)


def named(date, results=""):
    return f"{date:%A, %B} {date.day}, {date.year}{results}"


def bottom(node):
    return node.extents.y + node.extents.height


class Daily(GameCase):
    def start_at_home(self):
        home = make_home(f"{SETTINGS_GROUP}\n{window_size(940, 600)}\n")
        (home / DATA_FOLDER).mkdir(parents=True)
        return self.start(home=home, env={"TZ": f"NOON{-OFFSET:+}"})

    def expect_focus(self, game, date):
        game.wait(lambda: any(node.has_state("focused") for node in game.nodes(named(date))),
                  f"the focus on {date}")

    def test_choose_a_day_by_keyboard(self):
        game = self.start_at_home()
        game.button("Calendar").activate()
        game.find(named(TODAY))
        game.tab_to(named(TODAY))

        for keys, days_ago in (("Left Up", 8), ("Home Right", 0), ("Up Up Up Up Up Right", 34)):
            for key in keys.split():
                game.key(key)
            self.expect_focus(game, day(days_ago))

        game.tab_to("Easy daily level")
        game.key("Return")
        game.wait(lambda: f"Daily {day(34)}" in game.windows[0].name, "that day's level")

    def test_a_win_shows_everywhere(self):
        game = self.start_at_home()
        game.press_button("Easy daily level")
        game.expect_level(f"Daily {TODAY}")
        game.solve_by_hints()

        game.find("1-day streak")
        last = panel = game.button("Play Again")
        while panel.role != "scroll pane":
            panel = panel.parent
        game.wait(lambda: bottom(last) <= bottom(panel), "the whole panel to show")
        game.press_button("Copy Result")
        game.press_button("Next: Medium")
        game.find(re.compile(" · Medium$"), "label")
        game.press_button("Back")
        game.press_button(re.compile("^Daily twist: "))
        game.find(re.compile("^Twist · "), "label")
        game.press_button("Back")
        game.find(re.compile("^Easy daily level, solved in"))
        game.find("1-day streak")

        game.button("Calendar").activate()
        game.find(named(TODAY, ", Easy solved"))
        game.find("Current Streak: 1 day")

        game.press_button("Back")
        game.press_button("Gallery")
        game.find("1 mosaic")
        game.tab_to(f"Daily {TODAY}")
        game.key("Return")
        game.find("Play Again")
        game.press_button("Back")
        game.find("1 mosaic")

        game.press_button("Back")
        game.press_button("Statistics")
        game.find("Level Solved: 1")
        game.find("Solve a daily level without hints to set a time")

        game.key("ctrl+f")
        game.find("All Levels")
        entry = game.tab_to(re.compile("^Search"))
        game.key("ctrl+v")
        self.assertRegex(game.wait(lambda: entry.text, "the pasted result"),
                         rf"^Mosaic Grid · .* · Easy\s★☆☆ \d+:\d\d · {len(game.pieces)} hints")
