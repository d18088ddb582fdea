"""Against conda-forge's DPC++: its runtime, its sycl-ls and its compiler."""

import re

from ..case import EXAMPLES, table
from ..machine import Machine
from ..project.consumer import ConsumerCase
from ..workspace import BUILD, ROOT, TOOLS

GOOD = [
    "*:*",
    "*:gpu",
    "*:cpu",
    "*:0",
    "*:1",
    "level_zero:*",
    "LEVEL_ZERO:GPU",
    "level_zero:1",
    "level_zero:7",
    "opencl:0,2",
    "opencl:2,0",
    "opencl:0;",
    "opencl:0,0",
    "opencl:0x",
    "opencl:cpu;level_zero:0",
    "!opencl:*",
    "!*:cpu",
    "!level_zero:gpu",
    "opencl:*;!opencl:gpu",
    "cuda:*",
    "hip:0",
    "opencl:fpga",
]
MALFORMED = [
    "",
    "cpu",
    "opencl:cpu:0",
    "foo:*",
    " opencl:*",
    "opencl",
    "opencl:",
    "opencl:big",
    "!opencl:*;opencl:cpu",
    "opencl:*.0",
]


def cpu_runtime():
    return (TOOLS / "dpcpp/lib/intel-ocl-cpu/libintelocl.so").resolve(strict=True)


class Dpcpp(ConsumerCase):
    def setUp(self):
        super().setUp()
        self.machine.dpcpp()

    def sycl_ls(self, **env):
        result = self.machine.execute("sycl-ls", env=env)
        return [line for line in result.stdout.splitlines() if line.startswith("[")]

    def test_numbers_and_selectors_agree_with_sycl_ls(self):
        self.machine.pocl()
        self.machine.icd(cpu_runtime())
        self.machine.intel("current", "20.1.0")
        self.machine.libraries_from(TOOLS / "dpcpp/lib")
        self.machine.env["CreateMultipleRootDevices"] = "2"
        theirs = [re.sub(r"\]\[\w+(:\d+\]).*", r"\1", line) for line in self.sycl_ls()]
        ours = [line.split()[0] for line in self.machine.ids()]
        self.assertEqual((ours[:5], len(ours)), (theirs, 6))  # DPC++ hides PoCL

        def uuids(selector):
            """With a selector, sycl-ls prints no numbers."""
            text = self.machine.execute(
                "sycl-ls", "--verbose", env={"ONEAPI_DEVICE_SELECTOR": selector}
            ).stdout
            return re.findall(r"^\[(\w+:\w+)\]", text, re.M), re.findall(
                r"UUID +: (\S+)", text.split("default_selector")[0]
            )

        kinds, all_uuids = uuids("*:*")
        identity = dict(zip(theirs, zip(kinds, all_uuids)))
        self.assertEqual(len(set(identity.values())), 5)
        for selector in GOOD:
            chosen = [
                identity[view]
                for line in self.machine.ids("--select", selector)
                if (view := line.split()[0]) in identity
            ]
            self.assertEqual(chosen, [*zip(*uuids(selector))], selector)
        # Where we differ on purpose: DPC++ 2025.3 drops a whole backend for a negative number.
        self.assertEqual(uuids("level_zero:*;!level_zero:0"), ([], []))
        self.assertEqual(len(self.machine.ids("--select", "level_zero:*;!level_zero:0")), 1)
        for selector in MALFORMED:
            self.assertEqual(self.sycl_ls(ONEAPI_DEVICE_SELECTOR=selector), [], selector)
            self.expect(
                self.machine.run("check", "gpu", env={"ONEAPI_DEVICE_SELECTOR": selector}),
                2,
                "",
                r"position \d+",
            )

    def test_condas_loader_finds_its_own_drivers(self):
        self.machine.libraries_from(TOOLS / "dpcpp/lib")
        del self.machine.env["OCL_ICD_VENDORS"]
        (device,) = self.machine.devices()
        self.assertEqual(
            (device["type"], device["views"][0]["platform"]), ("cpu", "Intel(R) OpenCL")
        )
        self.assertEqual(
            [answer["arch"] for answer in self.machine.ask("opencl")], [device["arch"]]
        )
        self.assertEqual(len(self.sycl_ls()), 1)

    def test_a_sycl_program_gets_dpcpps_answer_and_nine_more(self):
        self.machine.icpx(
            "-fsycl", ROOT / "tests/slow/ask_sycl.cpp", BUILD / "libarchquery.a", "-o", "ask"
        )
        only_ours = set()
        for row in (row for row in table("intel-simulated.tsv") if row["driver"] == "current"):
            with self.subTest(row["product"]), Machine() as machine:
                machine.intel("current", row["product"])
                lines = [
                    line.split()
                    for line in self.expect(
                        machine.execute(self.machine.root / "ask")
                    ).stdout.splitlines()
                ]
                self.assertEqual(len(lines), 2)
                for theirs, graph, limited, *ours, total in lines:
                    self.assertEqual(ours, [row["arch"], graph, limited])
                    self.assertIn(theirs, (row["arch"], "unknown"))
                    self.assertGreater(int(total), 0)
                    only_ours |= {row["product"]} if theirs == "unknown" else set()
        self.assertEqual(len(only_ours), 9)

    def test_the_example_builds_ahead_of_time_and_runs_by_jit(self):
        self.machine.icd(cpu_runtime())
        runtime = {"LD_LIBRARY_PATH": str(TOOLS / "dpcpp/lib")}
        for mode, archs, graphs in (
            ("AOT", "tgllp;acm_g10", "on"),
            ("BOTH", "12.55.4", "on"),
            ("JIT", "", "off"),
        ):
            options = [
                "-DCMAKE_CXX_COMPILER=icpx",
                f"-DCOMPILE={mode}",
                f"-DARCHQUERY_ARCHS={archs}",
            ]
            self.expect(
                self.machine.execute("cmake", "-S", EXAMPLES / "sycl", "-B", "build", *options)
            )
            self.expect(self.machine.execute("cmake", "--build", "build"))
            self.assertEqual(
                b"spir64_gen" in (self.machine.root / "build/square").read_bytes(), mode != "JIT"
            )
            if mode != "AOT":
                self.assertRegex(
                    self.expect(self.machine.execute("build/square", env=runtime)).stdout,
                    f"^49 on (x86_64|intel_cpu_...), graphs {graphs}",
                )
