# SPDX-License-Identifier: GPL-3.0-or-later
"""Dragging pieces between the tray and the board."""

import re

from harness import get_desktop
from harness.case import GameCase
from harness.desktop import Button, Point
from harness.game import first_tile, shape_of, window_size
from harness.levels import BAR, BLOCK, DOMINO, ELL, Fit, covered, level, turned, workbench
from harness.x11 import X11Desktop

LOG_DROPS = {"G_MESSAGES_DEBUG": "mosaic-grid"}


def count_drops(game):
    """How many drags have gone through the toolkit's drag and drop, from source to target."""
    return game.process.output.count("The drop target took the drop")


class Drag(GameCase):
    def test_tray_to_board_to_board_to_tray(self):
        game = self.start(workbench(), env=LOG_DROPS)
        piece = game.lay(ELL)
        tray = game.tray()
        spots = [other.extents for other in game.pieces]

        game.bring(ELL, 1, 1, tile=(1, 2))
        game.drop()
        game.expect_board(Fit(ELL, 1, 1))
        game.expect(game.tray, [shape for shape in tray if shape != ELL])
        self.assertEqual([other.extents for other in game.pieces], spots)

        game.drag(game.board_point(1, 2), game.board_point(4, 4))
        game.expect_board(Fit(ELL, 4, 3))

        # Its own cells are no obstacle.
        game.drag(game.board_point(4, 5), game.board_point(4, 4))
        game.expect_board(Fit(ELL, 4, 2))

        other = next(other for other in game.pieces if other is not piece)
        game.drag(game.board_point(4, 2), game.rect(other).center)
        game.expect_board()
        game.expect(game.tray, tray)
        self.assertEqual([other.extents for other in game.pieces], spots)
        game.expect(lambda: count_drops(game), 4)

    def test_rearranging_a_crowded_tray(self):
        many = level(("#" * 10,) * 5, [BAR, BAR] + [ELL] * 6 + [("gg", "gg")] * 3 + [DOMINO] * 2)
        game = self.start(many, settings=window_size(360, 640), env=LOG_DROPS)

        def order():
            return [node.name for node in game.nodes(re.compile(r"^Piece \d+$"))]

        dealt = order()
        first, _, third = game.pieces[:3]
        game.drag(game.rect(third).center, game.rect(first).center)
        game.expect(order, [dealt[i] for i in (2, 0, 1)] + dealt[3:])
        game.expect(game.enlarged, third)
        game.expect(lambda: count_drops(game), 1)
        game.key("ctrl+shift+Right")
        game.expect(order, [dealt[i] for i in (0, 2, 1)] + dealt[3:])

        # The enlarged piece is taken by the tile that it shows there.
        shape = shape_of(third)
        tile = first_tile(shape)
        game.drag(game.tray_point(third, tile), game.board_point(2 + tile[0], 1 + tile[1]))
        game.expect_board(Fit(shape, 2, 1))

        game.press_button("Sort Tray")
        game.find(re.compile(""), "menu item").activate()
        game.expect(lambda: order()[-1], third.name)
        sorted_order = order()
        game.quit()
        game = self.start(many, home=game.home)
        self.assertEqual(order(), sorted_order)

    def test_flick(self):
        game = self.start(workbench())
        piece = game.lay(ELL)

        game.flick(game.tray_point(piece, first_tile(ELL)), game.board_point(1, 1))
        game.expect_board(Fit(ELL, 1, 1))
        game.flick(game.board_point(1, 1), game.board_point(4, 3))
        game.expect_board(Fit(ELL, 4, 3))
        game.flick(game.board_point(4, 3), game.rect(piece).center)
        game.expect_board()
        game.expect_shape(piece, ELL)

    def test_edges_of_the_board(self):
        game = self.start(workbench())

        # Half off the board, within reach of a fit.
        game.bring(DOMINO, 2, -1, tile=(0, 1))
        game.drop()
        game.expect_board(Fit(DOMINO, 2, 0))

        # Held over the board, with the nearest fit three cells away.
        game.place(Fit(BAR, 0, 3))
        game.drag(game.board_point(0, 3), game.board_point(4, 5))
        game.drag(game.board_point(2, 0), game.board_point(3, 0))
        game.expect_board(Fit(DOMINO, 3, 0), Fit(BAR, 0, 3))

        # Released beyond the edge, with no fit in reach.
        game.drag(game.board_point(0, 3), game.board_point(4, 5.7))
        game.expect_board(Fit(DOMINO, 3, 0))
        self.assertIn(BAR, game.tray())

        # Released outside the window, after one leap from the board.
        game.grab(game.board_point(3, 0))
        game.carry(game.board_point(1, 2))
        game.throw(Point(1270, 890))
        game.expect_board()

    def test_turning_and_cancelling(self):
        game = self.start(workbench(), env=LOG_DROPS)
        game.place(Fit(ELL, 1, 1))

        # Escape puts it back even with a tool open, and the buttons then do nothing more.
        game.key("n")
        game.grab(game.board_point(1, 1))
        game.carry(game.board_point(3, 2))
        game.key("Escape")
        game.carry(game.board_point(1, 1))
        game.desktop.click(Button.RIGHT)
        game.drop()
        game.wait(lambda: game.windows[0].has_state("active"), "the window to be active")
        game.expect_board(Fit(ELL, 1, 1))

        # Out of the window and back. A Wayland compositor keeps the keys, wheel and buttons.
        game.grab(game.board_point(1, 1))
        game.carry(Point(1270, 10))
        game.carry(game.board_point(3, 2))
        game.desktop.click(Button.RIGHT)
        game.desktop.wheel(2)
        game.key("r")
        turns = 2 if isinstance(get_desktop(), X11Desktop) else 0

        # A target acts once for each pass, however the pointer wanders on it.
        target = game.rect(game.find("Turn Right", "label")).center
        for _ in range(3 - turns):
            game.carry(target.shifted(0, -80))
            game.carry(target)
            game.carry(target.shifted(20, 0))
        self.assertEqual(game.board(), covered(Fit(ELL, 1, 1)))
        game.desktop.move(game.board_point(2, 3))
        game.sync()
        game.drop()
        game.expect_board(Fit(turned(ELL, 3), 2, 2))
        game.expect(lambda: count_drops(game), 2)

        # Let go on a target, it goes back as it was.
        game.drag(game.board_point(2, 3), target)
        game.expect(lambda: count_drops(game), 3)
        game.expect_board(Fit(turned(ELL, 3), 2, 2))

        # A key that is still down at the drop does not turn it again.
        if isinstance(get_desktop(), X11Desktop):
            game.grab(game.board_point(2, 3))
            game.carry(game.board_point(3, 2))
            game.desktop.set_key("r", True)
            game.sync()
            game.drop()
            game.hold_key("r")
            game.expect_board(Fit(ELL, 3, 2))

    def test_block_lands_in_a_slot(self):
        game = self.start(workbench())

        game.bring(BLOCK, 1.3, 2.7)
        game.drop()
        game.expect_board(Fit(BLOCK, 2, 2))

        game.drag(game.board_point(2, 2), game.board_point(3.2, 0.8))
        game.expect_board(Fit(BLOCK, 4, 0))

    def test_a_piece_lands_only_where_it_was_aimed(self):
        game = self.start(workbench(), animations=True)
        wall = Fit(("www", "www", ".ww"), 3, 0)
        game.place(wall)

        game.bring(DOMINO, 3, 0)
        game.drop()
        game.expect_board(wall)

        game.bring(DOMINO, 2.4, 0)
        game.drop()
        game.expect_board(wall, Fit(DOMINO, 2, 0))

        game.drag(game.board_point(2, 0), game.board_point(5, 0))
        game.expect_board(wall, Fit(DOMINO, 2, 0))

        game.bring(ELL, 4, 0)
        game.drop()
        self.assertIn(ELL, game.tray())

        # Both can be taken again from where they came from.
        game.place(Fit(ELL, 0, 3))
        game.drag(game.board_point(2, 0), game.board_point(5, 4))
        game.expect_board(wall, Fit(ELL, 0, 3), Fit(DOMINO, 5, 4))
