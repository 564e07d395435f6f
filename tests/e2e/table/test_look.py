# SPDX-License-Identifier: GPL-3.0-or-later
"""What is on the screen."""

import math
import subprocess

from PIL import ImageStat

from harness.case import GameCase
from harness.game import PROGRAM
from harness.levels import BAR, BLOCK, ELL, Fit, covered, level, tiles, turned, workbench

PALETTE = {"r": (208, 63, 56), "g": (88, 165, 72), "b": (43, 95, 180), "y": (245, 195, 56),
           "w": (246, 239, 223)}
PALETTE_MEMBER = {glaze: "#%02x%02x%02x" % rgb for glaze, rgb in PALETTE.items()}


def crop(game, screen, x, y, radius):
    """The square of the screen around a point of the board. The radius is in cells."""
    corners = (*game.board_point(x - radius, y - radius), *game.board_point(x + radius, y + radius))
    return screen.crop([round(n) for n in corners])


def colour_at(game, screen, x, y, radius=0.35):
    return ImageStat.Stat(crop(game, screen, x, y, radius)).median


def glazes_at(game, cells, x=0, y=0):
    """The glaze that the screen shows on each of the cells, shifted by (x, y), or None."""
    screen = game.desktop.screenshot()
    colours = {cell: colour_at(game, screen, x + cell[0], y + cell[1]) for cell in cells}
    return {cell: next((glaze for glaze, rgb in PALETTE.items() if math.dist(rgb, seen) < 40), None)
            for cell, seen in colours.items()}


def rims_at(game, x, y):
    """Which of green and red show around a cell."""
    pixels = list(crop(game, game.desktop.screenshot(), x, y, 0.55).getdata())
    counts = {"green": sum(g > r + 50 and g > b + 20 for r, g, b in pixels),
              "red": sum(r > g + 90 and r > b + 90 for r, g, b in pixels)}
    return {name for name, count in counts.items() if count > len(pixels) / 100}


