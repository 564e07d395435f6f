# SPDX-License-Identifier: GPL-3.0-or-later
"""Cuts a picture many times, and chooses the cut that plays best (docs/campaign.md)."""

import json
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from campaign import GRADES, Fault, Table, run_tool

N_CUTS = 48
MAX_ROUNDS = 12
MAX_FORCED = 3
MAX_LOOSE_PIECES = 12
MAX_HARDER_STEPS = 3
N_LOOKALIKES = 3
RULES = ["seams", "joins", "sizes", "spare", "mirror", "tallies"]


def clear_clues(level: Table, rows: list[str]) -> None:
    level["board"] = ["".join("." if glaze == "." else "#" for glaze in row) for row in rows]


def sink_clues(level: Table, rows: list[str]) -> None:
    """Moves every clue to the lower side of a top-bottom mirror."""
    board = level["board"]
    clear_clues(level, rows)
    for y in range(len(rows) // 2, len(rows)):
        level["board"][y] = "".join(map(max, board[y], board[-1 - y]))


def deal_lookalikes(level: Table, rows: list[str]) -> None:
    """Replaces the spare pieces with mirror images of needed ones."""
    needed = [level["pieces"][fit["piece"]] for fit in level["solution"]]
    images = [piece | {"shape": [row[::-1] for row in piece["shape"]]}
              for piece in needed if not is_own_mirror_image(piece["shape"])]
    if len(images) < N_LOOKALIKES:
        raise Fault("too few pieces differ from their mirror images")
    level["pieces"] = sorted(needed + images[:N_LOOKALIKES], key=itemgetter("shape"))
    for fit, piece in zip(level["solution"], needed):
        fit["piece"] = level["pieces"].index(piece)


def tally_zeros(level: Table, rows: list[str]) -> None:
    """Gives each row a tally of the commonest glaze that it lacks."""
    glazes = [glaze for glaze, _ in Counter("".join(rows).replace(".", "")).most_common()]
    level["tallies"] = [
        {"row": y, "glaze": next(glaze for glaze in glazes if glaze not in row), "count": 0}
        for y, row in enumerate(rows)]


TWISTS: dict[str, Callable[[Table, list[str]], None]] = {
    "bare": clear_clues, "reflected": sink_clues, "lookalikes": deal_lookalikes,
    "zeros": tally_zeros}


def turn(shape: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*reversed(shape))]


def is_own_mirror_image(shape: list[str]) -> bool:
    images = [[row[::-1] for row in shape]]
    for _ in range(3):
        images.append(turn(images[-1]))
    return shape in images


def list_rules(level: Table) -> set[str]:
    fixed = {"fixed" for piece in level["pieces"] if "at" in piece}
    return {rule for rule in RULES if level.get(rule)} | fixed


@dataclass
class Audition:
    """The search for one level. The plan has its grade, rules, and any technique and twist."""

    tool: Path
    plan: Table
    picture: Table

    @property
    def rules(self) -> list[str]:
        return [rule for rule in self.plan["rules"].split(",") if rule != "glazes"]

    @property
    def idea(self) -> str:
        return str(self.plan.get("technique") or [*self.rules, "rare-glaze"][0])

    def ask(self, command: str, level: Table) -> list[Table]:
        answer = run_tool(self.tool, command, "--json", "-", given=json.dumps(level))
        return [json.loads(line) for line in answer.splitlines()]

    def cut(self, first_seed: int) -> list[Table]:
        with tempfile.TemporaryDirectory() as folder:
            run_tool(self.tool, "generate", "--picture=-", f"--grade={self.plan['grade']}",
                     f"--rules={self.plan['rules']}", f"--seed={first_seed}", f"--count={N_CUTS}",
                     f"--output={folder}", given=json.dumps(self.picture))
            return [json.loads(path.read_bytes()) for path in sorted(Path(folder).iterdir())]

    def twist(self, level: Table) -> bool:
        """Whether the level is still of its grade after the twist."""
        try:
            TWISTS[self.plan["twist"]](level, self.picture["board"])
            return bool(self.ask("check", level)[0]["grade"] == self.plan["grade"])
        except Fault:
            return False

    def judge(self, level: Table) -> int | None:
        """The merit of a cut, or None if it will not do."""
        if "twist" in self.plan and not self.twist(level):
            return None
        n_loose = sum(piece.get("count", 1) for piece in level["pieces"] if "at" not in piece)
        if list_rules(level) != set(self.rules) or n_loose > MAX_LOOSE_PIECES:
            return None

        steps = self.ask("explain", level)
        ideas = [step for step in steps if step["technique"] == self.idea]
        harder = [step for step in steps if step["grade"] != "easy"]
        if not ideas or steps[0] in harder or len(harder) > MAX_HARDER_STEPS:
            return None
        if max(step["forced"] for step in steps) > MAX_FORCED:
            return None

        key = max(steps, key=lambda step: GRADES.index(step["grade"]))
        others_show = {step["technique"] for step in steps} >= set(self.rules)
        slog: int = sum(step["ways"] - 1 + step["forced"] for step in harder)
        return 8 * (key in ideas) + 3 * min(len(ideas), 3) + 3 * others_show - slog

    def hold(self) -> Table:
        for first_seed in range(1, MAX_ROUNDS * N_CUTS, N_CUTS):
            judged = [(merit, level) for level in self.cut(first_seed)
                      if (merit := self.judge(level)) is not None]
            if judged:
                return max(judged, key=lambda pair: pair[0])[1]
        raise Fault(f"{self.plan['title']}: no cut will do. Change its picture, rules or grade.")
