# SPDX-License-Identifier: GPL-3.0-or-later
"""From an image that is dropped or pasted to a mural in My Levels."""

import json
import random
import re

from harness.case import GameCase
from harness.game import Game
from harness.levels import tiny
from harness.remote import Remote
from PIL import Image

CROPPER = re.compile("^The image, with the part")
BLUE = "#2b5fb4"


def kept(game):
    """The title, the number of panels and the colours of each mural on disk."""
    murals = [json.loads(path.read_text()) for path in game.data.glob("packs/*.mosaic")]
    return sorted((mural["title"], len(mural["levels"]),
                   {colour for panel in mural["levels"] for colour in panel["palette"].values()})
                  for mural in murals)


def save_flag(path):
    """Noise on the left, and blue on the right."""
    image = Image.new("RGB", (300, 200), BLUE)
    image.paste(Image.frombytes("L", (21, 28), random.Random(1).randbytes(21 * 28))
                .resize((150, 200), Image.Resampling.NEAREST))
    image.save(path)
    return path


class RemoteGame(Remote, Game):
    pass


class Photo(GameCase):
    def take_focus(self, game, source):
        """A click does not move the focus on this desktop, nor does a dialog inside the window."""
        source.close()
        game.wait(lambda: any(node.has_state("focused") for node in game.focusable()), "the focus")

    def make_smallest(self, game):
        game.tab_to(re.compile("^Size$"))
        game.key("Home")
        game.find("2 panels", "label")
        game.key("alt+r")
        game.expect_closed(CROPPER)

    def test_dropped_image(self):
        game = self.start(tiny())
        source = self.start_other_window(save_flag(game.home / "Sea & <sky>.png"))
        source.drag(source.rect(source.find("File", "label")).center, game.board_point(0, 0))
        game.find("24 panels", "label")
        self.take_focus(game, source)

        box = game.rect(game.find(CROPPER))
        game.click(box.center)
        for key in ["plus"] * 12 + ["Right"] * 20:
            game.key(key)
        self.make_smallest(game)
        game.expect(lambda: kept(game), [("Sea & <sky>", 2, {BLUE})])
        game.wait(lambda: "Sea & <sky>" in game.title, "the mural to be shown")

    def test_pasted_image_is_too_much_for_one_level(self):
        game = self.adopt(RemoteGame(tiny()))
        game.key("ctrl+e")
        game.find("Make Puzzle", "label")
        source = self.start_other_window("--png", save_flag(game.home / "flag.png"))
        source.click(source.find("File", "label"))
        game.click(game.find("New Level", "label"))
        game.activate("paste")
        game.find(CROPPER)
        self.take_focus(game, source)

        # A drag that moves nothing must not count later, and a crop survives the change of dialog.
        middle = game.rect(game.find(CROPPER)).center
        game.drag(middle, middle.shifted(-150, 0))
        game.type_over(game.field("Columns"), "99")
        game.click(game.button("Import"))
        game.find("From 4 to 24", "label")
        game.type_over(game.field("Columns"), "4")
        game.key("Tab")
        game.drag(middle, middle.shifted(90, 0))
        game.expect_gone("Make a Mural Instead")
        game.drag(middle, middle.shifted(-90, 0))
        game.find("Make a Mural Instead")
        game.key("alt+m")
        game.find("18 panels", "label")

        game.key("BackSpace")
        game.key("Return")
        game.find("Give it a title first", "label")
        game.write("Strip")
        game.expect_gone("Give it a title first")
        self.make_smallest(game)
        game.expect(lambda: [(title, BLUE in colours, len(colours) > 2)
                             for title, _, colours in kept(game)], [("Strip", True, True)])
