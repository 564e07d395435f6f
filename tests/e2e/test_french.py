# SPDX-License-Identifier: GPL-3.0-or-later
"""The programs in French, from the build tree."""

import re
import subprocess
import tempfile
from pathlib import Path

from harness.app import App
from harness.case import GameCase
from harness.game import BUILD_DIR, PROGRAM

CATALOG = Path(__file__).parents[2] / "po/fr.po"


class French(GameCase):
    def setUp(self):
        # The machine may have no French locale, and gettext asks only for its name.
        locales = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (locales / "fr_FR.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        self.env = {"LOCPATH": str(locales), "LC_ALL": "fr_FR.UTF-8"}

    def test_a_new_game_has_a_french_title(self):
        app = self.adopt(App([PROGRAM, "--new-game"], env=self.env))
        app.activate("Commencer")
        app.find(re.compile("^Ligne 3, colonne 3,"))

        title = app.windows[0].name.removesuffix(" – Mosaic Grid")
        self.assertIn(title, re.findall(r'^msgstr "(.*)"', CATALOG.read_text("utf-8"), re.M))

    def test_the_tool_speaks_french(self):
        tool = subprocess.run([BUILD_DIR / "src/tool/mosaic-tool", "--help"], env=self.env,
                              check=True, capture_output=True, encoding="utf-8")
        self.assertIn("Afficher une solution", tool.stdout)
