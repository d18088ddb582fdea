"""The section on a real NVIDIA GPU."""

from __future__ import annotations

import contextlib
import os
import subprocess
import tempfile
from pathlib import Path
from unittest import mock

from ..binaries import installed_libraries
from ..workspace import ARCHQUERY
from .libraries import compare_on_library
from .python_package import python_scripts
from .suites import time_suites
from .table import (
    PYTHON,
    build_calls,
    compare,
    heading,
    nanoseconds,
    row,
)


def nvidia():
    heading("CLI and C, on a real NVIDIA GPU")
    name = (
        subprocess.check_output([ARCHQUERY, "arch", "--where", "nvidia_gpu"], text=True)
        .split()[0]
        .removeprefix("nvidia_gpu_")
    )
    smi = "nvidia-smi --query-gpu=compute_cap --format=csv"
    check, memory = f"archquery check {name}", "archquery list --sources nvml"
    kernel_alone = (
        "archquery arch",
        "!archquery check sm_30",
        "?archquery run --requires sm_30 -- floor",
    )
    compare(None, [*((job, smi) for job in kernel_alone), ("archquery arch", "floor")], runs=100)
    compare(
        None,
        [
            ("archquery arch", "__nvcc_device_query"),
            (check, "clinfo -l"),
            (check, "floor cuda"),
            (f"archquery run --requires {name} -- floor", "floor cuda"),
            (memory, "nvidia-smi --query-gpu=memory.free --format=csv"),
            (memory, "floor nvml"),
            ("archquery list", f"{smi} + __nvcc_device_query + clinfo -l"),
            ("archquery list", "floor cuda"),
            ("archquery list", "floor opencl"),
        ],
        runs=20,
    )
    uuid = subprocess.check_output(["nvidia-smi", "-L"], text=True).split("UUID: ")[1].split(")")[0]
    for kind, mask in (("0", "0"), ("a UUID", uuid)):
        with mock.patch.dict(os.environ, CUDA_VISIBLE_DEVICES=mask):
            heading(f"With `CUDA_VISIBLE_DEVICES` set to {kind}")
            compare(None, [(job, smi) for job in kernel_alone], runs=100)
    heading("A test suite")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        time_suites(None, Path(folder), name, smi)
    heading("Python, binaries and C")
    with python_scripts():
        compare(
            None,
            [
                (f"{PYTHON} architectures.py", f"{PYTHON} {peer}")
                for peer in ("ask_torch.py", "empty.py")
            ],
            runs=5,
        )
    for library in installed_libraries("libtorch_cuda.so", "libcublasLt.so.13"):
        compare_on_library(library, "archquery fits {}", "cuobjdump -lelf -lptx", 3)
    with tempfile.TemporaryDirectory() as folder:
        program = build_calls("nvidia_calls.c", Path(folder))
        times = nanoseconds(subprocess.check_output([program], text=True))
    row(
        "`aq_arch_of_cuda`", times["cuda"], "`cuDeviceGetAttribute`", times["bare capability"], "ns"
    )
    row(
        "`aq_memory_of_cuda`",
        times["memory"] / 1000,
        "`nvmlDeviceGetMemoryInfo`",
        times["bare memory"] / 1000,
        "µs",
    )
