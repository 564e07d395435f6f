# SPDX-License-Identifier: GPL-3.0-or-later
"""Mosaic Grid as its player knows it. Cells and tiles count from (0, 0) at the top left."""

import functools
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from .accessible import Node
from .app import App, make_home
from .desktop import Button, Point
from .levels import Cell, Fit, Shape, covered, tiles, turned

SOURCE_DIR = Path(__file__).parents[3]
BUILD_DIR = Path(os.environ.get("MG_BUILD_DIR", SOURCE_DIR / "build")).resolve()
PROGRAM = BUILD_DIR / "src/ui/mosaic-grid"
DATA_FOLDER = ".local/share/mosaic-grid"
SETTINGS_GROUP = "[io/github/mosaicgrid/MosaicGrid]"

CELL_NAME = re.compile(r"^Row (\d+), column (\d+),")
PIECE_NAME = re.compile(r"^Piece \d+$")
HINT_BUTTON_NAME = re.compile(r"^(Hint|Why\?|Next|Do It)$")
GLAZES = {"gap": ".", "plain": "#", "red": "r", "green": "g", "blue": "b", "yellow": "y",
          "white": "w", "black": "k", "orange": "o", "light blue": "s", "grey": "z"}


def shape_of(piece: Node) -> Shape:
    """How a piece of the tray lies now. A glaze that GLAZES does not name reads as "?"."""
    rows = re.findall(r"Row \d+: ([^.]*)\.", piece.description)
    return tuple("".join(GLAZES.get(name, "?") for name in row.split(", ")) for row in rows)


def window_size(width: int, height: int) -> str:
    """Settings for a Game."""
    return f"window-width={width}\nwindow-height={height}"


def first_tile(shape: Shape) -> Cell:
    return next(iter(tiles(shape)))


