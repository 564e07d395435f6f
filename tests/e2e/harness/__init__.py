# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives real windows with real input on a private desktop. See docs/testing.md."""

import functools
import os

import gi

from .desktop import Desktop
from .wayland import WaylandDesktop
from .x11 import X11Desktop

try:
    gi.require_version("Atspi", "2.0")
except ValueError as error:
    raise ImportError(error) from error


def desktop_class() -> type[Desktop]:
    """The kind of desktop that MG_E2E_BACKEND names."""
    classes: dict[str, type[Desktop]] = {"x11": X11Desktop, "wayland": WaylandDesktop}
    return classes[os.environ.get("MG_E2E_BACKEND", "x11")]


@functools.cache
def get_desktop() -> Desktop:
    """The desktop of this process, started on first use and ended at exit."""
    width, height = map(int, os.environ.get("MG_E2E_SCREEN", "1280x900").split("x"))
    return desktop_class()(width, height)
