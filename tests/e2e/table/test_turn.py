# SPDX-License-Identifier: GPL-3.0-or-later
"""Turning and flipping, in the tray and on the board."""

from harness import get_desktop
from harness.case import GameCase
from harness.desktop import Button
from harness.game import shape_of
from harness.levels import BAR, BLOCK, DOMINO, ELL, Fit, covered, flipped, level, turned, workbench
from harness.x11 import X11Desktop


class Turn(GameCase):
    def test_in_the_tray(self):
        game = self.start(workbench())
        piece = game.piece(ELL)
        dealt = shape_of(piece)

        game.click(piece)
        game.expect_shape(piece, turned(dealt))
        game.click(piece, count=2)
        game.expect_shape(piece, turned(dealt, 3))
        game.click(piece, Button.RIGHT)
        game.expect_shape(piece, turned(dealt, 2))
        game.press_button("Turn Left")
        game.expect_shape(piece, turned(dealt))
        game.press_button("Turn Right")
        game.expect_shape(piece, turned(dealt, 2))

        self.assertFalse([node for node in game.nodes("Flip") if node.has_state("sensitive")])

    def test_on_the_board(self):
        game = self.start(workbench())
        game.place(Fit(ELL, 2, 1))

        # A single click only selects, so the double-click straight after makes the first turn.
        for point, count in ((game.board_point(2, 1), 1), (game.board_point(2, 3), 2)):
            game.desktop.move(point)
            game.desktop.click(count=count)
        game.expect_board(Fit(turned(ELL), 2, 3))
        game.click(game.board_point(2, 3), Button.RIGHT)
        game.expect_board(Fit(ELL, 2, 1))

        # The buttons turn it about its middle tile.
        game.press_button("Turn Right")
        game.expect_board(Fit(turned(ELL), 1, 2))

    def test_in_the_middle_of_a_drag(self):
        game = self.start(workbench(flip=True))
        piece = next(piece for piece in game.pieces if sorted("".join(shape_of(piece))) ==
                     sorted("".join(ELL)))
        if shape_of(piece) not in [turned(ELL, n) for n in range(4)]:
            game.click(piece)
            game.key("f")
        game.place(Fit(ELL, 0, 0))

        def right_click():
            game.desktop.click(Button.RIGHT)
            game.sync()

        # Each turns it about the tile that is held, and none lets go of it. A Wayland compositor
        # keeps them once the pointer has moved.
        game.grab(game.board_point(0, 0))
        if isinstance(get_desktop(), X11Desktop):
            game.carry(game.board_point(2, 2))
        for key in ("r", "f", "f", "shift+r", "r"):
            game.key(key)
        game.desktop.wheel(2)
        right_click()
        game.carry(game.board_point(3, 3))
        self.assertEqual(game.board(), covered(Fit(ELL, 0, 0)))
        game.drop()
        game.expect_board(Fit(turned(ELL, 2), 2, 1))

        # It need not have moved yet.
        game.grab(game.board_point(3, 3))
        right_click()
        game.key("shift+r")
        game.key("f")
        game.drop()
        game.expect_board(Fit(flipped(ELL), 2, 3))

    def test_wheel_turns_a_piece_that_a_click_will_place(self):
        game = self.start(workbench())
        piece = game.lay(turned(BAR, -1))
        game.click(piece)
        game.expect_shape(piece, BAR)

        game.carry(game.board_point(2, 2))
        for notches, shape in ((1, turned(BAR)), (-1, BAR), (-1, turned(BAR, -1))):
            game.desktop.wheel(notches)
            game.expect_shape(piece, shape)

        # The second click of a double-click does not turn what the first has placed.
        game.click(game.board_point(2, 2), count=2)
        game.expect_board(Fit(turned(BAR, -1), 2, 0))
        game.press_button("Return to Tray")
        game.expect_board()
        game.expect_shape(piece, turned(BAR, -1))

    def test_long_piece_in_a_corner(self):
        game = self.start(workbench())
        game.place(Fit(BAR, 0, 0))

        # About its second tile it would stick out by a cell, so it is shifted by one.
        game.click(game.board_point(1, 0), count=2)
        game.expect_board(Fit(turned(BAR), 1, 0))
        game.press_button("Undo")
        game.expect_board(Fit(BAR, 0, 0))

        # About its middle it would stick out by two, and it slides that far.
        game.click(game.board_point(2, 0), count=2)
        game.expect_board(Fit(turned(BAR), 2, 0))

    def test_block_keeps_its_slot(self):
        game = self.start(workbench())
        game.place(Fit(BLOCK, 2, 2))

        game.click(game.board_point(3, 3), count=2)
        game.expect_board(Fit(turned(BLOCK), 2, 2))

    def test_piece_with_no_room_stays(self):
        game = self.start(level(("#.#", "#.#", "##."), [ELL, DOMINO]), animations=True)
        game.place(Fit(ELL, 0, 0))

        game.click(game.board_point(0, 1), count=2)
        game.click(game.board_point(0, 2), Button.RIGHT)
        game.expect_board(Fit(ELL, 0, 0))

        # Neither attempt was a move.
        game.press_button("Undo")
        game.expect_board()

    def test_flip(self):
        game = self.start(workbench(flip=True))
        piece = next(piece for piece in game.pieces if sorted("".join(shape_of(piece))) ==
                     sorted("".join(ELL)))
        shape = turned(shape_of(piece))

        game.click(piece)
        game.expect_shape(piece, shape)
        game.press_button("Flip")
        game.expect_shape(piece, flipped(shape))

        anywhere = [covered(Fit(shape, x, y)) for x in range(6) for y in range(6)]
        game.place(Fit(flipped(shape), 2, 2))
        game.press_button("Flip")
        game.wait(lambda: game.board() in anywhere, "the piece to flip back")
