"""The sections on Intel's and AMD's real runtimes, and on scripted ones."""

from __future__ import annotations

from ..case import GIB, PVC
from ..machine import SYSTEM_LIBRARIES, Machine
from ..simulated import SimulatedMachine
from ..workspace import BUILD, TOOLS, write
from .suites import time_suites
from .table import (
    HERE,
    build_calls,
    compare,
    heading,
    nanoseconds,
    peak_mib,
    row,
)


def time_calls(*link):
    with Machine() as machine:
        machine.dpcpp()
        loaders = [SYSTEM_LIBRARIES / "libze_loader.so", "-lOpenCL"]
        machine.icpx("-O2", "-fsycl", HERE / "intel_calls.cpp", "-o", "calls", *link, *loaders)
        machine.intel("current", "20.1.0")
        return nanoseconds(
            machine.execute("./calls", env={"CreateMultipleRootDevices": "12"}, check=True).stdout
        )


def calls():
    heading("C, on Intel's current driver with 12 simulated GPUs")
    shared = time_calls(f"-L{BUILD}", f"-Wl,-rpath,{BUILD}", "-larchquery")
    times = time_calls(BUILD / "libarchquery.a")
    for job, key in (
        ("12 `sycl::device`", "sycl 12"),
        ("12 Level Zero handles", "level_zero 12"),
        ("inventory device", "inventory"),
    ):
        row(f"`arch_of`, {job}, shared library", shared[key], "DPC++", shared["dpcpp 12"], "ns")
    for job, ours, peer, theirs in (
        ("`arch_of`, inventory device", "inventory", "DPC++", "dpcpp 12"),
        ("`arch_of`, 1 Level Zero handle", "level_zero 1", "DPC++", "dpcpp 1"),
        ("`arch_of`, 12 Level Zero handles", "level_zero 12", "DPC++", "dpcpp 12"),
        ("`arch_of`, 12 Level Zero handles", "level_zero 12", "`zeDeviceGetProperties`", "bare ip"),
        ("`arch_of`, 1 OpenCL handle", "opencl 1", "DPC++", "dpcpp 1"),
        ("`arch_of`, 12 OpenCL handles", "opencl 12", "DPC++", "dpcpp 12"),
        ("`arch_of`, 12 `sycl::device`", "sycl 12", "DPC++", "dpcpp 12"),
        ("`arch_of`, in each of two threads", "two threads", "in one", "level_zero 12"),
        ("`aq_memory_of`", "memory", "the bare driver call", "bare memory"),
        ("`aq_features_of`, all of them", "features", "DPC++, one aspect", "dpcpp aspect"),
    ):
        row(job, times[ours], peer, times[theirs], "ns")
    for job, key in (
        ("`arch_of`, a process's first call", "first"),
        ("`aq_check`, a Level Zero handle", "check handle"),
        ("`aq_check`, an inventory's view", "check view"),
    ):
        print(f"| {job} | {times[key] / 1000:.2g} µs | | | |")


def intel():
    heading("CLI, on Intel's current driver")
    with Machine() as machine:
        machine.intel("current", "20.1.0")
        machine.dpcpp()
        level_zero = "archquery arch --sources level_zero"
        compare(
            machine,
            [
                (level_zero, "sycl-ls --verbose"),
                (level_zero, "floor level_zero"),
                ("archquery check bmg", "floor level_zero"),
                ("archquery list", "clinfo"),
                ("archquery list", "floor opencl"),
                ("archquery list", "floor level_zero + floor opencl"),
            ],
        )


def amd_machine(*targets, **details):
    machine = SimulatedMachine()
    machine.rocm("5.7")
    machine.env["PATH"] += f":{TOOLS}/rocm-5.7/usr/bin"
    for target in targets:
        machine.amd_gpu(target, **details)
    return machine


