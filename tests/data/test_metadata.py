# SPDX-License-Identifier: GPL-3.0-or-later
"""The metainfo, the MIME type and the Flatpak manifest."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = os.environ["MG_APP_ID"]
DATA = Path(os.environ["MG_BUILD_DIR"]) / "data"
METAINFO = DATA / f"{APP_ID}.metainfo.xml"
SOURCE = Path(__file__).resolve().parents[2]

# docs/packaging.md gives the reasons. `appstreamcli --override` refuses a rule that its version
# does not know, so the findings are filtered here.
WAIVED = {"url-homepage-missing", "developer-info-missing", "cid-contains-uppercase-letter",
          "web-url-expected"}


class Metainfo(unittest.TestCase):
    def test_is_valid_but_for_the_waived_rules(self):
        report = subprocess.run(
            ["appstreamcli", "validate", "--no-net", "--pedantic", "--no-color", METAINFO],
            stdout=subprocess.PIPE, text=True)
        broken = set(re.findall(r"^[EWIP]: \S+ (\S+)", report.stdout, re.MULTILINE))

        self.assertTrue(broken or report.returncode == 0, report.stdout)
        self.assertEqual(broken - WAIVED, set(), report.stdout)

    def test_names_every_screenshot(self):
        named = [Path(image.text).name for image in ElementTree.parse(METAINFO).iter("image")]
        self.assertCountEqual(named, os.listdir(SOURCE / "data/screenshots"))

    def test_newest_release_is_this_version(self):
        release = ElementTree.parse(METAINFO).find("releases/release")
        self.assertEqual(release.get("version"), os.environ["MG_VERSION"])


class MimeType(unittest.TestCase):
    def test_level_is_known_by_its_name(self):
        share = Path(self.enterContext(tempfile.TemporaryDirectory()))
        env = os.environ | {"XDG_DATA_HOME": str(share), "GIO_USE_VFS": "local"}
        (share / "mime/packages").mkdir(parents=True)
        shutil.copy(DATA / f"{APP_ID}.mime.xml", share / "mime/packages")
        subprocess.run(["update-mime-database", share / "mime"], env=env, check=True)
        (share / "été.MOSAIC").write_text('{"mosaic": 1}')

        info = subprocess.check_output(["gio", "info", share / "été.MOSAIC"], env=env, text=True)
        self.assertIn("content-type: application/x-mosaic-level\n", info)
        self.assertIn(f"standard::icon: {APP_ID}-level,", info)
        self.assertNotIn("generic", info)


class Manifest(unittest.TestCase):
    def setUp(self):
        self.manifest = json.loads((SOURCE / f"build-aux/flatpak/{APP_ID}.json").read_text())

    def test_has_the_application_id(self):
        self.assertEqual(self.manifest["id"], APP_ID)

    def test_asks_for_the_documented_permissions(self):
        page = (SOURCE / "docs/packaging.md").read_text(encoding="utf-8")
        documented = re.findall(r"^\| `(--[\w-]+=[^`]+)` \|", page, re.MULTILINE)
        self.assertCountEqual(self.manifest["finish-args"], documented)

    def test_needs_no_appstream_compose_in_the_sdk(self):
        self.assertIs(self.manifest.get("appstream-compose"), False)

    def test_keeps_the_translations_in_the_bundle(self):
        self.assertIs(self.manifest.get("separate-locales"), False)

    def test_builds_offline(self):
        sources = [source for module in self.manifest["modules"] for source in module["sources"]]
        self.assertEqual({source["type"] for source in sources}, {"dir"})
