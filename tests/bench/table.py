"""Times commands beside their peers, and prints the rows."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

from ..workspace import ARCHQUERY, BUILD, ROOT
from . import timer

HERE = Path(__file__).parent
PYTHON = "python3"
FLOOR, PEAK = BUILD / "floor", BUILD / "peak"


def row(job, ours, peer, theirs, unit="ms"):
    print(
        f"| {job} | {ours:.3g} {unit} | {peer} | {theirs:.3g} {unit} | {theirs / ours:.2f}x |".replace(
            "e+03 ms", " s"
        ),
        flush=True,
    )


def medians(machine, commands, runs):
    """Milliseconds for each command, in a scripted machine or else on this one."""
    if not machine:
        return timer.medians(commands, runs)
    result = machine.execute("/usr/bin/python3", HERE / "timer.py", runs, *commands, timeout=3600)
    if result.returncode:
        sys.exit(result.stderr)
    return json.loads(result.stdout)


def compare(machine, pairs, runs=30):
    """Each pair is our command and a peer's. Peers joined by + are run in turn."""
    commands = [command for pair in pairs for side in pair for command in side.split(" + ")]
    times = medians(machine, list(dict.fromkeys(commands)), runs)
    for ours, peers in pairs:
        row(
            f"`{ours.lstrip('!?').removeprefix('archquery ')}`",
            times[ours],
            f"`{peers}`",
            sum(times[peer] for peer in peers.split(" + ")),
        )


def heading(text):
    print(f"| **{text}** | | | | |", flush=True)


def nanoseconds(output):
    return {
        name: float(value)
        for name, value in (line.split("\t") for line in output.splitlines() if "\t" in line)
    }


def peak_mib(machine, *arguments):
    run = machine.execute if machine else lambda *words: subprocess.run(words, capture_output=True)
    return int(run(PEAK, ARCHQUERY, *arguments).stderr.split()[-1]) / 1024


def build_calls(source, folder):
    inputs = (f"-I{ROOT}/include", HERE / source, BUILD / "libarchquery.a", "-ldl")
    subprocess.run(["cc", "-O2", "-std=gnu11", *inputs, "-o", folder / "calls"], check=True)
    return folder / "calls"
