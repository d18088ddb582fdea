"""Each cause of a missing GPU has its own finding, with a next step."""

from ..case import BMG, H100, MI250, Case
from ..workspace import ROOT


class Doctor(Case):
    def expect_problem(self, code, pattern, **options):
        findings = self.machine.findings(**options)
        self.assertIn(code, findings)
        self.assertEqual(findings[code]["severity"], "problem")
        self.assertRegex(f"{findings[code]['message']}; {findings[code]['next']}", pattern)
        self.assertTrue(findings[code]["next"])
        text = self.machine.run("doctor", **options).stdout
        self.assertRegex(text, rf"(?m)^problem: .* \[{code}\]\n(  .*\n)*  next: ")
        self.assertNotEqual(self.machine.run("doctor", "--strict", **options).returncode, 0)
        return findings

    def test_a_healthy_machine(self):
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero(BMG)
        self.assertIn("No problems", self.expect(self.machine.run("doctor", "--strict")).stdout)

    def test_no_hardware(self):
        self.expect_problem("no_hardware", "PCI bus")
        listing = self.expect(self.machine.run("--verbose"), error=r"\A\Z").stdout
        for source in ("level_zero", "opencl", "cuda", "nvml", "kernel"):
            self.assertRegex(listing, rf"{source} +(absent|no_device) +\w+")

    def test_no_loader(self):
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.without_loaders()
        self.expect_problem("no_loader", "libze_loader.so.1 is not installed; install the loader")
        self.expect(self.machine.run("arch"), 0, "intel_gpu_bmg_g21")

    def test_no_driver(self):
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.expect_problem("no_driver", "install Intel's compute runtime")
        self.expect_fields(self.machine.devices()[0], accessible=True, usable=False)

    def test_no_kernel_driver(self):
        self.machine.function(H100["pci"], "10de:2330", "nouveau")
        self.expect_problem("no_kernel_driver", "nouveau")

    def test_a_driver_too_old_for_the_part(self):
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero()
        self.assertNotIn("driver_too_old", self.expect_problem("not_offered", "needs 24.31"))
        self.machine.gpu("0000:ff:00.0", "10de:2901")
        self.machine.cuda(cuda=12040)
        (self.machine.root / "module/nvidia/version").unlink()
        self.expect_problem("driver_too_old", "CUDA 12.4, is too old")

    def test_a_driver_too_old_for_the_ip_query(self):
        self.machine.level_zero({"ip": None, "id": 0}, build=24595)
        self.expect_problem(
            "ip_zero", "too old for the IP query; known as ip_zero_linux_level_zero"
        )

    def test_no_permission(self):
        self.machine.gpu(BMG["pci"], "8086:e20b", node="denied")
        self.machine.level_zero()
        self.assertNotIn(
            "driver_too_old", self.expect_problem("no_permission", "renderD128.*render")
        )

    def test_a_container_without_the_device(self):
        self.machine.gpu(BMG["pci"], "8086:e20b", node="missing")
        self.machine.level_zero()
        (finding,) = self.machine.findings().values()
        self.assertRegex(finding["message"], "container")
        self.assertIn("/dev/dri/renderD128", finding["message"])
        self.expect(self.machine.run("run", "--requires", "bmg", "--", "true"), 77)

    def test_wsl_without_the_device(self):
        self.machine.wsl()
        self.expect_problem("wsl_without_device", "/dev/dxg")

    def test_vfio(self):
        self.machine.function(H100["pci"], "10de:2330", "vfio-pci")
        self.machine.cuda()
        self.expect_problem("vfio", "virtual machine")

    def test_hidden_by_a_variable(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        self.machine.nvml(H100)
        env = {"CUDA_VISIBLE_DEVICES": ""}
        self.expect_problem("hidden", "CUDA_VISIBLE_DEVICES", env=env)
        self.expect_fields(
            self.machine.devices(env=env)[0], usable=False, accessible=False, views=[]
        )

    def test_a_real_h100_under_an_empty_mask(self):
        record = ("--from", ROOT / "tests/data/h100-hidden.record")
        self.assertIn(
            "CUDA_VISIBLE_DEVICES=''", self.machine.findings(*record)["hidden"]["message"]
        )
        self.expect_fields(self.machine.devices(*record)[0], arch="nvidia_gpu_sm_90", usable=False)

    def test_a_kernel_and_library_mismatch(self):
        self.machine.nvml(fault="error", at="init", code=18)
        self.expect_problem("version_mismatch", "kernel module.*reboot")

    def test_crashed_and_timed_out(self):
        self.machine.opencl(BMG, fault="abort", at="init")
        self.expect_problem("crashed", "SIGABRT")
        self.machine.cuda(fault="hang", at="init")
        self.assertIn(
            "during init", self.machine.findings("--timeout", "1")["timed_out"]["message"]
        )

    def test_sources_that_disagree(self):
        self.machine.kfd(1, MI250["pci"], 90012)
        self.machine.opencl({**MI250, "name": "gfx902"})
        self.expect_problem("sources_disagree", "gfx90c.*gfx902")

    def test_an_override_that_falsifies_the_name(self):
        self.machine.kfd(1, MI250["pci"], 110501)
        self.machine.opencl({**MI250, "name": "gfx1201"})
        self.machine.env["HSA_OVERRIDE_GFX_VERSION"] = "12.0.1"
        self.expect_problem("override", "HSA_OVERRIDE_GFX_VERSION=12.0.1")
        self.expect(self.machine.run("arch"), 0, "amd_gpu_gfx1151", "HSA_OVERRIDE_GFX_VERSION")
        self.assertEqual(self.machine.ask("opencl")[0]["arch"], "unknown")
