#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later

"""Times `mosaic-tool count` beside polycube, and on one thread beside two.

A wrong count fails the benchmark. A missed speed target is only reported.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

PENTOMINOES = {
    "F": ".##/##./.#.",
    "I": "#####",
    "L": "####/#...",
    "N": "###./..##",
    "P": "###/##.",
    "T": "###/.#./.#.",
    "U": "#.#/###",
    "V": "#../#../###",
    "W": "#../##./.##",
    "X": ".#./###/.#.",
    "Y": "####/.#..",
    "Z": "##./.#./.##",
}
ONE_SIDED = PENTOMINOES | {
    name.lower(): "/".join(row[::-1] for row in PENTOMINOES[name].split("/")) for name in "FLNPYZ"
}
PEER_FLAGS = "-q -i -u -V -R"
PEER_ROUNDS = 15
THREAD_ROUNDS = 3


@dataclass(frozen=True)
class Puzzle:
    name: str
    board: list[str]
    pieces: dict[str, str]
    flip: bool = True
    peer_flags: str = "-rX -b11 -v9"


@dataclass(frozen=True)
class Run:
    output: str
    cpu: float
    wall: float


def rectangle(height: int, width: int) -> list[str]:
    return ["#" * width] * height


RING = rectangle(3, 8) + ["###..###"] * 2 + rectangle(3, 8)
PEER_PUZZLES = [
    (Puzzle("pentominoes 6×10", rectangle(6, 10), PENTOMINOES), 2339),
    (Puzzle("pentominoes 5×12", rectangle(5, 12), PENTOMINOES), 1010),
    (Puzzle("pentominoes 8×8, centre hole", RING, PENTOMINOES), 65),
    (Puzzle("one-sided pentominoes 3×30", rectangle(3, 30), ONE_SIDED, False, "-r -b12"), 46),
]
LONG_PUZZLE = Puzzle(
    "pentominoes and the T tetromino 8×8", rectangle(8, 8), PENTOMINOES | {"t": "###/.#."}
)


def write_level(puzzle: Puzzle, path: Path) -> Path:
    pieces = [{"shape": shape.split("/")} for shape in puzzle.pieces.values()]
    level = {"mosaic": 1, "board": puzzle.board, "flip": puzzle.flip, "pieces": pieces}
    path.write_text(json.dumps(level))
    return path


def list_points(rows: list[str], mark: str) -> str:
    return ", ".join(
        f"{x} {y} 0" for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == mark
    )


def write_peer_puzzle(puzzle: Puzzle, path: Path) -> Path:
    """The peer, too, fills the board along x, so it is given the long side there."""
    sides = "" if puzzle.flip else ":oneSide"
    lines = [f"D:xDim={len(puzzle.board[0])}:yDim={len(puzzle.board)}:zDim=1{sides}"]
    for name, shape in puzzle.pieces.items():
        lines.append(f"C:name={name}:type=M:layout={list_points(shape.split('/'), '#')}")
    if holes := list_points(puzzle.board, "."):
        lines.append(f"C:name=hole:type=S:layout={holes}")
    path.write_text("\n".join([*lines, "~D", ""]))
    return path


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed with wait status {status}")
    return Run(output, usage.ru_utime + usage.ru_stime, time.perf_counter() - start)


def run_in_turns(commands: list[list[str]], n_rounds: int) -> list[list[Run]]:
    """The runs of each command. Taking turns spreads any other load evenly over them."""
    rounds = [[run(command) for command in commands] for _ in range(n_rounds)]
    return [list(runs) for runs in zip(*rounds)]


def count_command(tool: str, level: Path, n_threads: int) -> list[str]:
    return [tool, "count", "--distinct", f"--threads={n_threads}", str(level)]


def check_counts(puzzle: Puzzle, runs: list[Run], pattern: str, expected: int) -> None:
    for each in runs:
        found = re.search(pattern, each.output, re.MULTILINE)
        if found is None or int(found[1]) != expected:
            sys.exit(f"{puzzle.name}: expected {expected}, got:\n{each.output}")


def verdict(ratio: float, target: float) -> str:
    return f"{ratio:.2f}× (target {target}×: {'met' if ratio >= target else 'MISSED'})"


def compare_with_peer(tool: str, peer: str, folder: Path) -> None:
    print(f"CPU time of the whole process on one thread, median of {PEER_ROUNDS}")
    ratios = []
    for puzzle, expected in PEER_PUZZLES:
        commands = [count_command(tool, write_level(puzzle, folder / "level.mosaic"), 1)]
        if peer:
            flags = f"{PEER_FLAGS} {puzzle.peer_flags}".split()
            commands.append([peer, *flags, "--", str(write_peer_puzzle(puzzle, folder / "peer"))])

        runs = run_in_turns(commands, PEER_ROUNDS)
        times = [1000 * statistics.median(each.cpu for each in some) for some in runs]
        check_counts(puzzle, runs[0], r"^(\d+)$", expected)
        line = f"  {puzzle.name:30}{times[0]:6.1f} ms"
        if peer:
            check_counts(puzzle, runs[1], r"^UNIQUE=(\d+)$", expected)
            ratios.append(times[1] / times[0])
            line += f"   polycube {times[1]:6.1f} ms   {verdict(ratios[-1], 5)}"
        print(line)

    if peer:
        print(f"  geometric mean {verdict(statistics.geometric_mean(ratios), 8)}")
    else:
        print("  not compared: the build option ‘polycube’ is not set")


def compare_threads(tool: str, folder: Path) -> None:
    level = write_level(LONG_PUZZLE, folder / "level.mosaic")
    load = os.getloadavg()[0]
    one, two = run_in_turns([count_command(tool, level, n) for n in (1, 2)], THREAD_ROUNDS)
    walls = [statistics.median(each.wall for each in runs) for runs in (one, two)]
    cpus = [statistics.median(each.cpu for each in runs) for runs in (one, two)]

    check_counts(LONG_PUZZLE, one + two, r"^(\d+)$", int(one[0].output))
    print(f"Wall time of {LONG_PUZZLE.name}, median of {THREAD_ROUNDS}")
    print(f"  {os.cpu_count()} processors, load average {load:.1f} beforehand")
    print(f"  one thread  {walls[0]:6.2f} s (CPU {cpus[0]:.2f} s)")
    print(f"  two threads {walls[1]:6.2f} s (CPU {cpus[1]:.2f} s)")
    print(f"  speed-up {verdict(walls[0] / walls[1], 1.7)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the path of mosaic-tool")
    parser.add_argument("--polycube", default="", help="the path of polycube")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        compare_with_peer(arguments.tool, arguments.polycube, Path(folder))
        compare_threads(arguments.tool, Path(folder))


if __name__ == "__main__":
    main()
