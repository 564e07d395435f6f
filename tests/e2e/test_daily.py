# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily challenge, its calendar and the statistics."""

import re
from datetime import datetime, timedelta, timezone

from harness.app import App, make_home
from harness.case import GameCase
from harness.game import BUILD_DIR, PROGRAM

# A zone in which it is about noon, so that no test meets midnight.
OFFSET = 12 - datetime.now(timezone.utc).hour
TODAY = datetime.now(timezone(timedelta(hours=OFFSET))).date()


def day(days_ago):
    return TODAY - timedelta(days=days_ago)


def named(date, results=""):
    return f"{date:%A, %B} {date.day}, {date.year}{results}"


class Daily(GameCase):
    def start_at_home(self):
        home = make_home()
        (home / ".local/share/mosaic-grid").mkdir(parents=True)
        env = {"GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data"), "TZ": f"NOON{-OFFSET:+}"}
        return self.adopt(App([PROGRAM], home, env))

    def press(self, app, name):
        app.find(name, "push button").accessible.do_action(0)

    def expect_focus(self, app, date):
        app.wait(lambda: any(node.has_state("focused") for node in app.nodes(named(date))),
                 f"the focus on {date}")

    def test_choose_a_day_by_keyboard(self):
        app = self.start_at_home()
        self.press(app, "Calendar")
        today = app.find(named(TODAY))
        app.wait(lambda: today.has_state("focused") or app.key("Tab"), "Tab to reach today")

        for keys, days_ago in (("Left Up", 8), ("Home Right", 0), ("Up Up Up Up Up Right", 34)):
            for key in keys.split():
                app.key(key)
            self.expect_focus(app, day(days_ago))

        app.key("Tab")
        app.key("Return")
        app.wait(lambda: f"Daily {day(34)}" in app.windows[0].name, "that day's level")

    def test_a_win_shows_everywhere(self):
        app = self.start_at_home()
        self.press(app, "Easy daily level")
        app.wait(lambda: f"Daily {TODAY}" in app.windows[0].name, "today's level")

        def hint_until_won():
            for _ in range(12):
                app.key("h")
            return next(app.nodes("Copy Result"), None)

        app.wait(hint_until_won, "the win")
        self.press(app, "Back")
        app.find(re.compile("^Easy daily level, solved in"))
        app.find("1-day streak")

        self.press(app, "Calendar")
        app.find(named(TODAY, ", Easy solved"))
        app.find("Current Streak: 1 day")

        self.press(app, "Back")
        self.press(app, "Statistics")
        app.find("Levels Solved: 1")
