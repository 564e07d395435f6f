# SPDX-License-Identifier: GPL-3.0-or-later
"""What the packaging checks share."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
AWKWARD_NAME = "Mes niveaux/un été à Ravenne.mosaic"


def run(*command: str | Path, cwd: Path, env: Mapping[str, str] | None = None) -> str:
    """Runs a command. Its output is returned, or is the message of its failure."""
    result = subprocess.run(command, cwd=cwd, env=env, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode != 0:
        raise AssertionError(f"{command} ended with status {result.returncode}:\n{result.stdout}")
    return result.stdout
