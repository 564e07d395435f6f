# SPDX-License-Identifier: GPL-3.0-or-later
"""Child processes that are certain to end."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path


class Process:
    """A program in a process group of its own, whose output goes to the file log."""

    def __init__(
        self, command: Sequence[str | Path], env: Mapping[str, str], log: Path,
        cwd: Path | None = None, pass_fds: Sequence[int] = (),
    ) -> None:
        self.name = Path(command[0]).name
        self._log = log
        with log.open("wb") as output:
            # With setpriv it ends even if the test is killed and cannot clean up.
            self._child = subprocess.Popen(
                ["setpriv", "--pdeathsig", "KILL", *command], env=env, cwd=cwd, pass_fds=pass_fds,
                stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True,
            )
        self.pid = self._child.pid

    @property
    def status(self) -> int | None:
        """The exit status, negative for a signal, or None while it runs."""
        return self._child.poll()

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def check_running(self) -> None:
        if self.status is not None:
            raise AssertionError(f"{self.name} ended with status {self.status}:\n{self.output}")

    @contextlib.contextmanager
    def stalled(self) -> Iterator[None]:
        """Holds the program still, so that it finds all that happens meanwhile at once."""
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        """Ends the program and its children."""
        if self.status is not None:
            return
        os.killpg(self.pid, how)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(5)
        if self.status is None:
            self.stop(signal.SIGKILL)
