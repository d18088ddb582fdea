"""`arch`: its spellings, its refusals, and its shortcut through the kernel."""

import random

from ..case import A100, BMG, H100, MI250, PVC, Case, was_asked
from ..machine import Machine, ip


class Spellings(Case):
    def test_two_architectures_for_a_tool_that_takes_one(self):
        self.machine.cuda(H100, A100)
        result = self.expect(self.machine.run("arch", "--for", "kokkos"), 2, "")
        hints = [
            line.split("--where ")[1] for line in result.stderr.splitlines() if "--where" in line
        ]
        answers = [
            self.machine.run("arch", "--for", "kokkos", "--where", hint).stdout for hint in hints
        ]
        self.assertEqual(answers, ["-DKokkos_ARCH_AMPERE80=ON\n", "-DKokkos_ARCH_HOPPER90=ON\n"])

    def test_mi300a_is_told_by_its_pci_id(self):
        self.machine.gpu("0000:01:00.0", "1002:74a0", pci_class=0x120000)
        self.machine.kfd(1, "0000:01:00.0", 90402)
        self.expect(
            self.machine.run("arch", "--for", "kokkos"), 0, "-DKokkos_ARCH_AMD_GFX942_APU=ON"
        )

    def test_another_stepping_is_spelt_by_its_ip_version(self):
        self.machine.gpu(PVC["pci"], "8086:0bd5", revision=0x2D)
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero({**PVC, "ip": ip("12.60.5")}, {**BMG, "ip": ip("20.1.4")})
        self.expect(self.machine.run("arch", "--for", "ocloc"), 0, "-device 12.60.5,20.1.4")
        self.expect(
            self.machine.run("arch", "--for", "ocloc", "--sources", "kernel", "--where", "pvc"),
            0,
            "-device 12.60.5",
        )


class NeverADefault(Case):
    def test_no_gpu(self):
        self.machine.pocl()
        self.expect(self.machine.run("arch", "--for", "nvcc"), 1, "", "doctor")

    def test_an_unknown_gpu_beside_a_known_one(self):
        self.machine.level_zero({"id": 0})
        self.machine.cuda(H100)
        self.expect(self.machine.run("arch"), 77, "", "--where '!unknown'")
        self.expect(self.machine.run("arch", "--where", "!unknown"), 0, "nvidia_gpu_sm_90")
        self.expect(self.machine.run("arch", "--for", "nvcc"), 0, "-arch=sm_90")

    def test_a_fault_counts_only_where_it_could_change_the_answer(self):
        self.machine.level_zero(PVC, fault="crash", at="init")
        self.machine.cuda(H100)
        self.expect(self.machine.run("arch"), 99, "", "crashed")
        self.expect(self.machine.run("arch", "--for", "nvcc"), 0, "-arch=sm_90")

    def test_a_driver_error(self):
        self.machine.cuda(H100, fault="error", at="init", code=803)
        self.expect(self.machine.run("arch", "--for", "nvcc"), 99, "", "mismatch")

    def test_only_accessible_gpus_unless_all(self):
        self.machine.function(H100["pci"], "10de:2330", "vfio-pci")
        self.expect(self.machine.run("arch"), 1, "", "vfio.*--all")
        self.expect(self.machine.run("arch", "--all"), 0, "nvidia_gpu_sm_90")


# The PCI id and revision, and what the driver then says.
CARDS = (
    ("8086:0bd5", 0x2F, {"ip": ip("12.60.7")}),
    ("8086:0bd5", 0x2B, {"ip": ip("12.60.3")}),
    ("8086:56a5", 0x05, {"ip": ip("12.56.5")}),
    ("8086:56a5", 0x09, {"ip": ip("12.55.8")}),  # an unlisted revision is taken for a G10
    ("8086:7d55", 0x08, {"ip": ip("12.71.4")}),
    ("8086:e20b", 0x00, {"ip": ip("20.1.4")}),
    ("8086:b090", 0x00, {"ip": ip("30.1.0")}),
    ("8086:ffff", 0x00, {"ip": ip("40.1.0")}),
    ("10de:2330", 0xA1, {"major": 9, "minor": 0}),
    ("10de:2b00", 0xA1, {"major": 10, "minor": 1}),
    ("10de:3000", 0xA1, {"major": 10, "minor": 7}),
    ("1002:740c", 0x01, {}),
)


class Shortcut(Case):
    def build(self, machine, generator):
        offered = {"8086": [], "10de": [], "1002": []}
        for bus in range(1, generator.choice((2, 2, 3, 4))):
            ids, revision, facts = generator.choice(CARDS)
            address, node = (
                f"0000:{bus:02x}:00.0",
                generator.choice(["open"] * 8 + ["missing", "denied"]),
            )
            machine.gpu(address, ids, node=node, revision=revision)
            if node == "open":
                offered[ids[:4]].append({"id": int(ids[5:], 16), "pci": address, **facts})
        machine.opencl(
            *({**MI250, "pci": card["pci"]} for card in offered["1002"]),
            file="libamdocl64.so",
            mask="ROCR_VISIBLE_DEVICES",
        )
        if generator.random() < 0.25:
            machine.env[
                generator.choice(
                    ("ZE_AFFINITY_MASK", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES")
                )
            ] = generator.choice("01")
        return machine.level_zero(*offered["8086"], log=1), machine.cuda(*offered["10de"], log=1)

    def test_it_never_changes_an_answer(self):
        generator = random.Random(9)
        questions = (
            "",
            "--all",
            "--for sycl",
            "--for nvcc",
            "--for ocloc",
            "--where fp64",
            "--where !matrix",
        )
        taken = 0
        for case in range(200):
            with self.subTest(case), Machine() as machine:
                drivers = self.build(machine, generator)
                question = generator.choice(questions).split()
                live = machine.run("arch", *question)
                taken += not any(was_asked(driver, "load") for driver in drivers)
                self.expect(
                    machine.run("arch", *question, "--from", machine.record("full")),
                    live.returncode,
                    live.stdout.rstrip("\n"),
                )
        self.assertIn(taken, range(40, 160))

    def test_it_is_not_taken_under_wsl_or_an_override(self):
        for prepare in (
            Machine.wsl,
            lambda machine: machine.env.update(HSA_OVERRIDE_GFX_VERSION="9.0.0"),
        ):
            machine = self.new_machine()
            machine.gpu(BMG["pci"], "8086:e20b")
            machine.level_zero(BMG, PVC)
            self.expect(machine.run("arch"), 0, "intel_gpu_bmg_g21")
            prepare(machine)
            self.expect(machine.run("arch"), 0, "intel_gpu_pvc\nintel_gpu_bmg_g21")
