# SPDX-License-Identifier: GPL-3.0-or-later
"""A mural's way from a file to a wallpaper."""

import json
import re
import subprocess

from harness.app import make_home
from harness.case import GameCase
from harness.game import BUILD_DIR, DATA_FOLDER, SOURCE_DIR
from harness.levels import DOMINO, Fit, diptych, tiny
from PIL import Image

FIRST_MURAL = SOURCE_DIR / "data/campaign/levels/murals/home-sweet-home.mosaic"
INTRODUCTION = re.compile("^Each panel of this mural")
RAW_CAPTION = re.compile("^These glazes are raw")


def record_wins(home, pack):
    folder = home / DATA_FOLDER / "progress"
    folder.mkdir(parents=True)
    command = [BUILD_DIR / "src/tool/mosaic-tool", "check", "--json", pack]
    for line in subprocess.check_output(command).splitlines():
        record = {"progress": 1, "id": json.loads(line)["id"], "best-stars": 3, "best-score": 500,
                  "best-time": 60000, "solved-day": 739000}
        (folder / f"{record['id']}.json").write_text(json.dumps(record))


class Mural(GameCase):
    def test_to_the_finale(self):
        game = self.start(tiny())
        mural = json.loads(diptych())
        mural["levels"][1]["palette"] = {"b": "#101040", "y": "#181838"}
        (game.home / "mural.mosaic").write_text(json.dumps(mural))
        game.key("ctrl+o")
        game.choose_file(game.home / "mural.mosaic")
        game.find("Panel 2, bare")
        game.find(INTRODUCTION, "label")
        game.tab_to("Panel 1, bare")
        game.key("Right")
        game.key("Return")
        game.expect_level("Panel 2")
        game.find(RAW_CAPTION, "label")
        game.place(Fit(("b", "y"), 0, 0))
        game.press_button("Back")
        game.find("Panel 2, started")
        game.quit()

        # Nothing but the panel tells this game where its win is to lead.
        game = self.start(home=game.home, animations=True)
        game.find("Panel 2", "label")
        game.activate("Continue")
        game.expect_level("Panel 2")
        game.bring(("b", "y"), 1, 0)
        game.drop()
        game.find("1 of 2 solved", "label")
        game.find(re.compile(r"^Panel 2: \d+ points in"), "label")
        game.find(re.compile("^Panel 2, solved"))
        game.expect_gone(INTRODUCTION)

        game.click(game.find("Panel 1, bare"))
        game.expect_level("Panel 1")
        game.place(Fit(DOMINO, 0, 0), Fit(DOMINO, 1, 0))
        game.find("Mural Complete", "label")
        game.find("6 of 6 stars")

        game.key("Return")
        game.save_file(game.home / "wall.png")
        toast = game.rect(game.find("Saved “wall.png”", "label"))
        button = game.rect(game.button("Save Image…"))
        self.assertLessEqual(button.y + button.height, toast.center.y)
        with Image.open(game.home / "wall.png") as image:
            self.assertEqual(image.size, (3840, 1920))
            left, right = (image.getpixel((x, 480))[:3] for x in (480, 3360))
        self.assertEqual([left.index(max(left)), right.index(max(right))], [1, 2], "green, blue")

        game.press_button("Back")
        game.activate("Gallery")
        game.click(game.find("Diptych", "label"))
        game.find("Mural Complete", "label")

    def test_enter_leads_on_through_the_campaign(self):
        home = make_home()
        record_wins(home, FIRST_MURAL)
        game = self.start(home=home)
        game.activate("Gallery")
        game.click(game.find("Home Sweet Home", "label"))
        game.find("Mural Complete", "label")
        game.key("Return")
        game.find(re.compile("^Foundations"), "label")
        game.button("Hint")
