# SPDX-License-Identifier: GPL-3.0-or-later
"""A level and a challenge go from one player to another; a finished mosaic goes to a file."""

import re
import subprocess
import zlib

from harness.case import GameCase
from harness.game import BUILD_DIR, PROGRAM
from harness.levels import DOMINO, Fit, level, workbench
from harness.waiting import wait_for
from PIL import Image

TOOL = BUILD_DIR / "src/tool/mosaic-tool"
PAIR = level(("g#", "#r"), [DOMINO, DOMINO], title="Pair")


def encode(text):
    return subprocess.run([TOOL, "encode", "-"], input=text, text=True, check=True,
                          capture_output=True).stdout.strip()


def follow(game, link):
    subprocess.run([PROGRAM, link], env=game.env, check=True)


def count_pages(path):
    """Newer Cairos keep the pages' objects in compressed streams."""
    pdf = path.read_bytes()
    for match in re.finditer(rb"/Type /ObjStm.*?stream\n", pdf, re.DOTALL):
        pdf += zlib.decompressobj().decompress(pdf[match.end():])
    return len(re.findall(rb"/Type /Page\b", pdf))


def win(game):
    game.place(Fit(DOMINO, 0, 0), Fit(DOMINO, 1, 0))
    game.wait(game.is_won, "the win")


class Share(GameCase):
    def test_challenge(self):
        sender = self.start(PAIR)
        sender.key("h")
        sender.find("Why?", "label")
        win(sender)
        self.assertFalse(any(sender.nodes(re.compile("Your Friend"), "label")))

        sender.find("Save Image", "push button").activate()
        sender.save_file(sender.home / "pair.png")
        sender.find("Saved “pair.png”", "label")
        with Image.open(sender.home / "pair.png") as image:
            quarter = image.width // 4
            top, bottom = (image.getpixel((quarter, n * quarter)) for n in (1, 3))
        self.assertGreater(top[1], top[0], "green is at the top")
        self.assertGreater(bottom[0], bottom[1], "red is at the bottom")

        sender.activate("Challenge a Friend")
        sender.find(re.compile("^Challenge copied"), "label")
        message = sender.read_clipboard()
        sender.close()

        friend = self.start(workbench())
        follow(friend, re.search(r"mosaic-grid:\w+", message)[0])
        friend.expect_level("Pair")
        result = friend.find(re.compile("result to beat"), "label").name.partition(": ")[2]
        self.assertRegex(result, r"^\d+ points in \d+:\d\d$")
        self.assertIn(result, message)

        # The challenge outlasts a restart, and the sender's hint cost more than the time can.
        friend.desktop.key("ctrl+q")
        wait_for(lambda: friend.process.status == 0, "the game to quit")
        friend = self.start(PAIR, home=friend.home)
        win(friend)
        friend.find("You Beat Your Friend!", "label")
        friend.find(re.compile(f"Friend: {result}$"), "label")
        friend.activate("Play Again")
        friend.expect_board()

    def test_print_without_its_portal(self):
        game = self.start(workbench(), env={"GDK_DEBUG": "portals", "G_DEBUG": ""})
        game.key("ctrl+p")
        game.find("Could Not Print")

    def test_links_codes_and_print(self):
        game = self.start(workbench())
        code = encode(PAIR)

        game.key("ctrl+c")
        game.find("Share code copied", "label")

        follow(game, code[:-4])
        game.find(re.compile("cut short"), "label")
        game.activate("Close")
        game.expect_closed(re.compile("cut short"))
        self.assertIn("Workbench", game.title)

        follow(game, f"{code[:20]}%0A{code[20:]}")
        game.expect_level("Pair")

        game.key("ctrl+v")
        game.expect_level("Workbench")

        # The code of a level that is here already does not replace it.
        follow(game, encode(PAIR.replace("Pair", "Older")))
        game.expect_level("Pair")

        game.key("ctrl+p")
        game.click(game.find("Print to File"))
        game.click(game.find("Ink and Answers"))
        game.click(game.find("Include Answers", "label"))
        button = game.find(re.compile(r"\bPrint$"), "push button")
        game.wait(lambda: button.has_state("sensitive"), "Print to be enabled")
        button.activate()
        game.wait(lambda: any(b"%%EOF" in path.read_bytes() for path in game.home.glob("*.pdf")),
                  "the printed file")
        self.assertEqual(count_pages(next(game.home.glob("*.pdf"))), 2, "a sheet and its answer")

        source = self.start_other_window("--text", f"Try this: {code}!")
        source.drag(source.rect(source.find("File", "label")).center, game.board_point(0, 0))
        game.expect_level("Pair")
