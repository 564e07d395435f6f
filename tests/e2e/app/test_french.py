# SPDX-License-Identifier: GPL-3.0-or-later
"""The programs in French, from the build tree."""

import re
import subprocess
import tempfile
from pathlib import Path

from harness.app import App, make_home
from harness.case import GameCase
from harness.game import BUILD_DIR, PROGRAM, SETTINGS_GROUP, SOURCE_DIR, window_size

CATALOG = SOURCE_DIR / "po/fr.po"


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

    def test_large_text_fits_a_narrow_window(self):
        for env, grade, title, title_width, verdict in (
                ({}, "Medium", "New Level", 65, "One solution"),
                (self.env, "Moyen", "Nouveau niveau", 100, "Une solution")):
            home = make_home(f"{SETTINGS_GROUP}\n{window_size(370, 650)}\n")
            with open(home / ".config/gtk-4.0/settings.ini", "a", encoding="utf-8") as settings:
                settings.write("gtk-font-name=Cantarell 13.75\n")
            env = env | {"GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data")}
            with self.subTest(grade), App([PROGRAM, "--daily"], home, env) as app:
                subtitle = app.find(re.compile(f"^{grade} · "), "label")
                self.assertGreaterEqual(app.rect(subtitle).width, 75)
                extents = app.windows[0].extents
                self.assertLessEqual(extents.width, 370)

                app.key("ctrl+e")
                label = app.find(title, "label")
                app.key("Return")
                app.key("ctrl+m")
                app.find(re.compile(f"^{verdict}"), "label")
                self.assertGreaterEqual(app.rect(label).width, title_width)
                self.assertEqual(app.windows[0].extents, extents)

    def test_the_tool_speaks_french(self):
        tool = subprocess.run([BUILD_DIR / "src/tool/mosaic-tool", "--help"], env=self.env,
                              check=True, capture_output=True, encoding="utf-8")
        self.assertIn("Afficher une solution", tool.stdout)
