# SPDX-License-Identifier: GPL-3.0-or-later
"""From a blank board or a photo to a level in a friend's hands."""

import json
import re

from harness.case import GameCase
from harness.desktop import Point
from harness.levels import Fit, turned, workbench
from PIL import Image, ImageColor

CELL = re.compile(r"^Row (\d+), column (\d+), (.*)")


def open_editor(game):
    game.key("ctrl+e")
    game.find("Make Puzzle", "label")


def cells(game):
    """What each cell is called after its place, by (x, y)."""
    return {(int(column) - 1, int(row) - 1): rest for node in game.nodes(CELL)
            for row, column, rest in CELL.findall(node.name)}


def picture(game):
    """The rows of the picture, in the first letters of the glazes' names."""
    named = cells(game)
    width, height = max(named)
    return ["".join(named[x, y][0] for x in range(width + 1)) for y in range(height + 1)]


def point(game, x, y):
    return game.rect(game.find(re.compile(f"^Row {y + 1}, column {x + 1},"))).center


def keys(game, chords):
    for chord in chords.split():
        game.key(chord)


def solution_of(level):
    for entry in level["solution"]:
        shape = tuple(level["pieces"][entry["piece"]]["shape"])
        yield Fit(turned(shape, entry["turns"]), entry["x"], entry["y"])


