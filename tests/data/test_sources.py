# SPDX-License-Identifier: GPL-3.0-or-later
"""The rules of docs/architecture.md that the compiler does not enforce."""

import graphlib
import re
import unittest
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
FILES = {path: path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.[ch]")}


def module(name):
    """A .c file, its header and its private header count as one."""
    return Path(name).stem.removesuffix("-private")


class Sources(unittest.TestCase):
    def test_no_files_include_each_other(self):
        uses = defaultdict(set)
        for path, text in FILES.items():
            included = map(module, re.findall(r'^#\s*include "(.+)"', text, re.MULTILINE))
            uses[module(path)] |= set(included) - {module(path)}

        self.assertIn("mg-window", uses["mg-application"])
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as error:
            self.fail("an include circle: " + " → ".join(reversed(error.args[1])))

    def test_toolkit_switches_are_in_one_folder(self):
        folders = {path.parent for path, text in FILES.items()
                   if re.search(r"(GTK|ADW)_CHECK_VERSION", text)}
        self.assertEqual(folders, {SOURCE / "ui/compat"})
