"""The base of every test, and the devices that many use."""

from __future__ import annotations

import csv
import os
import unittest
from pathlib import Path

from .machine import Machine, ip
from .workspace import ROOT, Workspace

GIB = 1 << 30
PVC = {"ip": ip("12.60.7"), "id": 0x0BD5, "pci": "0000:03:00.0", "name": "Max 1550"}
BMG = {"ip": ip("20.1.0"), "id": 0xE20B, "pci": "0000:04:00.0", "name": "Arc B580"}
DG2 = {"ip": ip("12.55.8"), "id": 0x56A0, "pci": "0000:05:00.0", "name": "Arc A770"}
H100 = {
    "major": 9,
    "minor": 0,
    "id": 0x2330,
    "pci": "0000:1a:00.0",
    "uuid": "a1" * 16,
    "name": "H100",
}
A100 = {
    "major": 8,
    "minor": 0,
    "id": 0x20B0,
    "pci": "0000:1b:00.0",
    "uuid": "a2" * 16,
    "name": "A100",
}
MI250 = {
    "vendor": 0x1002,
    "name": "gfx90a:sramecc+:xnack-",
    "pci": "0000:c1:00.0",
    "pci_style": "amd",
}
CL_CPU, CL_ACCELERATOR, ZE_NPU = 2, 8, 5
EXAMPLES = ROOT / "docs/examples"
MACHINES = ROOT / "tests/data/machines"


def table(name):
    with (ROOT / "tests/data" / name).open() as file:
        return list(csv.DictReader((line for line in file if line[0] != "#"), delimiter="\t"))


def seeds(count):
    """ARCHQUERY_TRIALS gives a property test another number of trials."""
    return range(int(os.environ.get("ARCHQUERY_TRIALS", count)))


def steps(library):
    """What a fake driver with log=1 was asked, as (step, process id)."""
    log = Path(f"{library}.log")
    return [tuple(line.split()) for line in log.read_text().splitlines()] if log.exists() else []


def was_asked(library, step):
    return step in dict(steps(library))


class QuickCase(unittest.TestCase):
    """For a test that gives the command only records and names."""

    maxDiff = None
    machine_type = Workspace

    def setUp(self):
        self.machine = self.new_machine()

    def new_machine(self):
        machine = self.machine_type()
        self.addCleanup(machine.close)
        return machine

    def expect(self, result, status=0, out=None, error=None):
        """Checks the exit status, all of stdout, and a pattern in stderr."""
        self.assertEqual(
            result.returncode, status, f"{result.args}\n{result.stdout}\n{result.stderr}"
        )
        if out is not None:
            self.assertEqual(result.stdout.rstrip("\n"), out)
        if error is not None:
            self.assertRegex(result.stderr, error)
        return result

    def expect_fields(self, actual, **expected):
        self.assertEqual({key: actual[key] for key in expected}, expected)


class Case(QuickCase):
    """For a test on a scripted machine."""

    machine_type = Machine
