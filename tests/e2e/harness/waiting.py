# SPDX-License-Identifier: GPL-3.0-or-later
"""Waiting for conditions."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE = float(os.environ.get("MG_E2E_PATIENCE", 30))
POLL_INTERVAL = 0.02


def wait_for(probe: Callable[[], T | None], what: str | Callable[[], str]) -> T:
    """Returns the first true value that probe gives. what names it if there is none."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(POLL_INTERVAL)
    return value
