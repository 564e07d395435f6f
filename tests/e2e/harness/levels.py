# SPDX-License-Identifier: GPL-3.0-or-later
"""Shapes and levels for tests. A shape is written in rows, as in a level file."""

import json
from collections.abc import Sequence
from typing import NamedTuple

Shape = tuple[str, ...]
Cell = tuple[int, int]


class Fit(NamedTuple):
    shape: Shape
    x: int
    y: int


def turned(shape: Shape, turns: int = 1) -> Shape:
    """The shape after quarter turns to the right."""
    for _ in range(turns % 4):
        shape = tuple("".join(column) for column in zip(*reversed(shape)))
    return shape


def flipped(shape: Shape) -> Shape:
    return tuple(row[::-1] for row in shape)


def tiles(shape: Shape) -> dict[Cell, str]:
    return {(x, y): glaze for y, row in enumerate(shape) for x, glaze in enumerate(row)
            if glaze != "."}


def covered(*fits: Fit) -> dict[Cell, str]:
    """The glaze on each cell that the fits cover."""
    return {(fit.x + x, fit.y + y): glaze
            for fit in fits for (x, y), glaze in tiles(fit.shape).items()}


def level(board: Shape, pieces: Sequence[Shape], **members: object) -> str:
    """The text of a level file. BLOCK is aligned to the slots."""
    specs = [{"shape": shape, "align": 2 if shape == BLOCK else 1} for shape in pieces]
    return json.dumps({"mosaic": 1, "board": board, "pieces": specs, **members})


BLOCK = ("yw", "wg")
ELL = ("r.", "r.", "rg")
BAR = ("bbbby",)
DOMINO = ("g", "r")

# No two of these pieces are alike, and each looks different after every turn that a test makes.
SOLUTION = (
    Fit(BLOCK, 0, 0),
    Fit(ELL, 2, 0),
    Fit(("www", "www", ".ww"), 3, 0),
    Fit(("bb", "bb", "bb"), 0, 2),
    Fit(("yyyy", "yyy."), 2, 3),
    Fit(DOMINO, 5, 4),
    Fit(BAR, 0, 5),
)


def workbench(title: str = "Workbench", **members: object) -> str:
    """A 6×6 level with one clue, red, on the cell (2, 0). SOLUTION solves it."""
    board = ("##r###",) + ("######",) * 5
    return level(board, [fit.shape for fit in SOLUTION], title=title, **members)


TINY_SOLUTION = (Fit(("rr",), 0, 0), Fit(("g", "g"), 2, 0), Fit(("by",), 0, 1))


def tiny(title: str = "Tiny") -> str:
    """An easy 3×2 level. Only TINY_SOLUTION solves it."""
    return level(("rrg", "b#g"), [fit.shape for fit in TINY_SOLUTION], title=title)


def diptych(gap: int = 0) -> str:
    """A mural of two 2×2 panels side by side. Upright dominoes solve each, from left to right."""
    panels = [level(("gg", "#r"), [DOMINO, DOMINO], place=[0, 0]),
              level(("bb", "#y"), [("b", "y")] * 2, place=[2 + gap, 0])]
    return json.dumps({"mosaic": 2, "title": "Diptych", "mural": True,
                       "levels": [json.loads(panel) for panel in panels]})
