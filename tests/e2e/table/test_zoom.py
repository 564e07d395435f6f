# SPDX-License-Identifier: GPL-3.0-or-later
"""Zooming and panning a board whose cells are too small."""

import re

from harness.case import GameCase
from harness.game import window_size
from harness.levels import Fit, level

NARROW = window_size(370, 650)
CORNER = ("rr", "r.")
# Three islands, 40 columns from end to end.
STRIP = level(("bb" + "." * 17 + "ggg" + "." * 14 + "yyrr", "." * 36 + "yyr."),
              [CORNER, ("bb",), ("ggg",), ("yy", "yy")], title="Strip")


def side(cell):
    return cell.extents.width


def in_sight(game, cell):
    """Whether the middle of a cell is in the window, whose width the board fills."""
    return 0 < cell.extents.center.x < game.windows[0].extents.width


def expect_at(game, cell, point):
    game.wait(lambda: abs(game.rect(cell).center.x - point.x) < side(cell) / 2,
              lambda: f"{cell.name} at {point}, not {game.rect(cell)}")


class Zoom(GameCase):
    def test_play(self):
        game = self.start(STRIP, settings=NARROW)
        first, middle, last = (game.cells[x, 0] for x in (0, 20, 39))
        fitted = game.rect(first).width
        for chord, cell in (("ctrl+plus", 12), ("ctrl+equal", 16), ("ctrl+KP_Add", 24),
                            ("ctrl+minus", 16), ("ctrl+0", fitted)):
            game.key(chord)
            game.expect(lambda: side(first), cell)

        pointer = game.rect(middle).center
        game.click(pointer)
        game.desktop.set_key("Control_L", True)
        game.desktop.wheel(-5)
        game.desktop.set_key("Control_L", False)
        game.expect(lambda: side(first), round(fitted * 1.25 ** 5))
        expect_at(game, middle, pointer)
        game.desktop.wheel(-12)
        game.wait(lambda: in_sight(game, first), "the wheel to pan")

        # The wheel turns an aimed piece, and then pans nothing.
        piece = game.lay(CORNER)
        game.click(piece)
        game.expect_shape(piece, ("rr", ".r"))
        before = game.rect(first)
        game.carry(game.board_point(1, 0))
        game.desktop.wheel(-1)
        game.expect_shape(piece, CORNER)
        self.assertEqual(game.rect(first), before)

        game.grab(game.tray_point(piece, (0, 0)))
        game.carry(pointer.shifted(150, 0))
        game.wait(lambda: last.extents.x + side(last) < 360, "the carried piece to pan")
        game.carry(pointer)
        game.carry(game.board_point(36, 0))
        game.drop()
        game.expect_board(Fit(CORNER, 36, 0))

        game.key("ctrl+z")
        game.tab_to(re.compile("^Row"))
        for _ in range(4):
            game.key("Left")
        cursor = next(cell for cell in game.cells.values() if cell.has_state("focused"))
        game.wait(lambda: in_sight(game, cursor) and not in_sight(game, last), "the cursor")

        for _ in range(3):
            empty = game.cells.keys() - game.board().keys()
            game.take_hint()
            laid = game.cells[min(empty & game.board().keys())]
            game.wait(lambda: in_sight(game, laid), "the hint to pan")
        game.solve_by_hints()
        game.wait(lambda: in_sight(game, first) and in_sight(game, last), "the whole picture")

        # In the editor, a stroke that reaches the edge pans, and draws on.
        game.key("ctrl+e")
        game.find("Brush")
        left, right = (game.find(re.compile(f"^Row 2, column {n},")) for n in (1, 6))
        blank = right.name
        game.key("ctrl+plus")
        game.key("ctrl+plus")
        game.expect(lambda: side(left), 64)
        game.key("Down")
        before = game.rect(left)
        game.grab(before.center)
        game.carry(before.center.shifted(400, 0))
        game.wait(lambda: game.rect(left).x < before.x - 20, "the stroke to pan")
        game.drop()
        self.assertNotEqual(right.name, blank)
