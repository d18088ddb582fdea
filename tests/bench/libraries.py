"""The section on real libraries."""

from __future__ import annotations

import contextlib
import os
import subprocess
import tempfile
from pathlib import Path

from ..binaries import SAMPLES
from ..workspace import TOOLS
from .table import (
    build_calls,
    compare,
    heading,
    nanoseconds,
    peak_mib,
)


def compare_on_library(library, ours, peer, runs):
    """The commands name the file alone, so that the table is the same on every machine."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        name = library.name.split(".so")[0] + ".so"
        Path(name).symlink_to(library)
        compare(None, [(ours.format(name), f"{peer} {name}")], runs)
        arguments = ours.format(name).split()[1:]
        print(f"| peak memory of that | {peak_mib(None, *arguments):.3g} MiB | | | |", flush=True)


def binaries():
    heading("CLI, on real libraries, with a warm cache")
    os.environ["PATH"] += f":{TOOLS}/peers/bin"
    cuobjdump, readobj = "cuobjdump -lelf -lptx", "llvm-readobj-22 --offloading"
    for pattern, ours, peer, runs in (
        ("cublas/lib/libcublasLt.so.12", "archquery fits {} --arch sm_90", cuobjdump, 3),
        ("cublas/lib/libcublas.so.12", "archquery fits {} --arch sm_90", cuobjdump, 5),
        ("hip-libraries/**/libggml-hip.so", "archquery inspect {}", readobj, 10),
        ("hip-libraries/**/librocrand.so.1", "archquery inspect {}", readobj, 20),
    ):
        compare_on_library(next(TOOLS.glob(pattern)).absolute(), ours, peer, runs)
    compare_on_library(SAMPLES / "nv-two.so", "archquery inspect {}", cuobjdump, 100)
    with contextlib.chdir(TOOLS):
        find = "find cublas -type f -name *.so* -exec"
        compare(None, [("archquery inspect cublas", f"{find} {cuobjdump} {{}} ;")], runs=3)
    with tempfile.TemporaryDirectory() as folder:
        program = build_calls("binary_calls.c", Path(folder))
        output = subprocess.check_output([program, SAMPLES / "nv-two.so"], text=True)
    for job, time in nanoseconds(output).items():
        print(f"| `{job}`, on that file | {time / 1000:.3g} µs | | | |", flush=True)
