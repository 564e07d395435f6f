# SPDX-License-Identifier: GPL-3.0-or-later
"""A level solved by keyboard, by a player who knows only what a screen reader is told."""

import re
import subprocess

from harness import get_desktop
from harness.case import GameCase
from harness.game import BUILD_DIR, SOURCE_DIR

LEVEL = SOURCE_DIR / "data/campaign/levels/lessons/sunrise.mosaic"


def hear_tiles(piece):
    """The glaze of each tile, from the first in reading order."""
    rows = re.findall(r"Row \d+: ([^.]*)\.", piece.description)
    return from_first({(x, y): glaze for y, row in enumerate(rows)
                       for x, glaze in enumerate(row.split(", ")) if glaze != "gap"})


def first_of(cells):
    return min(cells, key=lambda cell: cell[::-1])


def from_first(tiles):
    left, top = first_of(tiles)
    return {(x - left, y - top): glaze for (x, y), glaze in tiles.items()}


def turn(tiles):
    return from_first({(-y, x): glaze for (x, y), glaze in tiles.items()})


def solve(free, pieces):
    """Moves as (piece, tiles, cell of the first tile), given each free cell's clue or None."""
    if not free:
        return []
    left, top = first_of(free)
    for piece, tiles in pieces.items():
        for _ in range(4):
            tiles = turn(tiles)
            cover = {(left + x, top + y): glaze for (x, y), glaze in tiles.items()}
            if all(free.get(cell, "taken") in (None, glaze) for cell, glaze in cover.items()):
                rest = solve({cell: free[cell] for cell in free.keys() - cover.keys()},
                             {other: pieces[other] for other in pieces if other is not piece})
                if rest is not None:
                    return [(piece, tiles, (left, top)), *rest]
    return None


def focused(game, nodes):
    return game.wait(lambda: next((node for node in nodes if node.has_state("focused")), None),
                     "the focus")


def step(game, key, nodes):
    """Presses a key that moves the focus to another of the nodes."""
    before = focused(game, nodes)
    game.key(key)
    focused(game, [node for node in nodes if node is not before])


def hear(game, words):
    game.wait(lambda: words in game.announcement(),
              lambda: f"{words!r} to be announced, not {game.announcement()!r}")


def take(game, piece, tiles):
    """From the board, finds a piece in the tray, turns it and picks it up."""
    game.key("Tab")
    while focused(game, game.pieces) is not piece:
        step(game, "Right", game.pieces)
    while (before := hear_tiles(piece)) != tiles:
        game.key("r")
        game.expect(lambda: hear_tiles(piece), turn(before))
        hear(game, piece.description)
    game.key("Return")
    focused(game, game.cells.values())


def go_to(game, x, y):
    cells = {node: cell for cell, node in game.cells.items()}
    while (at := cells[focused(game, cells)]) != (x, y):
        keys = {"Left": at[0] > x, "Right": at[0] < x, "Up": at[1] > y, "Down": at[1] < y}
        step(game, max(keys, key=keys.get), cells)


class Keyboard(GameCase):
    def test_solve_a_level(self):
        game = self.start(LEVEL.read_text(encoding="utf-8"))
        clues = {cell: re.fullmatch(r"Row \d, column \d, (?:clue (.*), )?empty", node.name)[1]
                 for cell, node in game.cells.items()}
        moves = solve(clues, {piece: hear_tiles(piece) for piece in game.pieces})

        # Second thoughts: a piece is put back, then placed, picked up again and returned.
        piece, tiles, cell = moves[0]
        take(game, piece, tiles)
        hear(game, f"Holding {piece.name.lower()}.")
        game.key("Escape")
        hear(game, f"{piece.name} put back.")
        take(game, piece, tiles)
        for key, words in (("Return", "placed"), ("space", "Holding"), ("Delete", "returned")):
            game.key(key)
            hear(game, words)

        for piece, tiles, (x, y) in moves:
            take(game, piece, tiles)
            go_to(game, x, y)
            game.key("Return")
            hear(game, f"{piece.name} placed at row {y + 1}, column {x + 1}.")
            hear(game, f"{piece.name} is correct.")
        hear(game, "Mosaic Restored")

        focused(game, [game.button("Next Level")])
        self.assertRegex(game.button("Next Level").description, r"^\d stars?, \d+ points")
        game.find(re.compile("^It needed: "), "label")
        game.key("Return")
        game.wait(lambda: "Sunrise" not in game.title, "the next level")
        game.expect_level("")
        focused(game, game.cells.values())

        # A hint that places the focused piece hands the focus to the board.
        game.key("Tab")
        piece = focused(game, game.pieces)
        while piece.has_state("sensitive") and not game.is_won():
            game.take_hint()
        focused(game, [*game.cells.values(), *game.nodes("Next Level")])

        game.key("alt+Left")
        focused(game, [game.button(re.compile("^(Continue|Play)$"))])
        game.button(re.compile("^First Steps")).activate()
        game.expect(lambda: game.title, "First Steps – Mosaic Grid")
        focused(game, [game.find(re.compile("^Little Heart "))])
        for key in ("Right", "Return"):
            game.key(key)
        game.expect_level("Little Boat")
        game.key("alt+Left")
        focused(game, [game.find(re.compile("^Little Boat "))])

        # So short a list shows its filters only when asked.
        self.assertEqual(list(game.nodes("Search Levels")), [])
        game.write("boat")
        game.expect(lambda: len(game.cards()), 1)
        game.find("Search Levels")

    def test_reduced_motion(self):
        result = subprocess.run([BUILD_DIR / "tests/e2e/test-reduced-motion"], text=True,
                                env=get_desktop().env, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        if "# SKIP" in result.stdout:
            self.skipTest("the setting is new in GTK 4.22")
