"""The sections on records and names, which start no driver."""

from __future__ import annotations

import random
from pathlib import Path

from ..case import EXAMPLES
from ..machine import Machine
from ..workspace import write
from .table import (
    build_calls,
    compare,
    heading,
    nanoseconds,
    peak_mib,
)


def record_of(gpu_count):
    """A machine with that many equal GPUs, each through three sources."""
    template = (EXAMPLES / "fleet/pvc-01.record").read_text()
    head, *sources = template.removesuffix("\nend\n").split("\nsource ")
    places = [(number >> 8, number & 0xFF) for number in range(1, gpu_count + 1)]
    sections = [head]
    for section in sources:
        report, *devices = section.split("\ndevice\n")
        cards = [
            card.replace("0000:29:", f"{domain:04x}:{bus:02x}:").replace(
                "-2900-", f"-{bus:02x}{domain:02x}-"
            )
            for domain, bus in places
            for card in devices
            if "0000:29:" in card
        ]
        sections.append("\ndevice\n".join([report, *cards]))
    return "\nsource ".join(sections) + "\nend\n"


def write_fleet(folder, size, generator):
    record = record_of(8)
    for number in range(size):
        text = record.replace("pvc-01", f"n{number}")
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
                [
                    f"archquery list --json --from old{size}",
                    f"archquery check pvc --from old{size}",
                    f"archquery doctor --from old{size}",
                    f"archquery arch --for sycl --from old{size}",
                    f"archquery fits --built-for pvc --from old{size}",
                ]
                if size > 1000
                else []
            )
            compare(machine, [(job, read) for job in jobs], runs=5)
        peak = max(
            peak_mib(machine, "list", "--json", "--from", "old10000"),
            peak_mib(machine, "diff", "old10000", "new10000"),
        )
        print(f"| peak memory for 10,000 | {peak:.0f} MiB | | | |")


def devices():
    heading("One record with thousands of devices, beside one with a tenth of them")
    with Machine() as machine:
        for name, gpu_count in (("800", 266), ("8000", 2666)):
            write(machine.root / name, record_of(gpu_count))
        jobs = ("list", "list --json", "doctor", "arch", "run --dry-run --requires pvc")
        commands = [f"archquery {job} --from {{0}}" for job in jobs]
        commands.append("archquery diff {0} {0}")
        compare(machine, [(each.format(8000), each.format(800)) for each in commands], runs=10)
        program = build_calls("record_calls.c", machine.root)
        for record in (EXAMPLES / "fleet/pvc-01.record", "8000"):
            times = nanoseconds(machine.execute(program, record, check=True).stdout)
            for job, time in times.items():
                print(f"| `{job}`, on `{Path(record).name}` | {time / 1000:,.1f} µs | | | |")


def names():
    heading("CLI, on names")
    jobs = (
        "arch sm_90 --for nvcc",
        "arch 'NVIDIA RTX 6000 Ada Generation' --for nvcc",
        "lookup h100",
    )
    compare(None, [(f"archquery {job}", "floor") for job in jobs], runs=500)
