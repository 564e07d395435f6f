# SPDX-License-Identifier: GPL-3.0-or-later
"""The man pages and the bash completion name everything that --help does."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["MG_BUILD_DIR"])
GAME = BUILD / "src/ui/mosaic-grid"
TOOL = BUILD / "src/tool/mosaic-tool"
COMPLETION = Path(__file__).resolve().parents[2] / "data/completion/mosaic-tool.bash"
BASH_COMPLETION = Path("/usr/share/bash-completion/bash_completion")


def flags(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def help_text(*command):
    return subprocess.check_output([*command, "--help"], text=True)


def commands():
    names = re.findall(r"^  (\w+)  +\S", help_text(TOOL), re.MULTILINE)
    assert "solve" in names, names
    return names


def man_page(name):
    return (BUILD / "data" / name).read_text(encoding="utf-8").replace("\\-", "-")


def complete(line, folder=None):
    """What Tab offers at the end of `mosaic-tool LINE`."""
    script = """source "$1"; source "$2"; COMP_LINE=$3; COMP_POINT=${#3}; shift 3
                COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _mosaic_tool; printf '%s\\n' "${COMPREPLY[@]}" """
    line = f"mosaic-tool {line}"
    result = subprocess.run(
        ["bash", "-c", script, "bash", BASH_COMPLETION, COMPLETION, line, *line.split(" ")],
        cwd=folder, capture_output=True, text=True, check=True)
    return set(result.stdout.splitlines()) - {""}


class ManPages(unittest.TestCase):
    def test_game(self):
        self.assertEqual(flags(man_page("mosaic-grid.6")), flags(help_text(GAME)))

    def test_tool(self):
        general, *rest = re.split(r"^\.SS (\w+)", man_page("mosaic-tool.1"), flags=re.MULTILINE)
        sections = dict(zip(rest[::2], (text.partition("\n.SH")[0] for text in rest[1::2])))

        self.assertLessEqual(flags(help_text(TOOL)), flags(general))
        for command in commands():
            with self.subTest(command):
                self.assertEqual(flags(sections[command]),
                                 flags(help_text(TOOL, command)) - flags(general))


class Completion(unittest.TestCase):
    def test_commands(self):
        self.assertLessEqual({*commands(), *flags(help_text(TOOL))}, complete(""))

    def test_flags(self):
        for command in commands():
            with self.subTest(command):
                self.assertEqual(complete(f"{command} --"), flags(help_text(TOOL, command)))

    def test_values(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("a level.mosaic", "a picture.png"):
            (folder / name).touch()

        self.assertEqual(complete("generate --grade e"), {"easy", "expert"})
        self.assertEqual(complete("check a", folder), {"a level.mosaic"})
        self.assertEqual(complete("render --output a", folder), {"a picture.png"})
        self.assertEqual(complete("count --threads ", folder), set())
        self.assertEqual(complete("nonsense a", folder), set())
