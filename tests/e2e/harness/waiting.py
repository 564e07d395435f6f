# SPDX-License-Identifier: GPL-3.0-or-later
"""Waiting for conditions."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE = float(os.environ.get("MG_E2E_PATIENCE", 30))
SHORTEST_PAUSE, LONGEST_PAUSE = 0.02, 0.25


def wait_for(probe: Callable[[], T | None], what: str | Callable[[], str]) -> T:
    """Returns the first true value that probe gives. what names it if there is none."""
    start = time.monotonic()
    while not (value := probe()):
        waited = time.monotonic() - start
        if waited > PATIENCE:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        # A probe can cost as much as what it waits for, and they share the processors.
        time.sleep(min(max(waited / 2, SHORTEST_PAUSE), LONGEST_PAUSE))
    return value
