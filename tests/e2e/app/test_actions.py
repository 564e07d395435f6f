# SPDX-License-Identifier: GPL-3.0-or-later
"""Every action of the first release answers on the bus, and is enabled on the same pages."""

from harness.case import GameCase
from harness.game import Game
from harness.levels import tiny
from harness.remote import Remote

ALWAYS = {"back", "copy-result", "create", "how-to-play", "new-game", "next-level", "open", "paste",
          "play", "play-daily", "play-twist", "preferences", "race", "remove-level", "search",
          "shortcuts", "show-calendar", "show-gallery",
          "show-chapter", "show-my-levels", "show-shelf", "show-statistics"}
SHARING = {"copy-code", "print"}
PLAYING = SHARING | {"challenge", "edit-copy", "save-image"}
EDITING = {"keep-draft", "clear-draft", "import-image", "save-draft-as"}
PLAYABLE = EDITING | SHARING | {"test-draft"}
RELEASED = ALWAYS | PLAYING | PLAYABLE | {"copy-invitation", "end-round", "end-test"}
PARAMETERS = {"play": "s", "play-daily": "(uu)", "remove-level": "s", "show-chapter": "u",
              "show-shelf": "s", "play-twist": "u"}


class RemoteGame(Remote, Game):
    pass


class Actions(GameCase):
    def test_released_actions(self):
        game = self.adopt(RemoteGame(tiny(), env={"MOSAIC_GRID_RACE_ADDRESS": "127.0.0.1"}))

        def expect(enabled):
            game.expect(lambda: {name for name, (on, _) in game.describe_actions().items()
                                 if on and name in RELEASED}, ALWAYS | enabled)

        actions = game.describe_actions()
        self.assertEqual({name: actions[name][1] for name in RELEASED},
                         {name: PARAMETERS.get(name, "") for name in RELEASED})
        expect(PLAYING)

        game.activate("edit-copy")
        game.find("Show the Solution?", "label")
        Game.activate(game, "Edit a Copy")
        expect(PLAYABLE)
        for action, enabled in (
            ("test-draft", PLAYING | {"end-test"}), ("end-test", PLAYABLE),
            ("clear-draft", EDITING), ("show-calendar", set()), ("back", EDITING),
            ("show-statistics", set()), ("back", EDITING), ("show-my-levels", set()),
            ("create", EDITING), ("race", set()),
        ):
            game.activate(action)
            expect(enabled)

        Game.activate(game, "Host a Race")
        expect({"copy-invitation"})
        game.activate("back")
        expect(EDITING)
