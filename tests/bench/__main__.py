"""Times archquery beside its peers and prints a Markdown table. Start it with `tests/run bench`.

On a machine with an NVIDIA GPU, a plain build is enough:
    ARCHQUERY_BUILD=$PWD/build python3 -m tests.bench nvidia
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys

from ..workspace import BUILD
from .builds import cmake
from .libraries import binaries
from .python_package import python
from .real_gpu import nvidia
from .records import devices, fleet, names
from .simulated_drivers import amd, calls, intel, scripted
from .table import (
    FLOOR,
    HERE,
    PEAK,
)


def main():
    sections = {
        section.__name__: section
        for section in (
            calls,
            intel,
            amd,
            scripted,
            fleet,
            devices,
            binaries,
            cmake,
            names,
            python,
            nvidia,
        )
    }
    chosen = sys.argv[1:] or [
        name for name in sections if name != "nvidia" or shutil.which("nvidia-smi")
    ]
    if not set(chosen) <= set(sections):
        sys.exit(f"the sections are: {', '.join(sections)}")
    os.environ["PATH"] = f"{BUILD}:{os.environ['PATH']}"
    for program in (FLOOR, PEAK):
        source = HERE / f"{program.name}.c"
        subprocess.run(["cc", "-O2", "-std=gnu11", source, "-ldl", "-o", program], check=True)
    print("| Job | archquery | Peer or floor | Its time | Its time / ours |\n|---|---|---|---|---|")
    for name in chosen:
        sections[name]()


main()
