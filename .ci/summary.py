# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints the output of the steps of .ci/run that failed, then "N passed, N failed"."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

# A case may skip only for what its desktop or toolkit lacks, since another pairing runs it.
DESKTOP_LACKS = "this desktop |a Wayland compositor "
OLD_TOOLKIT_LACKS = "the setting is new in GTK"


def count_program(result: str, output: str, excuses: str) -> Counter[str]:
    """Counts the cases of a test program. One that does not speak TAP is a single case."""
    counts: Counter[str] = Counter()
    for line in output.splitlines():
        if re.match(r"(not )?ok\b.*# *(skip|todo)", line, re.IGNORECASE):
            excused = re.search(f"# SKIP ({excuses})", line)
            counts["skipped" if excused else "failed"] += 1
            if not excused:
                print(f"This case must not skip: {line}")
        elif re.match(r"ok\b", line):
            counts["passed"] += 1
        elif re.match(r"not ok\b", line):
            counts["failed"] += 1

    if result == "OK":
        return counts or Counter(passed=1)
    if result == "SKIP" and counts:
        return counts
    # A crash or a time-out prints no "not ok". A program that skips itself without naming a case
    # lacks a tool that should have been installed.
    return counts | Counter(failed=1)


def count_step(status: Path) -> Counter[str]:
    """Counts the test cases of a step, or the step itself if it ran none."""
    counts: Counter[str] = Counter()
    record = status.with_suffix(".json")
    excuses = DESKTOP_LACKS + ("" if "new-toolkit" in status.stem else f"|{OLD_TOOLKIT_LACKS}")
    if record.exists():
        for line in record.read_text(encoding="utf-8").splitlines():
            program = json.loads(line)
            counts += count_program(program["result"], program["stdout"], excuses)

    if int(status.read_text()) != 0:
        return counts | Counter(failed=1)
    return counts or Counter(passed=1)


def main(results: Path) -> int:
    steps = {status: count_step(status) for status in sorted(results.glob("*.status"))}
    for status, counts in steps.items():
        if counts["failed"]:
            print(f"\n===== {status.stem} failed =====")
            print(status.with_suffix(".log").read_text(encoding="utf-8", errors="replace"))

    print()
    for status, counts in steps.items():
        print(f"{status.stem:20}", ", ".join(f"{kind}: {n}" for kind, n in counts.items()))
    total = sum(steps.values(), Counter[str]())
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