class Look(GameCase):
    def test_held_piece_is_under_the_pointer_at_board_scale(self):
        game = self.start(workbench(palette=PALETTE_MEMBER))

        # Between cells, where neither the ghost nor a snapped piece would be.
        game.bring(ELL, 0.55, 1.55, tile=(1, 2))
        game.expect(lambda: glazes_at(game, tiles(ELL), 0.55, 1.55), tiles(ELL))
        game.carry(game.board_point(4.55, 4.55))
        game.expect(lambda: glazes_at(game, tiles(ELL), 3.55, 2.55), tiles(ELL))

        # The board shows through the rest of its bounding box, and it has left no trail.
        screen = game.desktop.screenshot()
        bare = colour_at(game, screen, 0, 5)
        self.assertLess(math.dist(colour_at(game, screen, 5, 2), bare), 20)
        self.assertLess(math.dist(colour_at(game, screen, 1, 2), bare), 20)

    def test_pause_covers_the_board(self):
        game = self.start(workbench(palette=PALETTE_MEMBER))
        game.place(Fit(ELL, 0, 0))
        shown = tiles(ELL)
        game.expect(lambda: glazes_at(game, shown), shown)
        corners = [round(n) for n in (*game.board_point(0, 0), *game.board_point(1, 2))]

        game.press_button("Pause")
        game.expect(lambda: len(set(game.desktop.screenshot().crop(corners).getdata())), 1)
        game.press_button("Resume")
        game.expect(lambda: glazes_at(game, shown), shown)

    def test_ghost_shows_where_the_piece_lands(self):
        game = self.start(workbench())

        def marked_corners():
            screen = game.desktop.screenshot()
            bare = colour_at(game, screen, 0, 0)
            return [cell for cell in ((0, 5), (5, 5))
                    if math.dist(colour_at(game, screen, *cell, radius=0.15), bare) > 20]

        game.bring(BLOCK, 0.9, 3.1)
        game.expect(marked_corners, [(0, 5)])
        game.carry(game.board_point(3.1, 3.1))
        game.expect(marked_corners, [(5, 5)])
        game.drop()
        game.expect_board(Fit(BLOCK, 4, 4))

        # A piece that is only selected has a ghost too, which the wheel turns.
        game.key("ctrl+z")
        piece = game.lay(turned(BAR, -1))
        game.click(piece)
        game.expect_shape(piece, BAR)
        game.carry(game.board_point(2, 5))
        game.expect(marked_corners, [(0, 5)])
        game.carry(game.board_point(5, 3))
        game.desktop.wheel(1)
        game.expect(marked_corners, [(5, 5)])
        game.click(game.board_point(5, 3))
        game.expect_board(Fit(turned(BAR), 5, 1))

    def test_interrupted_animations_end_in_the_right_state(self):
        game = self.start(level(("####",) * 2, [("rr",), ("g", "g"), ("bb", "yy")],
                                palette=PALETTE_MEMBER), animations=True)
        red, green, square = Fit(("rr",), 0, 0), Fit(("g", "g"), 3, 0), Fit(("bb", "yy"), 0, 0)

        def expect_on_screen(*fits):
            game.expect_board(*fits)
            # A bare cell is as good as white.
            game.expect(lambda: glazes_at(game, game.cells),
                        dict.fromkeys(game.cells, "w") | covered(*fits))

        def hurry(*chords):
            for chord in chords:
                game.desktop.key(chord)

        game.place(red, green)
        hurry("ctrl+z", "ctrl+y", "ctrl+r", "ctrl+z")
        expect_on_screen(red, green)

        # A piece is caught as it lands, and the board is covered while it flies home.
        start, middle, end = (game.board_point(x, y) for x, y in ((0, 0), (1, 0), (0, 1)))
        game.flick(start, middle)
        game.flick(middle, end)
        hurry("Delete", "p", "p", "ctrl+z")
        expect_on_screen(Fit(("rr",), 0, 1), green)

        # The win is undone as it begins.
        game.key("ctrl+r")
        game.place(square, green)
        game.bring(("r", "r"), 2, 0)
        game.drop()
        game.expect(lambda: len(game.board()), 8)
        hurry("ctrl+z")
        # The piece that came back may be selected, and would show its ghost under the pointer.
        game.carry(game.board_point(-1, 0))
        expect_on_screen(square, green)
        game.expect(game.is_won, False)

    def test_rims_then_the_picture(self):
        blue, yellow = ("b", "b"), ("y", "y")
        game = self.start(level(("b#", "##"), [blue, yellow], palette=PALETTE_MEMBER))

        game.place(Fit(blue, 1, 0))
        game.expect(lambda: rims_at(game, 1, 1), {"red"})
        game.drag(game.board_point(1, 0), game.board_point(0, 0))
        game.expect(lambda: rims_at(game, 0, 1), {"green"})

        game.place(Fit(yellow, 1, 0))
        game.expect(lambda: rims_at(game, 0, 1), set())
        game.expect(lambda: glazes_at(game, game.cells), tiles(("by", "by")))

        # A level that is opened solved has no win to play backwards.
        game.press_button("Back")
        game.find("Chapters", "label")
        subprocess.run([PROGRAM, game.home / "level.mosaic"], env=game.env, check=True)
        game.press_button("Play Again")
        game.expect_level("")
        game.place(Fit(blue, 1, 0))
        game.expect(lambda: rims_at(game, 1, 1), {"red"})

    def test_plain_pieces_differ_in_colour(self):
        game = self.start(level(("###", "###"), [("#", "#")] * 3))
        game.place(Fit(("#", "#"), 0, 0), Fit(("#", "#"), 1, 0))

        def contrast():
            screen = game.desktop.screenshot()
            colours = [colour_at(game, screen, x, 1) for x in range(3)]
            return min(math.dist(colours[i], colours[i - 1]) for i in range(3))

        game.wait(lambda: contrast() > 50, "two pieces and an empty cell that look different")
