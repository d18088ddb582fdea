"""`fits` on a machine: which GPUs count, and when it needs a driver."""

from ..binaries import SAMPLES
from ..case import A100, BMG, H100, MI250, Case, was_asked
from ..machine import ip
from ..workspace import write

TWO = SAMPLES / "nv-two.so"


class FitsHere(Case):
    def verdicts(self, *arguments, **options):
        results = self.machine.json("fits", *arguments, **options)["results"]
        return [(result["arch"], result["verdict"]) for result in results]

    def h100(self, module="580.178.04", **settings):
        self.machine.gpu(H100["pci"], "10de:2330")
        write(self.machine.root / "module/nvidia/version", module)
        return self.machine.cuda(H100, **settings)

    def test_no_driver_starts_where_the_kernel_settles_it(self):
        cuda = self.h100(log=1)
        self.machine.gpu(BMG["pci"], "8086:e20b")
        level_zero = self.machine.level_zero(BMG, log=1)
        self.assertEqual(self.verdicts(TWO), [("nvidia_gpu_sm_90", "native")])
        self.assertFalse(was_asked(cuda, "init") or was_asked(level_zero, "init"))
        self.expect(self.machine.run("inspect", TWO))
        self.assertFalse(was_asked(cuda, "init"))

    def test_cuda_decides_whether_the_driver_is_too_old(self):
        """A compatibility package makes it newer than the kernel's module."""
        for cuda, verdict in ((12020, "none"), (13000, "native")):
            self.machine = self.new_machine()
            self.h100("535.104.05", cuda=cuda)
            self.assertEqual(self.verdicts(TWO), [("nvidia_gpu_sm_90", verdict)])

    def test_a_hang_is_a_fault_only_where_the_answer_needs_that_driver(self):
        self.h100("535.104.05", fault="hang", at="init")
        self.expect(self.machine.run("fits", SAMPLES / "nv124-sm_90.cubin", "--timeout", "0.3"), 0)
        result = self.expect(self.machine.run("fits", TWO, "--timeout", "0.3"), 99)
        self.assertRegex(result.stdout, "unknown for nvidia_gpu_sm_90: .*timed out")

    def test_a_crash_that_may_hide_a_gpu_is_a_fault(self):
        self.machine.cuda(H100, fault="crash", at="init")
        self.expect(self.machine.run("fits", TWO), 99, "", "crashed")

    def test_only_accessible_gpus_count(self):
        for card, ids in ((H100, "10de:2330"), (A100, "10de:20b0")):
            self.machine.gpu(card["pci"], ids)
        self.machine.cuda(H100, A100)
        hopper, mask = ("--built-for", "sm_90"), {"CUDA_VISIBLE_DEVICES": "0"}
        both = [("nvidia_gpu_sm_90", "native"), ("nvidia_gpu_sm_80", "none")]
        self.assertEqual(self.verdicts(*hopper), both)
        self.assertEqual(self.verdicts(*hopper, env=mask), both[:1])
        self.assertEqual(self.verdicts(*hopper, "--where", "hopper"), both[:1])
        self.assertEqual(self.verdicts(*hopper, "--all", env=mask), both)
        hidden = self.machine.run("fits", TWO, env={"CUDA_VISIBLE_DEVICES": ""})
        self.assertIn(
            "none that is accessible", self.expect(hidden, 1, error="CUDA_VISIBLE").stdout
        )

    def test_a_machine_without_a_gpu(self):
        self.assertEqual(self.verdicts(TWO), [(None, "none")])

    def test_a_gpu_without_a_name_is_unknown_and_only_for_its_vendor(self):
        self.machine.level_zero({"id": 0})
        self.machine.cuda(H100)
        self.expect(self.machine.run("fits", TWO), 0)
        self.assertEqual(self.verdicts(SAMPLES / "sycl-pvc.exe"), [("unknown", "unknown")])

    def test_the_stepping_comes_from_the_driver(self):
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero({**BMG, "ip": ip("20.1.4")})
        self.assertEqual(self.verdicts("--built-for", "20.1.0"), [("intel_gpu_bmg_g21", "none")])

    def test_an_override_without_a_runtime_leaves_the_target_unknown(self):
        self.machine.gpu(MI250["pci"], "1002:740f")
        self.machine.kfd(1, MI250["pci"], 90010)
        arguments = ("--built-for", "gfx90a")
        self.assertEqual(self.verdicts(*arguments), [("amd_gpu_gfx90a", "native")])
        overridden = self.verdicts(*arguments, env={"HSA_OVERRIDE_GFX_VERSION": "9.0.8"})
        self.assertEqual(overridden, [("amd_gpu_gfx90a", "unknown")])

    def test_the_machine_and_its_record_give_one_answer(self):
        self.h100("570.26", cuda=12080)
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero(BMG)
        record = self.machine.record("machine.record")
        files = sorted(SAMPLES.glob("*.*"))
        for file in files:
            live, replayed = (
                self.machine.run("fits", file, *more) for more in ([], ["--from", record])
            )
            self.assertEqual((live.returncode, live.stdout), (replayed.returncode, replayed.stdout))
        self.assertGreater(len(files), 75)
