"""What archquery adds to each test of a suite."""

from __future__ import annotations

import subprocess

from ..workspace import BUILD, write
from .table import medians, row

TESTS = 100
SHELL_SUITE = """ARCHQUERY_SUITE=$(mktemp -d "$PWD/suite.XXXXXX"); export ARCHQUERY_SUITE
trap 'rm -r "$ARCHQUERY_SUITE"' EXIT
"""


def requirements(name):
    """A suite's tests differ: a fifth are skipped, and some need a figure or another API."""
    kinds = (name, "fp64", f"{name} && memory >= 4GB", "gpu", "sm_30")
    return [kinds[number % len(kinds)] for number in range(TESTS)]


def write_suites(folder, name, gate):
    subprocess.run(
        ["cmake", "--install", BUILD, "--prefix", folder / "prefix"],
        check=True,
        capture_output=True,
    )
    for project, test in {
        "plain": "add_test(NAME t{0} COMMAND floor)",
        "ours": 'archquery_add_test(NAME t{0} COMMAND floor REQUIRES "{1}")',
        "gated": f'add_test(NAME t{{0}} COMMAND sh -c "{gate} >/dev/null && exec floor")',
    }.items():
        tests = "\n".join(test.format(*each) for each in enumerate(requirements(name)))
        write(
            folder / project / "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.19)\nproject(p NONE)\nenable_testing()\n"
            f"find_package(archquery REQUIRED PATHS [[{folder}/prefix]])\n{tests}\n",
        )
        subprocess.run(["cmake", "."], cwd=folder / project, check=True, capture_output=True)
    tests = "".join(f"archquery run --requires '{each}' floor\n" for each in requirements(name))
    write(folder / "ours.sh", f"{SHELL_SUITE}{tests}true\n")
    write(folder / "plain.sh", "floor\n" * TESTS)


def time_suites(machine, folder, name, gate):
    """The machine's commands must start in the folder. `gate` is the peer's query."""
    write_suites(folder, name, gate)
    plain, ours, gated = (f"ctest --test-dir {each}" for each in ("plain", "ours", "gated"))
    first = " -I 1,5"  # each kind of requirement once, which starts every driver that is needed
    commands = [plain, ours, gated, plain + first, ours + first, "sh plain.sh", "sh ours.sh"]
    times = medians(machine, commands, runs=5)
    cost, scan = times[ours] - times[plain], times[ours + first] - times[plain + first]
    peer, peers_cost = f"a gate on `{gate}`", (times[gated] - times[plain]) / TESTS
    row(f"Each of {TESTS} tests under CTest, with the scan", cost / TESTS, peer, peers_cost)
    row("Each test after the scan", (cost - scan) / (TESTS - 5), peer, peers_cost)
    in_shell = (times["sh ours.sh"] - times["sh plain.sh"]) / TESTS
    row(f"Each of {TESTS} tests in a shell script, with the scan", in_shell, peer, peers_cost)
    print(f"| The scan, once in each run | {scan:.3g} ms | | | |", flush=True)