def amd_under_masks():
    skip = ("?archquery run --requires gfx942 -- floor", "rocminfo")
    for second, variable, value, peer in (
        ("gfx1100", "ROCR_VISIBLE_DEVICES", "1", "rocminfo"),
        ("gfx1100", "ROCR_VISIBLE_DEVICES", "GPU-5a17c0de00000002", "rocminfo"),
        ("gfx90a", "HIP_VISIBLE_DEVICES", "1", "rocminfo"),
        ("gfx1100", "HIP_VISIBLE_DEVICES", "1", "floor hip"),
    ):
        heading(f"With a gfx90a and a {second}, under `{variable}={value}`")
        with amd_machine("gfx90a", second) as machine:
            machine.env[variable] = value
            compare(machine, [("archquery arch", peer), skip])


def amd():
    heading("CLI and C, on HIP 5.7 and AMD's OpenCL with two GPUs")
    with amd_machine("gfx90a", "gfx1100") as machine:
        compare(
            machine,
            [
                ("archquery arch", "rocminfo"),
                ("!archquery check gfx942", "rocminfo"),
                ("archquery check gfx90a", "floor hip"),
                ("archquery run --requires gfx90a -- floor", "floor hip"),
                ("?archquery run --xfail gfx90a -- false", "floor hip"),
                ("archquery list", "floor hip + clinfo -l"),
                ("archquery doctor", "floor hip + clinfo -l"),
            ],
        )
        time_suites(machine, machine.root, "gfx90a", "rocminfo")
        times = nanoseconds(
            machine.execute(build_calls("hip_calls.c", machine.root), check=True).stdout
        )
    row("`aq_arch_of_hip`", times["hip"], "`hipGetDeviceProperties`", times["bare"], "ns")
    print(f"| `aq_check_hip` | {times['check'] / 1000:.3g} µs | | | |")
    amd_under_masks()
    heading("The same with 64 partitions, under a mask")
    with amd_machine(*["gfx942"] * 8, partitions=8) as machine:
        machine.env["HIP_VISIBLE_DEVICES"] = ",".join(map(str, range(63, 0, -2)))
        machine.record("machine")
        compare(
            machine,
            [
                ("archquery arch", "rocminfo"),
                ("?archquery run --requires gfx90a -- floor", "rocminfo"),
                ("archquery run --select hip:5 -- floor", "floor hip"),
                ("archquery run --select hip:5 -- floor", "floor opencl"),
                ("archquery run --from machine --select hip:5 -- floor", "floor + floor"),
            ],
            runs=10,
        )


def scripted():
    heading("CLI, with four drivers that each take 200 ms")
    with Machine() as machine:
        for bus in range(1, 5):
            machine.opencl({**PVC, "pci": f"0000:0{bus}:00.0"}, fault="slow", at="init")
        compare(machine, [("archquery list", "clinfo -l")], runs=5)
    heading("CLI, with 8 GPUs among 500 PCI functions")
    with Machine() as machine:
        for number in range(500):
            ids, pci_class = (
                ("8086:0bd5", 0x038000) if number % 64 == 0 else ("8086:3251", 0x088000)
            )
            folder = machine.function(
                f"0000:{number >> 3:02x}:00.{number & 7}", ids, pci_class=pci_class, revision=7
            )
            for name, text in {
                "vendor": "0x8086",
                "device": f"0x{ids[5:]}",
                "class": hex(pci_class),
                "irq": 0,
                "resource": "",
                "config": "\0" * 64,
            }.items():
                write(folder / name, text)
        compare(machine, [("archquery arch --all --sources kernel", "lspci -nn")])
        compare(machine, [("archquery lookup pvc", "floor")], runs=1000)
        print(
            f"| peak memory of `arch` and `lookup` | {max(peak_mib(machine, 'arch', '--all', '--sources', 'kernel'), peak_mib(machine, 'lookup')):.1f} MiB | | | |"
        )
    heading("CLI, with 256 scripted GPUs through two APIs")
    with Machine() as machine:
        cards = [
            {**PVC, "pci": f"0001:{bus:02x}:00.0", "total": GIB, "free": 1} for bus in range(256)
        ]
        machine.level_zero(*cards)
        machine.opencl(*cards)
        machine.record("256")
        formats = [
            (f"archquery list --from 256 --format {name}", "floor")
            for name in ("text", "json", "prometheus", "nfd")
        ]
        compare(machine, [("archquery list", "floor level_zero + floor opencl"), *formats])
