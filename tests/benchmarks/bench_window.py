# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares the game's window with an empty one, side by side on a private X server.

Usage: bench_window.py EMPTY_WINDOW GAME_WINDOW MOSAIC_TOOL [start] [drag] [wall] [browser] [limits]
"""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image

os.environ["MG_E2E_SCREEN"] = "2000x1200"
sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))

from harness import get_desktop  # noqa: E402
from harness.app import make_home  # noqa: E402
from harness.desktop import home_variables  # noqa: E402
from harness.game import SETTINGS_GROUP  # noqa: E402

START_ROUNDS = 21
LONG_ROUNDS = 5
FULL_HD = f"{SETTINGS_GROUP}\nwindow-width=1920\nwindow-height=1080\n"
Figures = dict[str, float]


def run(home: Path, *command: str | Path) -> Figures:
    """What the probe printed. Times are in microseconds and memory in KiB."""
    env = get_desktop().env | home_variables(home) | {
        "GSK_RENDERER": os.environ.get("GSK_RENDERER", "cairo"),
        "GSETTINGS_SCHEMA_DIR": os.environ["GSETTINGS_SCHEMA_DIR"]}
    start = time.monotonic() * 1e6
    output = subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout
    figures = {name: float(value) for name, value in map(str.split, output.splitlines())}
    figures["first"] -= start
    return figures


def report(what: str, ours: float, theirs: float, unit: str) -> None:
    scale = 1024 if unit == "MiB" else 1000
    print(f"{what:44} {ours / scale:7.1f} against {theirs / scale:7.1f} {unit:3}"
          f" {ours / theirs:5.2f}×", flush=True)


def generate(tool: str, folder: Path, size: str, count: int) -> Path:
    subprocess.run([tool, "generate", "--size", size, "--seed", "1", "--count", str(count),
                    "--output", folder], stdout=subprocess.DEVNULL, check=True)
    return next(folder.iterdir())


def compare(rounds: list[tuple[Figures, Figures]], what: str, name: str, unit: str = "ms") -> None:
    """Reports the medians of runs that took turns."""
    ours, theirs = (statistics.median(pair[i][name] for pair in rounds) for i in (0, 1))
    report(what, ours, theirs, unit)


def measure_start(empty: str, game: str) -> None:
    home = make_home(animations=True)
    run(home, game, "start")
    rounds = [(run(home, game, "start"), run(home, empty)) for _ in range(START_ROUNDS)]
    compare(rounds, "Start to first frame, against an empty window", "first")
    compare(rounds, "Memory, against an empty window", "memory", "MiB")


def measure_drag(empty: str, game: str, tool: str) -> None:
    def drag() -> Figures:
        home = make_home(FULL_HD, True)
        return run(home, game, "drag", generate(tool, home / "levels", "12x12", 1))

    rounds = [(drag(), run(make_home(animations=True), empty, "paint")) for _ in range(LONG_ROUNDS)]
    compare(rounds, "Drag frame, against a bare drawing area", "frame")
    print(f"Frames in 3 idle seconds of play: {max(ours['idle'] for ours, _ in rounds):.0f}")


def measure_wall(game: str, tool: str) -> None:
    folder = make_home()
    Image.effect_mandelbrot((96, 72), (-2, -1, 0.7, 1), 30).save(folder / "image.png")
    subprocess.run([tool, "mural", "--size", "96x72", "--grade", "easy", "--output",
                    folder / "mural.mosaic", folder / "image.png"], stdout=subprocess.DEVNULL,
                   check=True)
    level = generate(tool, folder / "levels", "12x12", 1)
    rounds = [(run(make_home(FULL_HD, True), game, "zoom", folder / "mural.mosaic"),
               run(make_home(FULL_HD, True), game, "drag", level)) for _ in range(LONG_ROUNDS)]
    compare(rounds, "Zoom frame of 192 panels, against a drag", "frame")
    compare(rounds, "The longest of each", "longest")


def measure_browser(game: str, tool: str) -> None:
    many, few = make_home(animations=True), make_home(animations=True)
    for home, count in (many, 5000), (few, 50):
        generate(tool, home / ".local/share/mosaic-grid/levels", "6x6", count)
    rounds = [(run(many, game, "scroll"), run(few, game, "scroll")) for _ in range(LONG_ROUNDS)]
    for what, name in ("Start", "first"), ("Opening My Levels", "open"), ("Scrolling", "frame"):
        compare(rounds, f"{what}, 5,000 levels against 50", name)


def measure_pack(game: str, tool: str) -> None:
    def make(count: int) -> Path:
        home = make_home()
        generate(tool, home / "levels", "6x6", count)
        subprocess.run([tool, "pack", "--title", "Many", "--output", home / "pack.mosaic",
                        *(home / "levels").iterdir()], stdout=subprocess.DEVNULL, check=True)
        return home / "pack.mosaic"

    def open_pack(pack: Path) -> Figures:
        return run(make_home(animations=True), game, "scroll", pack)

    many, few = make(500), make(50)
    rounds = [(open_pack(many), open_pack(few)) for _ in range(LONG_ROUNDS)]
    for what, name in ("Start with a pack", "first"), ("Scrolling it", "frame"):
        compare(rounds, f"{what}, 500 levels against 50", name)


def measure_limits(game: str) -> None:
    """The largest level: 1,024 cells, half of them clues, in 256 bars."""
    dice = random.Random(1)
    picture = ["".join(dice.choices("rgbyw", k=32)) for _ in range(32)]
    corners = [(x, y) for y in range(32) for x in range(0, 32, 4)]
    home = make_home(animations=True)
    (home / "largest.mosaic").write_text(json.dumps({
        "mosaic": 1,
        "board": ["".join(dice.choice([glaze, "#"]) for glaze in row) for row in picture],
        "pieces": [{"shape": [picture[y][x:x + 4]]} for x, y in corners],
        "solution": [{"piece": i, "x": x, "y": y, "turns": 0, "flipped": False}
                     for i, (x, y) in enumerate(corners)]}))
    figures = run(home, game, "drag", home / "largest.mosaic")
    print(f"At the limits: on screen after {figures['first'] / 1000:.0f} ms; a drag frame takes"
          f" {figures['frame'] / 1000:.1f} ms, and at most {figures['longest'] / 1000:.1f} ms")


def main(empty: str, game: str, tool: str, *only: str) -> None:
    if not only or "start" in only:
        measure_start(empty, game)
    if not only or "drag" in only:
        measure_drag(empty, game, tool)
    if not only or "wall" in only:
        measure_wall(game, tool)
    if not only or "browser" in only:
        measure_browser(game, tool)
    if not only or "pack" in only:
        measure_pack(game, tool)
    if not only or "limits" in only:
        measure_limits(game)


if __name__ == "__main__":
    main(*sys.argv[1:])
