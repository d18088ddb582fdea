"""The section on a real NVIDIA GPU."""

from __future__ import annotations

import os
import subprocess
import tempfile
from pathlib import Path
from unittest import mock

from ..binaries import installed_libraries
from ..workspace import ARCHQUERY
from .libraries import compare_on_library
from .python_package import python_scripts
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
    compare(
        None,
        [
            ("archquery arch", smi),
            ("archquery arch", "__nvcc_device_query"),
            ("archquery arch", "floor"),
            (check, "clinfo -l"),
            (check, "floor cuda"),
            ("!archquery check sm_30", smi),
            ("?archquery run --requires sm_30 -- floor", smi),
            (f"archquery run --requires {name} -- floor", "floor cuda"),
            (memory, "nvidia-smi --query-gpu=memory.free --format=csv"),
            (memory, "floor nvml"),
            ("archquery list", f"{smi} + __nvcc_device_query + clinfo -l"),
            ("archquery list", "floor cuda"),
            ("archquery list", "floor opencl"),
        ],
        runs=20,
    )
    with mock.patch.dict(os.environ, CUDA_VISIBLE_DEVICES="0"):
        heading("The same under `CUDA_VISIBLE_DEVICES=0`")
        compare(None, [("archquery arch", smi), ("!archquery check sm_30", smi)])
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
