# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: tap.py FOLDER.MODULE[.CLASS[.TEST]]...

Runs end-to-end tests and reports in the Test Anything Protocol.
"""

import signal
import sys
import unittest
from typing import Any


class TapResult(unittest.TestResult):
    """Prints a line for each test on standard output, and what went wrong on standard error."""

    count = 0

    def report(self, verdict: str, test: unittest.TestCase, directive: str = "") -> None:
        self.count += 1
        print(f"{verdict} {self.count} {test.id()}{directive}", flush=True)

    def report_failure(self, test: unittest.TestCase, details: str) -> None:
        self.report("not ok", test)
        print(f"{test.id()}\n{details}", file=sys.stderr, flush=True)

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.report("ok", test)

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.report("ok", test, f" # SKIP {reason}")

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        super().addFailure(test, err)
        self.report_failure(test, self.failures[-1][1])

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        super().addError(test, err)
        self.report_failure(test, self.errors[-1][1])

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            self.addError(subtest, err)


def main(names: list[str]) -> int:
    try:
        from harness import desktop_class
        desktop_class().check_programs()
    except ImportError as error:
        print(f"1..0 # SKIP {error}; build-aux/test installs what is needed")
        return 0

    # A time-out unwinds like Ctrl+C, which takes the desktop down.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    result = TapResult()
    unittest.defaultTestLoader.loadTestsFromNames(names).run(result)
    print(f"1..{result.count}")
    return 0 if result.count and result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
