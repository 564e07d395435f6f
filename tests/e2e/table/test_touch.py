# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing and browsing with nothing but fingers."""

import re

from harness.case import GameCase
from harness.desktop import Point
from harness.game import Game, shape_of, window_size
from harness.levels import BAR, DOMINO, ELL, Fit, diptych, level, turned, workbench
from harness.remote import Remote
from PIL import Image
from table.test_zoom import NARROW, STRIP, expect_at, side

# How far below a held piece the finger is, in pixels.
CLEARANCE = 28


def under(game, fit, column=0):
    """Where a finger holds a piece over a fit, having taken it by a tile in that column."""
    return game.board_point(fit.x + column, fit.y + len(fit.shape) - 0.5).shifted(0, CLEARANCE)


def tap_until(game, shape):
    """Taps a piece of the tray at least once, until it lies as shape."""
    piece = game.piece(shape)
    while True:
        expected = turned(shape_of(piece))
        game.tap(game.rect(piece).center)
        game.expect_shape(piece, expected)
        if expected == shape:
            return piece


def swipe(game, start, end):
    with game.finger(start) as slide:
        slide(end)


class RemoteGame(Remote, Game):
    pass


class Touch(GameCase):
    def test_crowded_wall(self):
        game = self.adopt(RemoteGame(workbench(), settings=window_size(360, 640)))
        (game.home / "wide.mosaic").write_text(diptych(gap=60))
        game.open(game.home / "wide.mosaic")
        panel = game.find("Panel 2, bare")
        small = game.rect(panel).width
        game.tap(panel)
        game.wait(lambda: game.rect(panel).width > small, "the wall to be enlarged")
        game.tap(panel)
        game.expect_level("Panel 2")

    def test_tools(self):
        game = self.start(workbench(), settings="tools-met=['ways', 'notes', 'suppose']")
        game.tap(game.button("Notes"))
        game.tap(game.button("join"))
        game.tap(game.board_point(1.4, 1))
        game.expect(lambda: game.verdict((2, 1)), "noted join on the left")

        game.tap(game.button("Close the Tool"))
        game.tap(game.button("Ways"))
        game.tap(game.board_point(0, 0))
        game.find(re.compile("^Way 1 of"), "label")
        game.tap(game.button("Suppose"))
        game.expect(lambda: game.verdict((0, 0)), "in pencil")

    def test_drag_turn_and_place(self):
        game = self.start(workbench())

        # The piece lands above the finger, where it is seen, and not under it.
        ell = Fit(ELL, 2, 1)
        swipe(game, game.tray_point(tap_until(game, ELL), (0, 0)), under(game, ell))
        game.expect_board(ell)

        # A single tap only selects, so the double tap makes the first turn.
        game.tap(game.board_point(2, 1))
        game.tap(game.board_point(2, 3), count=2)
        ell = Fit(turned(ELL), 2, 3)
        game.expect_board(ell)

        domino = Fit(turned(DOMINO), 0, 2)
        with game.finger(game.tray_point(tap_until(game, DOMINO), (0, 0))) as slide:
            slide(game.board_point(1, 2))
            game.desktop.touch_down(game.board_point(5, 0), finger=1)
            game.desktop.touch_up(finger=1)
            slide(under(game, domino, column=1))
        game.expect_board(ell, domino)

        tap_until(game, BAR)
        game.tap(game.board_point(2, 0))
        game.expect_board(ell, domino, Fit(BAR, 0, 0))
        game.tap(game.button("Return to Tray"))
        game.expect_board(ell, domino)

        swipe(game, game.board_point(2, 3), game.rect(game.find("Tray")).center)
        game.expect_board(domino)

    def test_tray_scrolls_without_stealing_drags(self):
        game = self.start(level(("#" * 12,) * 12, [("##", "##")] * 36),
                          settings=window_size(360, 640))
        first = game.rect(game.pieces[0])

        beside_a_piece = Point(first.x + first.width, first.y + first.height)
        swipe(game, beside_a_piece, beside_a_piece.shifted(0, -first.height))
        game.wait(lambda: game.rect(game.pieces[0]).y < first.y - 10, "the tray to scroll")
        self.assertEqual(game.board(), {})

        # Straight up, as a scroll would go.
        piece = next(piece for piece in game.pieces if game.rect(piece).y >= first.y)
        spot = game.rect(piece)
        swipe(game, spot.center, Point(spot.center.x, game.board_point(0, 6).y))
        game.expect(lambda: len(game.board()), 4)
        self.assertFalse(piece.has_state("sensitive"))
        self.assertEqual(game.rect(piece), spot)

    def test_browsing(self):
        game = self.start(settings=window_size(360, 640))
        window = game.rect(game.windows[0])
        game.tap(game.button("Back"))

        def scroll(node):
            before = game.rect(node)
            swipe(game, window.center.shifted(0, 100), window.center.shifted(0, -100))
            game.wait(lambda: game.rect(node).y < before.y, "the page to scroll")

        chapter = game.button(re.compile("^Foundations"))
        while game.rect(chapter).y > window.center.y + 150:
            scroll(chapter)
        game.tap(chapter)
        name = game.wait(game.cards, "the chapter")[2]
        scroll(card := game.find(name))
        game.tap(game.rect(card).center)
        game.wait(lambda: name.startswith(game.title.partition(" – ")[0]), f"the level {name}")

        game.tap(game.button("Hint"))
        game.button("Why?")
        game.tap(game.button("Pause"))
        game.tap(game.button("Resume"))
        game.find("Board")

    def test_paint(self):
        game = self.start(workbench())
        game.key("ctrl+e")
        game.find("Make Puzzle", "label")

        swipe(game, *(game.rect(game.find(re.compile(f"^Row 2, column {n},"))).center
                      for n in (1, 5)))
        game.expect(lambda: [node.name for node in game.nodes(re.compile(r"^Row .*, red"))],
                    [f"Row 2, column {n}, red" for n in range(1, 6)])

    def test_pinch(self):
        game = self.start(STRIP, settings=NARROW)
        middle = game.cells[20, 0]
        fitted, point = game.rect(middle).width, game.rect(middle).center
        game.pinch(point)
        game.expect(lambda: side(middle), 3 * fitted)
        expect_at(game, middle, point)

        with game.finger(point) as slide:
            slide(point.shifted(-100, 0))
        game.wait(lambda: game.rect(middle).center.x < point.x - 60, "a finger to pan")

        # A pinch that begins on a piece does not turn it.
        game.tap(game.button("Show the Whole Board"))
        game.expect(lambda: side(middle), fitted)
        while (20, 0) not in game.board():
            game.take_hint()
        laid = game.board()
        game.pinch(game.board_point(20, 0).shifted(20, 0))
        game.expect(lambda: side(middle), 3 * fitted)
        self.assertEqual(game.board(), laid)

        # Nor does it draw in the editor.
        game.key("ctrl+e")
        game.find("Brush")
        cell = game.find(re.compile("^Row 3, column 3"))
        fitted = game.rect(cell).width
        game.pinch(game.rect(cell).center)
        game.expect(lambda: side(cell), 64)
        self.assertLess(fitted, 64)
        self.assertFalse(game.find("Undo", "push button").has_state("sensitive"))
        game.tap(game.rect(cell).center)
        game.button("Undo")

        # On an image it zooms the crop.
        Image.radial_gradient("L").save(game.home / "photo.png")
        game.key("ctrl+i")
        game.choose_file(game.home / "photo.png")
        game.pinch(game.rect(game.find(re.compile("^The image, with"))).center)
        game.expect(lambda: round(game.find("Zoom", "slider").value), 3)
