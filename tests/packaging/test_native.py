# SPDX-License-Identifier: GPL-3.0-or-later
"""The committed source, installed in /usr/local from a tarball and from a clone."""

import functools
import hashlib
import http.server
import os
import re
import shutil
import tempfile
import threading
from pathlib import Path

from PIL import Image

from commands import AWKWARD_NAME, SOURCE, run
from harness.app import App
from harness.case import GameCase
from harness.game import BUILD_DIR
from harness.launching import APP_ID, Launched, Session
from harness.levels import SOLUTION, workbench

PREFIX = Path("/usr/local")


class Installed:
    """Installs what fetch() puts in a folder, and deletes that before anything is played."""

    @classmethod
    def setUpClass(cls):
        if not os.path.ismount(PREFIX) or any(PREFIX.iterdir()):
            raise AssertionError(f"{PREFIX} is not a scratch folder: use build-aux/check-packaging")
        cls.addClassCleanup(lambda: [shutil.rmtree(folder) for folder in PREFIX.iterdir()])
        with tempfile.TemporaryDirectory() as work:
            cls.fetch(Path(work))
            (source,) = Path(work).iterdir()
            run("meson", "setup", "build", "-Dtests=false", cwd=source)
            run("meson", "install", "-C", "build", cwd=source)

    def setUp(self):
        self.session = Session(PREFIX / "share", ["org.gtk.vfs.Daemon"])

    def test_launch_open_and_solve(self):
        self.session.run("gio", "launch", self.session.entry)
        game = self.adopt(Launched(self.session))
        game.expect_level("Mosaic Grid")

        self.session.run("gio", "open", self.session.write(AWKWARD_NAME, workbench()))
        game.expect_level("Workbench")
        game.place(*SOLUTION)
        game.wait(game.is_won, "the win")


class Clone(Installed, GameCase):
    @classmethod
    def fetch(cls, folder):
        run("git", "clone", SOURCE.as_uri(), cwd=folder)


class Tarball(Installed, GameCase):
    @classmethod
    def fetch(cls, folder):
        output = run("meson", "dist", "--no-tests", "--allow-dirty", cwd=BUILD_DIR)
        run("tar", "xf", re.search(r"^Created (.*\.tar\.xz)$", output, re.MULTILINE)[1], cwd=folder)

    def open_nautilus(self, folder):
        env = self.session.env | {"G_DEBUG": ""}
        return self.enterContext(App(["nautilus", folder], self.session.home, env))

    def test_double_click_in_nautilus(self):
        level = self.session.write(AWKWARD_NAME, workbench())
        files = self.open_nautilus(level.parent)

        files.click(files.find(level.name, "label"), count=2)
        self.adopt(Launched(self.session)).expect_level("Workbench")

    def test_thumbnail_in_nautilus(self):
        level = self.session.write("levels/made.mosaic", self.session.run(
            "mosaic-tool", "generate", "--seed", "1"))
        files = self.open_nautilus(level.parent)

        cache = Path(self.session.env["XDG_CACHE_HOME"]) / "thumbnails"
        name = hashlib.md5(level.as_uri().encode()).hexdigest() + ".png"
        thumbnail = files.wait(lambda: next(cache.glob(f"*/{name}"), None), "a thumbnail")
        with Image.open(thumbnail) as image:
            self.assertEqual(max(image.size), {"normal": 128, "large": 256}[thumbnail.parent.name])
            self.assertIsNone(image.getcolors(16), "it is blank")

    def test_file_on_a_web_server(self):
        self.session = Session(PREFIX / "share", ["org.gtk.vfs.Daemon"], {"GIO_USE_VFS": "gvfs"})
        level = self.session.write("served/far.mosaic", workbench())
        handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=level.parent)
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        site = f"http://127.0.0.1:{server.server_port}"

        self.session.run("gapplication", "launch", APP_ID, f"{site}/far.mosaic")
        game = self.adopt(Launched(self.session))
        game.expect_level("Workbench")

        self.session.run("gapplication", "launch", APP_ID, f"{site}/gone.mosaic")
        game.find("Could Not Open “gone.mosaic”", "label")

    def test_manuals_and_completion(self):
        for page in ("mosaic-grid.6", "mosaic-tool.1"):
            self.assertTrue((PREFIX / f"share/man/man{page[-1]}" / page).exists(), page)
        self.assertTrue((PREFIX / "share/bash-completion/completions/mosaic-tool").exists())