class Game(App):
    """Starts the game on a level, given as strict JSON, or with no file.

    With no file it opens the first lesson, or the home page if home has been played in.
    settings holds lines of the game's group in the GSettings key file.
    """

    def __init__(
        self, level: str | None = None, *, settings: str = "", animations: bool = False,
        home: Path | None = None, program: Path = PROGRAM, env: Mapping[str, str] | None = None,
    ) -> None:
        home = home or make_home(f"{SETTINGS_GROUP}\n{settings}\n", animations)
        self.data = home / DATA_FOLDER
        at_home = level is None and self.data.exists()
        arguments = []
        if level is not None:
            (home / "level.mosaic").write_text(level, encoding="utf-8")
            arguments.append("level.mosaic")
        schemas = {"GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data")} if program == PROGRAM else {}
        super().__init__([program, *arguments], home, {**schemas, **(env or {})})
        self.cells: dict[Cell, Node] = {}
        self.pieces: list[Node] = []
        try:
            if at_home:
                self.find("Chapters", "label")
            else:
                self.expect_level("" if level is None else json.loads(level).get("title", "level"))
        except BaseException:
            self.close()
            raise

    def expect_level(self, title: str) -> None:
        """Waits until the window's title holds this one, then finds the cells and the pieces."""
        self.wait(lambda: title in self.title, lambda: f"the title {title!r}, not {self.title!r}")
        self.pieces, self.cells = self.wait(self._find_table, "the tray")
        for of_other_page in ("_announcer", "hint_button"):
            self.__dict__.pop(of_other_page, None)

    def _find_table(self) -> tuple[list[Node], dict[Cell, Node]] | None:
        pieces, cells = [], {}
        for _, node, name in self.windows[0].survey():
            if match := CELL_NAME.match(name):
                cells[int(match[2]) - 1, int(match[1]) - 1] = node
            elif PIECE_NAME.match(name):
                pieces.append(node)
        return (pieces, cells) if pieces and cells else None

    # Looking

    @property
    def title(self) -> str:
        return self.windows[0].name

    def board(self) -> dict[Cell, str]:
        """The glaze on each covered cell."""
        found = {cell: re.search(r", ([^,]+) tile", node.name) for cell, node in self.cells.items()}
        return {cell: GLAZES.get(match[1], "?") for cell, match in found.items() if match}

    def tray(self) -> list[Shape]:
        """The unplaced pieces, in order."""
        return [shape_of(piece) for piece in self.pieces if piece.has_state("sensitive")]

    def verdict(self, cell: Cell) -> str:
        return self.cells[cell].name.rpartition(", ")[2]

    def progress(self) -> list[str]:
        labels = self.nodes(re.compile(r"^\d+ (correct|placed|incorrect|to place)$"), "label")
        return [label.name for label in labels]

    def announcement(self) -> str:
        """What a screen reader was last told."""
        return self._announcer.name

    @functools.cached_property
    def _announcer(self) -> Node:
        return self.find(re.compile(""), "status bar")

    @functools.cached_property
    def hint_button(self) -> Node:
        return self.find(HINT_BUTTON_NAME, "push button")

    def cards(self) -> list[str]:
        """The names of the cards on a page of levels."""
        return [name for grid in self.nodes("Levels") for depth, _, name in grid.survey()
                if depth == 1]

    def is_won(self) -> bool:
        return any(self.nodes("Mosaic Restored", "label"))

    def read_clipboard(self) -> str:
        """Pastes into the search field, which must get the key before the window does."""
        self.key("ctrl+f")
        entry = self.focused_entry()
        self.key("ctrl+v")
        return self.wait(lambda: entry.text, "the text")

    def expect_board(self, *fits: Fit) -> None:
        """Waits until these fits are on the board, and nothing else is."""
        self.expect(self.board, covered(*fits))

    def expect_shape(self, piece: Node, shape: Shape) -> None:
        self.expect(lambda: shape_of(piece), shape)

    def piece(self, shape: Shape) -> Node:
        """The first unplaced piece that can be turned into shape."""
        turns = [turned(shape, n) for n in range(4)]
        return self.wait(
            lambda: next((piece for piece in self.pieces
                          if shape_of(piece) in turns and piece.has_state("sensitive")), None),
            lambda: f"{shape} among {self.tray()}")

    def board_point(self, x: float, y: float) -> Point:
        """The middle of a cell. It may be a fraction, or off the board."""
        (first_x, first_y), node = next(iter(self.cells.items()))
        rect = self.rect(node)
        return rect.center.shifted((x - first_x) * rect.width, (y - first_y) * rect.height)

    def tray_point(self, piece: Node, tile: Cell) -> Point:
        """The middle of a tile of a piece, which is drawn centred in its button."""
        shape, rect = shape_of(piece), self.rect(piece)
        enlarged = self.enlarged()
        if piece is enlarged:
            side = rect.width / (len(shape[0]) + 1 / 3)
        else:
            side = min(self._largest_tile(other) for other in self.pieces if other is not enlarged)
        return rect.center.shifted((tile[0] - (len(shape[0]) - 1) / 2) * side,
                                   (tile[1] - (len(shape) - 1) / 2) * side)

    def enlarged(self) -> Node | None:
        """The piece on a card, which neither lines up with another nor fills a shelf alone."""
        boxes = [piece.extents for piece in self.pieces]
        shelves = [(box.y, box.height) for box in boxes]
        width = max(box.x + box.width for box in boxes) - min(box.x for box in boxes)
        return next((piece for piece, box in zip(self.pieces, boxes)
                     if shelves.count((box.y, box.height)) == 1 and box.width < 0.9 * width), None)

    @staticmethod
    def _largest_tile(piece: Node) -> float:
        """The tile size at which a piece, with its margin, would fill its button."""
        shape, box = shape_of(piece), piece.extents
        return min(box.width, box.height) / (max(len(shape), len(shape[0])) + 1 / 3)

    # Playing

    def take_hint(self) -> None:
        """Presses H through a whole hint. The last press makes the move."""
        self.key("h")
        self.expect(lambda: self.hint_button.name, "Why?")
        self.finish_hint()

    def finish_hint(self) -> None:
        before = self.board()
        while self.hint_button.name != "Do It":
            said = self.announcement()
            self.key("h")
            self.wait(lambda: self.announcement() != said, "the next part of the hint")
        self.key("h")
        self.wait(lambda: self.board() != before, "the hinted move")

    def solve_by_hints(self) -> None:
        while len(self.board()) < len(self.cells):
            self.take_hint()
        self.wait(self.is_won, "the win")

    def lay(self, shape: Shape) -> Node:
        """Clicks a piece of the tray until it lies as shape."""
        piece = self.piece(shape)
        while (before := shape_of(piece)) != shape:
            left = turned(before, -1) == shape
            self.click(piece, Button.RIGHT if left else Button.LEFT)
            self.expect_shape(piece, turned(before, -1 if left else 1))
        return piece

    def bring(self, shape: Shape, x: float, y: float, tile: Cell | None = None) -> None:
        """Takes a piece from the tray by a tile, and holds it with its top left at (x, y)."""
        tile = tile or first_tile(shape)
        self.grab(self.tray_point(self.lay(shape), tile))
        self.carry(self.board_point(x + tile[0], y + tile[1]))

    def place(self, *fits: Fit) -> None:
        """Drags pieces from the tray, and checks that each lands where it should."""
        for fit in fits:
            expected = self.board() | covered(fit)
            self.bring(*fit)
            self.drop()
            self.expect(self.board, expected)
