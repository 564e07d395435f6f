# SPDX-License-Identifier: GPL-3.0-or-later
"""The timer counts play, and nothing else."""

import re
import time

from harness.case import GameCase
from harness.levels import ELL, Fit, workbench

# How long the player stays away, and how far the label can be behind the timer, in seconds.
ABSENCE = 3.5
ROUNDING = 2

COVER = "The game goes on when you come back to it"


class Timer(GameCase):
    def test_stops_for_a_pause_or_another_window_but_not_for_a_drag(self):
        game = self.start(workbench())
        label = game.find(re.compile(r"^\d+:\d\d$"), "label")

        def seconds():
            minutes, rest = map(int, label.name.split(":"))
            return 60 * minutes + rest

        def expect_absence_uncounted(come_back):
            before = seconds()
            time.sleep(ABSENCE)
            returned = time.monotonic()
            come_back()
            game.wait(lambda: seconds() > before, "the timer to go on")
            self.assertLessEqual(seconds() - before, time.monotonic() - returned + ROUNDING)

        game.bring(ELL, 1, 1)
        lifted = seconds()
        game.wait(lambda: seconds() >= lifted + ROUNDING, "the timer to run during a drag")
        self.assertFalse(any(game.nodes(COVER)))
        game.drop()
        game.expect_board(Fit(ELL, 1, 1))

        game.press_button("Pause")
        game.button("Resume")
        game.expect_gone("Board")
        game.key("ctrl+z")
        expect_absence_uncounted(lambda: game.key("p"))
        game.expect_board(Fit(ELL, 1, 1))

        other = self.start_other_window(game.home / "level.mosaic")
        game.expect(lambda: game.windows[0].has_state("active"), False)
        game.find(COVER, "label")
        expect_absence_uncounted(other.close)
        game.expect_gone(COVER)
