# SPDX-License-Identifier: GPL-3.0-or-later
"""The Flatpak, built from the real manifest against the stand-in runtime."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from commands import AWKWARD_NAME, SOURCE, run
from harness.case import GameCase
from harness.launching import APP_ID, Launched, Session
from harness.levels import SOLUTION, workbench

INSTALLATION = Path(os.environ["FLATPAK_USER_DIR"])
EXPORTS = INSTALLATION / "exports/share"
SERVICES = (
    "org.freedesktop.Flatpak", "org.freedesktop.portal.Desktop", "org.freedesktop.portal.Documents",
    "org.freedesktop.impl.portal.PermissionStore", "org.freedesktop.impl.portal.desktop.gtk")


class Sandboxed(Launched):
    def __init__(self, session):
        super().__init__(session)
        # In a sandbox GTK gives its windows no process id, which xdotool reads as 0.
        self.process.pid = 0


class Flatpak(GameCase):
    @classmethod
    def setUpClass(cls):
        cls.work = Path(cls.enterClassContext(tempfile.TemporaryDirectory(dir=INSTALLATION.parent)))
        manifest = json.loads((SOURCE / f"build-aux/flatpak/{APP_ID}.json").read_text())
        manifest |= {"runtime": "test.StandIn.Platform", "sdk": "test.StandIn.Sdk",
                     "runtime-version": "1"}
        (source,) = manifest["modules"][0]["sources"]
        source["path"] = str(SOURCE / "build-aux/flatpak" / source["path"])
        (cls.work / "manifest.json").write_text(json.dumps(manifest, indent=2))

        cls.build("bundle")
        cls.flatpak("install", "--noninteractive", "--reinstall", "mosaic-grid.flatpak")
        cls.addClassCleanup(cls.flatpak, "uninstall", "--noninteractive", APP_ID)

    @classmethod
    def build(cls, goal):
        run(SOURCE / "build-aux/flatpak/build", goal, cwd=cls.work, env=os.environ | {
            "MG_FLATPAK_MANIFEST": "manifest.json", "MG_FLATPAK_REMOTE": "",
            "MG_FLATPAK_DIR": str(cls.work)})

    @classmethod
    def flatpak(cls, command, *arguments):
        return run("flatpak", command, "--user", *arguments, cwd=cls.work)

    def setUp(self):
        self.session = Session(EXPORTS, SERVICES, {
            "FLATPAK_USER_DIR": str(INSTALLATION),
            "XDG_RUNTIME_DIR": f"/run/user/{os.getuid()}",
            "XDG_CURRENT_DESKTOP": "GNOME"})
        self.level = self.session.write(AWKWARD_NAME, workbench())

    def test_exports(self):
        for icon in (f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg",
                     f"scalable/mimetypes/{APP_ID}-level.svg"):
            self.assertTrue((EXPORTS / "icons/hicolor" / icon).exists(), icon)
        info = self.session.run("gio", "info", self.level)
        self.assertIn("content-type: application/x-mosaic-level\n", info)
        self.assertIn(f"standard::icon: {APP_ID}-level,", info)
        self.assertIn(APP_ID, self.session.run("gio", "mime", "x-scheme-handler/mosaic-grid"))

    def test_metainfo_names_no_file_inside_the_sandbox(self):
        files = Path(self.flatpak("info", "--show-location", APP_ID).strip()) / "files"
        # flatpak-builder 1.2 gives the file and its folder their older names.
        (path,) = [*files.glob("share/metainfo/*.xml"), *files.glob("share/appdata/*.xml")]
        metainfo = ElementTree.parse(path)
        self.assertEqual(metainfo.findtext("id"), APP_ID)
        self.assertEqual([image.text for image in metainfo.iter("image")], [])

    def test_speaks_french(self):
        # The stand-in has no French locale, and gettext asks only for its name.
        french = ("flatpak", "run", "--command=sh", APP_ID, "-c",
                  "ln -sfn /usr/lib/locale/C.utf8 /tmp/fr_FR.UTF-8 &&"
                  ' LOCPATH=/tmp LC_ALL=fr_FR.UTF-8 exec "$@"', "sh")
        self.assertIn("Afficher une solution", self.session.run(*french, "mosaic-tool", "--help"))

        self.enterContext(subprocess.Popen([*french, "mosaic-grid", "--new-game"],
                                           env=self.session.env))
        with Sandboxed(self.session) as game:
            game.find("Colonnes", "label")

    def test_tool_sees_only_the_files_it_is_given(self):
        tool = ("flatpak", "run", "--command=mosaic-tool")
        self.assertIn("solution", self.session.run(
            *tool, "--file-forwarding", APP_ID, "check", "@@", self.level, "@@"))

        unseen = subprocess.run([*tool, APP_ID, "check", self.level], env=self.session.env,
                                capture_output=True, text=True)
        self.assertIn("No such file", unseen.stderr)

    def test_desktop_entry_and_its_actions(self):
        self.session.run("gio", "launch", self.session.entry)
        with Sandboxed(self.session) as game:
            game.expect_level("Mosaic Grid")
            self.session.run("gapplication", "action", APP_ID, "new-game")
            game.find("Columns", "label")

        self.session.run("gapplication", "action", APP_ID, "daily")
        with Sandboxed(self.session) as game:
            game.expect_level("Daily")

    def test_share_link(self):
        code = self.session.run("flatpak", "run", "--command=mosaic-tool", "--file-forwarding",
                                APP_ID, "encode", "@@", self.level, "@@")
        self.session.run("gio", "open", code.strip())
        with Sandboxed(self.session) as game:
            game.expect_level("Workbench")

    def test_open_dialog(self):
        self.session.run("gio", "launch", self.session.entry)
        with Sandboxed(self.session) as game:
            def is_choosing():
                return "Open Level" in game.desktop.xdotool(
                    "getactivewindow", "getwindowname", check=False)

            game.key("ctrl+o")
            game.wait(is_choosing, "the portal's dialog")
            game.key("ctrl+l")
            game.desktop.write(str(self.session.write("z.mosaic", workbench())))
            # The dialog ignores Return until it has looked the file up.
            game.wait(lambda: not is_choosing() or game.key("Return"), "the dialog to close")
            game.expect_level("Workbench")

    def test_progress_survives_a_restart_and_an_upgrade(self):
        self.session.run("gio", "open", self.level)
        with Sandboxed(self.session) as game:
            game.expect_level("Workbench")
            game.place(*SOLUTION[:3])

        before = self.flatpak("info", "--show-commit", APP_ID)
        self.build("install")
        self.assertNotEqual(self.flatpak("info", "--show-commit", APP_ID), before)

        self.session.run("gio", "open", self.level)
        with Sandboxed(self.session) as game:
            game.expect_level("Workbench")
            game.expect_board(*SOLUTION[:3])
            game.place(*SOLUTION[3:])
            game.wait(game.is_won, "the win")

        self.level.unlink()
        self.session.run("gio", "launch", self.session.entry)
        with Sandboxed(self.session) as game:
            game.activate("My Levels")
            game.find(re.compile(r"^Workbench.*\bstars?\b"))
