# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed programs, in a prefix that they were not built for."""

import os
import subprocess
import tempfile
from pathlib import Path

from harness.case import GameCase
from harness.game import BUILD_DIR
from harness.levels import Fit, workbench


class Install(GameCase):
    def test_runs_from_a_scratch_prefix(self):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        subprocess.run(["meson", "install", "-C", BUILD_DIR, "--no-rebuild", "--quiet",
                        "--destdir", root], check=True, stdout=subprocess.DEVNULL)
        (program,) = root.glob("**/bin/mosaic-grid")
        # With a destdir, meson leaves this to the packager.
        subprocess.run(["glib-compile-schemas", program.parents[1] / "share/glib-2.0/schemas"],
                       check=True)
        # Installing strips the path to a toolkit that is not the system's.
        env = {"LD_LIBRARY_PATH": os.environ.get("MG_TOOLKIT_LIBDIR", "")}

        game = self.start(program=program, env=env)
        game.place(Fit((".r.", "rrr", ".r."), 1, 2))

        tool = subprocess.run([program.with_name("mosaic-tool"), "--help"], env=env, check=True,
                              capture_output=True, text=True)
        self.assertIn("solve", tool.stdout)

        # This needs the tool to find its second program, though the prefix has moved.
        subprocess.run([tool.args[0], "render", "--output", root / "a.png", "-"],
                       env=env, check=True, input=workbench(), text=True)
        self.assertEqual((root / "a.png").read_bytes()[:4], b"\x89PNG")
