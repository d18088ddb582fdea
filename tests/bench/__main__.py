"""Times archquery beside its peers and prints a Markdown table. Start it with `tests/run bench`.

On a machine with an NVIDIA GPU, a plain build is enough:
    ARCHQUERY_BUILD=$PWD/build python3 -m tests.bench nvidia
"""

from __future__ import annotations

import contextlib
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

from ..binaries import SAMPLES, installed_libraries
from ..case import EXAMPLES, GIB, PVC
from ..machine import SYSTEM_LIBRARIES, Machine
from ..markers import package_around_build
from ..simulated import SimulatedMachine
from ..workspace import ARCHQUERY, BUILD, ROOT, TOOLS, write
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


def compare(machine, pairs, runs=30):
    """Each pair is our command and a peer's. Peers joined by + are run in turn."""
    commands = list(
        dict.fromkeys(command for pair in pairs for side in pair for command in side.split(" + "))
    )
    if machine:
        result = machine.execute(
            "/usr/bin/python3", HERE / "timer.py", runs, *commands, timeout=3600
        )
        if result.returncode:
            sys.exit(result.stderr)
    times = json.loads(result.stdout) if machine else timer.medians(commands, runs)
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


def build_calls(source, folder):
    inputs = (f"-I{ROOT}/include", HERE / source, BUILD / "libarchquery.a", "-ldl")
    subprocess.run(["cc", "-O2", "-std=gnu11", *inputs, "-o", folder / "calls"], check=True)
    return folder / "calls"


def amd_machine(*targets, **details):
    machine = SimulatedMachine()
    machine.rocm("5.7")
    machine.env["PATH"] += f":{TOOLS}/rocm-5.7/usr/bin"
    for target in targets:
        machine.amd_gpu(target, **details)
    return machine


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
                ("archquery list", "floor hip + clinfo -l"),
            ],
        )
        times = nanoseconds(
            machine.execute(build_calls("hip_calls.c", machine.root), check=True).stdout
        )
    row("`aq_arch_of_hip`", times["hip"], "`hipGetDeviceProperties`", times["bare"], "ns")
    print(f"| `aq_check_hip` | {times['check'] / 1000:.3g} µs | | | |")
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
    with tempfile.TemporaryDirectory() as folder:
        program = build_calls("binary_calls.c", Path(folder))
        output = subprocess.check_output([program, SAMPLES / "nv-two.so"], text=True)
    for job, time in nanoseconds(output).items():
        print(f"| `{job}`, on that file | {time / 1000:.3g} µs | | | |", flush=True)


@contextlib.contextmanager
def python_scripts():
    """Enters a folder that has the package, and a script for each question."""
    with tempfile.TemporaryDirectory() as folder:
        site = package_around_build(Path(folder))
        h100 = f"record='{EXAMPLES}/fleet/h100-01.record'"
        for name, text in {
            "empty": "",
            "ask_torch": "import torch; torch.cuda.get_device_capability()",
            "architectures": "import archquery; assert archquery.architectures()",
            "check": f"import archquery; assert archquery.check('h100', {h100})",
            "flags": "import archquery; archquery.flags('torch', 'RTX 4090')",
            "fits": f"import archquery; archquery.fits('{SAMPLES}/nv-two.so', {h100})",
        }.items():
            write(site / f"{name}.py", text)
        # A version manager's wrapper would cost more than all that is timed.
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        with contextlib.chdir(site), mock.patch.dict(os.environ, PATH=path):
            yield site


def python():
    heading("Python, in a new interpreter, on a record or a name")
    with python_scripts() as site:
        scripts = ("check", "flags", "fits")
        compare(None, [(f"{PYTHON} {name}.py", f"{PYTHON} empty.py") for name in scripts])
        heading("pytest, with 1,000 tests and 20 expressions")
        mark = "@pytest.mark.gpu_requires('pvc || memory > {}GB')\n"
        for name, line in (("marked", mark), ("plain", "")):
            tests = (f"{line.format(n % 20 + 1)}def test_{n}(): pass\n" for n in range(1000))
            write(site / f"{name}.py", "import pytest\n" + "".join(tests))
        with Machine() as machine:
            machine.level_zero(PVC)
            machine.env["PATH"] = f"{TOOLS}/wheel/bin:{machine.env['PATH']}"
            machine.env["PYTHONPATH"] = str(site)
            for name in ("marked.py", "plain.py"):
                shutil.copy(name, machine.root)
            with_plugin = "pytest -q -p archquery.pytest_plugin"
            pairs = [(f"{with_plugin} {n}.py", "pytest -q plain.py") for n in ("marked", "plain")]
            compare(machine, pairs, runs=5)


def names():
    heading("CLI, on names")
    jobs = (
        "arch sm_90 --for nvcc",
        "arch 'NVIDIA RTX 6000 Ada Generation' --for nvcc",
        "lookup h100",
    )
    compare(None, [(f"archquery {job}", "floor") for job in jobs], runs=500)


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


def main():
    sections = {
        section.__name__: section
        for section in (calls, intel, amd, scripted, fleet, binaries, cmake, names, python, nvidia)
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