class Editor(GameCase):
    def test_marks_by_pointer_and_keys(self):
        author = self.start(workbench())
        open_editor(author)
        author.drag(point(author, 0, 0), point(author, 5, 0))
        author.key("4")
        author.drag(point(author, 0, 0), point(author, 2, 0))
        author.drag(point(author, 3, 0), point(author, 5, 0))

        author.key("8")
        (left, top), (right, _) = point(author, 2, 0), point(author, 3, 0)
        author.click(Point(left + 0.4 * (right - left), top))
        author.expect(lambda: "seam" in cells(author)[3, 0].lower(), True)
        keys(author, "shift+Left")
        author.expect(lambda: "join" in cells(author)[1, 0].lower(), True)

        keys(author, "8 8 Return 8 shift+Down")
        author.expect(lambda: "fixed" in cells(author)[0, 0], True)
        author.click(author.rect(author.find("Remove Spare Piece 1")).center)
        author.expect_closed("Remove Spare Piece 1")

        author.activate("Remove All Rules")
        author.expect(lambda: cells(author)[2, 0], "red, piece 1")

    def test_paint_make_share_and_solve(self):
        author = self.start(workbench())
        open_editor(author)

        # A picture with a plain cell is refused, with the reason.
        keys(author, "x Return ctrl+m")
        author.find(re.compile("needs a glaze"), "label")
        author.activate("Close")
        author.expect_closed(re.compile("needs a glaze"))
        keys(author, "ctrl+z r")

        author.drag(point(author, 0, 2), point(author, 5, 2))
        author.drag(point(author, 1, 3), point(author, 1, 5))
        keys(author, "b 2")
        author.click(point(author, 0, 0))
        keys(author, "y 1")
        author.drag(point(author, 4, 0), point(author, 4, 1))
        painted = ["bbbbyb", "bbbbyb", "rrrrrr", "wrwwww", "wrwwww", "wrwwww"]
        author.expect(lambda: picture(author), painted)

        author.activate("Make Puzzle")
        author.find("One solution · Medium", "label")
        author.key("ctrl+t")
        author.expect_level("Untitled")
        author.key("alt+Left")
        author.activate("Share")
        author.find(re.compile("copied"), "label")
        author.key("ctrl+s")
        saved = author.wait(lambda: next(
            (path for path in (author.home / ".local/share/mosaic-grid/levels").glob("*.mosaic")
             if "Workbench" not in path.read_text()), None), "the level in My Levels")

        # Profiles share a session bus here, so the friend's window cannot open before this closes.
        code = author.read_clipboard()
        author.close()

        friend = self.start(workbench())
        friend.key("ctrl+f")
        friend.focused_entry().text = code
        keys(friend, "ctrl+a ctrl+x alt+Left ctrl+v")
        friend.expect_level("Untitled")
        friend.place(*solution_of(json.loads(saved.read_text())))
        friend.wait(friend.is_won, "the win")
        board = friend.board()
        self.assertEqual(["".join(board[x, y] for x in range(6)) for y in range(6)], painted)

    def test_cut_by_keyboard_and_resume_after_a_crash(self):
        game = self.start(json.dumps({
            "mosaic": 1, "title": "Rows", "board": ["###", "###"],
            "pieces": [{"shape": ["rgb", "yww"]}]}))
        game.key("F10")
        game.find(re.compile(""), "menu item")
        game.key("e")
        game.find("Show the Solution?")
        game.activate("Edit a Copy")
        game.expect_closed("Show the Solution?")
        game.find("Several solutions", "label")

        keys(game, "5 shift+Right shift+Right")
        game.expect(lambda: [re.search(r"piece \d", name)[0] for name in cells(game).values()],
                    ["piece 1"] * 3 + ["piece 2"] * 3)
        game.find(re.compile("differs in a second solution$"))
        game.activate("Make Unique")
        game.find("One solution · Easy", "label")
        game.key("ctrl+z")
        game.find("Several solutions", "label")
        game.key("ctrl+shift+z")
        game.find("One solution · Easy", "label")
        before = cells(game)

        draft = game.wait(lambda: next(game.data.glob("drafts/*.json"), None), "the draft")
        n_clues = sum("clue" in name for name in before.values())
        game.expect(lambda: sum(n % 2 for n in json.loads(draft.read_text())["cells"]), n_clues)
        game.kill()

        again = self.start(workbench(), home=game.home)
        open_editor(again)
        again.find("Rows", "label")
        again.find("One solution · Easy", "label")
        self.assertEqual(cells(again), before)

    def test_leaving_and_opening(self):
        game = self.start(workbench())
        open_editor(game)
        game.click(point(game, 1, 0))

        # Leaving the page is not a way to confirm.
        game.type_over(game.field("Columns"), "1")
        game.press_button("Back")
        game.expect_gone("Make Puzzle")
        open_editor(game)
        game.key("ctrl+s")
        game.find(re.compile("^Not a level yet"), "label")
        self.assertEqual(picture(game)[0], "wrwwww")

        # The file of an unsolved level shows its solution.
        game.key("ctrl+o")
        game.choose_file(next((game.data / "levels").glob("*.mosaic")))
        game.press_button("Edit a Copy")
        game.wait(lambda: any('"hints"' in path.read_text()
                              for path in (game.data / "progress").glob("*.json")), "the help")

    def test_size_fields(self):
        game = self.start(workbench())
        open_editor(game)
        columns = game.field("Columns")

        def expect_top_row(row):
            game.expect(lambda: picture(game)[0], row)

        # A click paints the cell that it was aimed at, and then the field takes its text.
        game.type_over(columns, "8")
        game.click(point(game, 5, 0))
        expect_top_row("wwwwwrww")
        for x, nonsense in enumerate(("", "86")):
            game.type_over(columns, nonsense)
            game.click(point(game, x, 0))
        expect_top_row("rrwwwrww")

        # Undo takes back the typing, then the draft's own steps.
        game.type_over(columns, "3")
        keys(game, "ctrl+z Up")
        expect_top_row("rrwwwrwww")
        keys(game, "ctrl+z ctrl+z")
        expect_top_row("rwwwwrww")
        game.click(point(game, 2, 0))
        expect_top_row("rwrwwrww")

        game.type_over(columns, "1")
        game.key("Tab")
        expect_top_row("r")
        game.type_over(columns, "7")
        game.key("Return")
        expect_top_row("rwrwwrw")

        game.click(game.find("Details", "label"))
        game.find("Author", "label")
        game.click(game.find(re.compile(""), "text"))
        game.write("Hal")
        game.find("Hal", "label")
        keys(game, "ctrl+z ctrl+z")
        expect_top_row("r")
        keys(game, "ctrl+y ctrl+y")
        game.find("Hal", "label")
        game.write("o")
        game.find("Halo", "label")

        game.key("ctrl+n")
        game.find("Start", "label")
        game.type_over(game.field("Rows"), "")
        game.type_over(game.field("Columns"), "4")
        game.key("alt+s")
        game.wait(lambda: not game.title.startswith("Create –"), "the new game")
        game.expect_level("")
        self.assertEqual(max(game.cells), (3, 5))

    def test_photo(self):
        game = self.start(workbench())
        open_editor(game)

        # It is stored on its side, with a tag that says so.
        rows = ["bbbbbbbyyb"] * 2 + ["bbbbbbbbbb", "bbggbbbbbb", "bggggbbrrb", "ggggggbrrg"]
        rows += ["gggggggrrg", "ggyggggggg", "gggggyggrg", "grgggggggg"]
        colours = {"b": "#2b5fb4", "y": "#f5c338", "g": "#58a548", "r": "#d03f38"}
        image = Image.new("RGB", (10, 10))
        image.putdata([ImageColor.getrgb(colours[glaze]) for glaze in "".join(rows)])
        exif = Image.Exif()
        exif[0x0112] = 6
        image.rotate(90).resize((2000, 2000), Image.Resampling.NEAREST).save(
            game.home / "photo.jpg", exif=exif)

        game.key("ctrl+i")
        game.choose_file(game.home / "photo.jpg")
        game.activate("Import")
        game.expect(lambda: picture(game), rows)
        game.wait(lambda: any(node.has_state("focused") for node in game.nodes(CELL)), "the focus")
        game.activate("Make Puzzle")
        game.find("One solution · Medium", "label")
