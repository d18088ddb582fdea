"""The sections on CMake and CTest."""

from __future__ import annotations

from ..case import PVC
from ..machine import Machine
from ..workspace import BUILD, ROOT, write
from .table import (
    compare,
    heading,
)


def cmake():
    heading("CMake: a whole configure step")
    with Machine() as machine:
        machine.gpu(PVC["pci"], "8086:0bd5", revision=7)
        machine.execute(
            "cmake", "--install", BUILD, "--prefix", machine.root / "prefix", check=True
        )
        machine.env["CMAKE_PREFIX_PATH"] = str(machine.root / "prefix")
        tests = "\n".join(
            f'archquery_add_test(NAME t{n} COMMAND true REQUIRES "memory > {n % 5}G")'
            for n in range(100)
        )
        probe = "archquery_detect(archs REQUIRED)"
        for name, text in {
            "plain": "",
            "detect": f"find_package(archquery REQUIRED)\n{probe}",
            "tests100": f"find_package(archquery REQUIRED)\n{tests}",
            "fetch": f"include(FetchContent)\nFetchContent_Declare(aq SOURCE_DIR [[{ROOT}]])\nFetchContent_MakeAvailable(aq)\n{probe}",
        }.items():
            write(
                machine.root / name / "CMakeLists.txt",
                f"cmake_minimum_required(VERSION 3.19)\nproject(p C)\nenable_testing()\n{text}\n",
            )
        compare(
            machine,
            [
                (f"cmake -B {name}/b {name}", "cmake -B plain/b plain")
                for name in ("detect", "tests100", "fetch")
            ],
        )
        compare(
            machine,
            [
                tuple(
                    f"sh -c 'rm -rf {name}/b; cmake -B {name}/b {name}'"
                    for name in ("fetch", "plain")
                )
            ],
            runs=3,
        )
