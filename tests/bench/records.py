"""The sections on records and names, which start no driver."""

from __future__ import annotations

import random

from ..case import EXAMPLES
from ..machine import Machine
from ..workspace import write
from .table import (
    compare,
    heading,
    peak_mib,
)


def write_fleet(folder, size, generator):
    template = (EXAMPLES / "fleet/pvc-01.record").read_text()
    head, _, rest = template.partition("\nsource ")
    sections = []
    for section in rest.removesuffix("\nend\n").split("\nsource "):
        report, *devices = section.split("\ndevice\n")
        cards = [
            devices[0].replace("0000:29:", f"0000:{bus:02x}:").replace("-2900-", f"-{bus:02x}00-")
            for bus in range(1, 9)
            if devices
        ]
        sections.append("\nsource " + "\ndevice\n".join([report, *cards]))
    for number in range(size):
        text = head.replace("pvc-01", f"n{number}") + "".join(sections) + "\nend\n"
        write(
            folder / f"n{number}.record",
            text.replace("32567", "33578") if generator.random() < 0.01 else text,
        )


def fleet():
    heading("Folders of records, each with 8 GPUs through three sources")
    generator = random.Random(1)
    with Machine() as machine:
        for size in (1000, 10000):
            for age in ("old", "new"):
                write_fleet(machine.root / f"{age}{size}", size, generator)
            read = f"grep -rc end old{size}"
            jobs = [f"archquery list --from old{size}", f"!archquery diff old{size} new{size}"]
            jobs += (
                [f"archquery list --json --from old{size}", f"archquery check pvc --from old{size}"]
                if size > 1000
                else []
            )
            compare(machine, [(job, read) for job in jobs], runs=5)
        peak = max(
            peak_mib(machine, "list", "--json", "--from", "old10000"),
            peak_mib(machine, "diff", "old10000", "new10000"),
        )
        print(f"| peak memory for 10,000 | {peak:.0f} MiB | | | |")


def names():
    heading("CLI, on names")
    jobs = (
        "arch sm_90 --for nvcc",
        "arch 'NVIDIA RTX 6000 Ada Generation' --for nvcc",
        "lookup h100",
    )
    compare(None, [(f"archquery {job}", "floor") for job in jobs], runs=500)
