"""The section on the Python package."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

from ..binaries import SAMPLES
from ..case import EXAMPLES, PVC
from ..machine import Machine
from ..markers import package_around_build
from ..workspace import TOOLS, write
from .table import (
    PYTHON,
    compare,
    heading,
)


@contextlib.contextmanager
def python_scripts():
    """Enters a folder that has the package, and a script for each question."""
    with tempfile.TemporaryDirectory() as folder:
        site = package_around_build(Path(folder))
        h100 = f"record='{EXAMPLES}/fleet/h100-01.record'"
        for name, text in {
            "empty": "",
            "ask_torch": "import torch; torch.cuda.get_device_capability()",
            "architectures": "import archquery; assert archquery.architectures()",
            "check": f"import archquery; assert archquery.check('h100', {h100})",
            "devices": f"import archquery; assert archquery.devices({h100})",
            "inspect_file": f"import archquery; assert archquery.inspect('{SAMPLES}/nv-two.so')",
            "flags": "import archquery; archquery.flags('torch', 'RTX 4090')",
            "fits": f"import archquery; archquery.fits('{SAMPLES}/nv-two.so', {h100})",
        }.items():
            write(site / f"{name}.py", text)
        # A version manager's wrapper would cost more than all that is timed.
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        with contextlib.chdir(site), mock.patch.dict(os.environ, PATH=path):
            yield site


def python():
    heading("Python, in a new interpreter, on a record or a name")
    with python_scripts() as site:
        scripts = ("devices", "check", "flags", "inspect_file", "fits")
        compare(None, [(f"{PYTHON} {name}.py", f"{PYTHON} empty.py") for name in scripts])
        heading("pytest, with 1,000 tests and 20 expressions")
        mark = "@pytest.mark.gpu_requires('pvc || memory > {}GB')\n"
        for name, line in (("marked", mark), ("plain", "")):
            tests = (f"{line.format(n % 20 + 1)}def test_{n}(): pass\n" for n in range(1000))
            write(site / f"{name}.py", "import pytest\n" + "".join(tests))
        with Machine() as machine:
            machine.level_zero(PVC)
            machine.env["PATH"] = f"{TOOLS}/wheel/bin:{machine.env['PATH']}"
            machine.env["PYTHONPATH"] = str(site)
            for name in ("marked.py", "plain.py"):
                shutil.copy(name, machine.root)
            with_plugin = "pytest -q -p archquery.pytest_plugin"
            pairs = [(f"{with_plugin} {n}.py", "pytest -q plain.py") for n in ("marked", "plain")]
            compare(machine, pairs, runs=5)
