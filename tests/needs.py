"""What a test needs from its host. A test that lacks it is skipped, and says what it lacks."""

from __future__ import annotations

import shutil
import unittest
from pathlib import Path

LACKS = "lacks "


def lack(what):
    return unittest.SkipTest(LACKS + what)


def need_programs(*names):
    for name in names:
        if not shutil.which(name):
            raise lack(f"the program {name}")


def need_file(path, what):
    if not Path(path).exists():
        raise lack(f"{what} ({path})")
    return Path(path)
