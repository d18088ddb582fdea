"""Runs one module of tests for CTest: python3 -m tests.suite tests.cli.test_run

It exits 77 if a test lacked something. Where everything should be installed, ARCHQUERY_NO_SKIPS
makes that a failure.
"""

import os
import sys
import unittest

from .needs import LACKS
from .workspace import BUILD, write

SKIPPED = 77


def main(module):
    result = unittest.main(module, argv=[module], exit=False).result
    lacks = sorted({reason for _, reason in result.skipped if reason.startswith(LACKS)})
    if lacks:
        report = "".join(f"{module} {reason}\n" for reason in lacks)
        print(report, end="")
        write(BUILD / "tests/lacks" / module, report)  # CTest prints these after its summary
    if not result.wasSuccessful() or not (result.testsRun or lacks):
        return 1
    if lacks:
        return 1 if os.environ.get("ARCHQUERY_NO_SKIPS") else SKIPPED
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
