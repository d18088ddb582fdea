"""`doctor` names the one cause that the facts show, and lists the likely ones where none does."""

import struct

from ..case import A100, BMG, DG2, H100, MI250, Case
from ..machine import ip
from ..workspace import write

RTX_5090 = {"major": 12, "minor": 0, "id": 0x2B85, "pci": "0000:01:00.0", "uuid": "a3" * 16}
GTX_1050 = "10de:1c8d"
BANNER = "NVRM version: NVIDIA UNIX {}Kernel Module for x86_64  580.178.04\n"


def bars(mebibytes):
    first = 0x4000000000
    memory = f"{first:#018x} {first + (mebibytes << 20) - 1:#018x} 0x14220c\n"
    return {"resource": "0x84000000 0x84ffffff 0x140204\n0x0 0x0 0x0\n" + memory}


class Causes(Case):
    def problems(self, **options):
        findings = self.machine.json("doctor", **options)["findings"]
        return [finding for finding in findings if finding["severity"] == "problem"]

    def expect_cause(self, code, pattern, **options):
        (problem,) = self.problems(**options)
        text = f"{problem['message']}; {problem['next']}"
        self.assertEqual(problem["code"], code, text)
        self.assertRegex(text, pattern)
        self.assertNotIn("likely", text)
        return problem

    def expect_doubt(self, code, pattern):
        (problem,) = self.problems()
        self.assertEqual(problem["code"], code, problem)
        self.assertRegex(problem["message"], "likely cause.*" + pattern)

    def nvidia(self, card, flavour=None):
        folder = self.machine.gpu(card["pci"], f"10de:{card['id']:04x}")
        self.machine.node("nvidia-uvm")
        if flavour is not None:
            write(self.machine.root / "driver/nvidia/version", BANNER.format(flavour))
        return folder


class Nvidia(Causes):
    def test_the_stub_library(self):
        self.nvidia(H100)
        self.machine.nvml(H100)
        library = self.machine.cuda(fault="error", at="init", code=34)
        self.machine.install_as(library, "cuda/lib64/stubs/libcuda.so")
        self.expect_cause("stub_library", "stubs/libcuda.so.*LD_LIBRARY_PATH")
        self.machine.opencl({**H100, "vendor": 0x10DE}, file="libnvidia-opencl.so.1")
        self.expect_cause("stub_library", "stubs/libcuda.so")

    def test_a_compat_library(self):
        self.nvidia(H100)
        library = self.machine.cuda(fault="error", at="init", code=803)
        self.expect_doubt("version_mismatch", "compat copy.*different versions")
        self.machine.install_as(library, "cuda/compat/libcuda.so.575.57.08")
        problem = self.expect_cause("version_mismatch", "compat/libcuda.so.575.57.08.*580.178.04")
        self.assertNotIn("reboot", problem["next"])

    def test_an_update_without_a_reboot_is_one_finding(self):
        self.nvidia(H100)
        self.machine.cuda(fault="error", at="init", code=803)
        library = self.machine.nvml(fault="error", at="init", code=18)
        self.machine.install_as(library, "lib/libnvidia-ml.so.590.44")
        problem = self.expect_cause("version_mismatch", r"\(580.178.04 and 590.44\).*reboot")
        self.assertEqual(problem["affects"][1:], ["cuda", "nvml"])

    def test_uvm(self):
        self.nvidia(H100)
        self.machine.nvml(H100)
        self.machine.cuda(fault="error", at="init", code=999)
        self.expect_doubt("driver_error", "nvidia-uvm is stuck")
        (self.machine.root / "dev/nvidia-uvm").unlink()
        self.expect_cause(
            "no_uvm", "CUDA_ERROR_UNKNOWN.*/dev/nvidia-uvm is missing.*nvidia-modprobe"
        )

    def test_a_branch_that_dropped_the_gpu(self):
        self.machine.function("0000:01:00.0", GTX_1050)
        self.machine.cuda(cuda=13020)
        self.expect_cause("driver_too_new", "580 is the last.*CUDA 13.2")
        library = self.machine.nvml(fault="error", at="init", code=9)
        self.machine.install_as(library, "lib/libnvidia-ml.so.595.45.04")
        self.expect_cause("driver_too_new", "580 is the last for it, and this is 595.45.04")

    def test_the_last_branch_has_not_dropped_it(self):
        self.machine.function("0000:01:00.0", GTX_1050)
        write(self.machine.root / "module/nvidia/version", "580.178.04\n")
        write(self.machine.root / "driver/nvidia/version", BANNER.format("Open "))
        self.expect_cause("wrong_kernel_module", "only with NVIDIA's proprietary")

    def test_blackwell_needs_the_open_module(self):
        self.nvidia(RTX_5090)
        self.machine.cuda()
        self.expect_doubt("not_offered", "open kernel module")
        write(self.machine.root / "driver/nvidia/version", BANNER.format(""))
        self.expect_cause("wrong_kernel_module", "the proprietary one is loaded")

    def test_too_old_needs_a_version_that_proves_it(self):
        self.nvidia(RTX_5090, "Open ")
        self.machine.cuda()
        self.expect_doubt("not_offered", "")
        write(self.machine.root / "module/nvidia/version", "550.54.14\n")
        self.expect_cause("driver_too_old", "550.54.14, and none before 570")

    def test_secure_boot(self):
        self.machine.function("0000:01:00.0", "10de:1f95", "nouveau")
        self.machine.kernel(
            "6.8.0", ["nouveau", "nvidia"], ["nouveau"], "modprobe.blacklist=nouveau"
        )
        self.expect_doubt("no_kernel_driver", "Secure Boot.*other driver")
        write(self.machine.root / "module/module/parameters/sig_enforce", "Y\n")
        self.expect_cause("no_kernel_driver", "nouveau.*Secure Boot.*mokutil")

    def test_a_module_that_was_not_built_for_this_kernel(self):
        self.machine.function("0000:01:00.0", "10de:1f95")
        self.machine.kernel("6.8.0-51-generic", ["nouveau"])
        self.expect_cause("no_kernel_driver", r"Linux 6.8.0 has no nvidia\).*dkms")

    def test_mig_without_instances(self):
        self.nvidia(A100)
        self.machine.cuda()
        self.machine.nvml({**A100, "instances": 0})
        self.expect_cause("mig", "MIG is on")

    def test_mig_that_works(self):
        other = {**A100, "pci": "0000:47:00.0", "uuid": "a4" * 16}
        for card in (A100, other):
            self.nvidia(card)
        self.machine.cuda({**A100, "uuid": "b1" * 16})
        self.machine.nvml({**A100, "instances": 2}, {**other, "instances": 2})
        self.assertEqual(self.problems(), [])
        self.assertTrue(self.machine.json("list")["complete"])

    def test_a_gpu_that_fell_off_the_bus(self):
        other = {**H100, "pci": "0000:02:00.0", "uuid": "a4" * 16}
        folders = [self.nvidia(card) for card in (H100, other)]
        self.machine.cuda(H100)
        for folder, byte in zip(folders, (b"\x03", b"\xff"), strict=True):
            (folder / "config").write_bytes(byte * 64)
        self.expect_cause("lost_gpu", "0000:02:00.0 no longer answers")
        write(folders[1] / "power/runtime_status", "suspended\n")
        self.expect_doubt("not_offered", "")

    def test_a_virtual_function_is_not_lost(self):
        folder = self.nvidia(H100)
        (folder / "config").write_bytes(struct.pack("<II4s", 0xFFFFFFFF, 0, b"\xa1\x00\x02\x03"))
        self.assertIn("is_lost 0", self.machine.run("record").stdout)

    def test_the_fabric_manager(self):
        self.nvidia(H100)
        self.machine.cuda(fault="error", at="init", code=802)
        self.machine.function("0000:05:00.0", "10de:22a3", pci_class=0x068000)
        self.expect_cause("driver_error", "CUDA_ERROR_SYSTEM_NOT_READY.*nvidia-fabricmanager")

    def test_a_jetsons_nodes(self):
        self.machine.system_file("/etc/nv_tegra_release")
        self.machine.cuda()
        self.expect_cause("no_device_node", "Jetson")
        self.machine.node("nvmap", "denied")
        self.expect_cause("no_permission", "group.*video")


class Amd(Causes):
    def test_kfd_has_skipped_the_card(self):
        self.machine.gpu("0000:03:00.0", "1002:67df")
        self.machine.hip()
        self.expect_cause("no_kfd_node", "KFD.*PCIe atomics")

    def test_a_stand_in_is_a_note_and_so_is_its_use(self):
        self.machine.gpu(MI250["pci"], "1002:73df")
        self.machine.kfd(1, MI250["pci"], 100301)
        for name, value, code, words in (
            ("gfx1031", "", "stand_in", "gfx1030 can stand in.*=10.3.0"),
            ("gfx1030", "10.3.0", "override", "can stand in"),
        ):
            self.machine.opencl({**MI250, "name": name}, file="libamdocl64.so")
            self.machine.env["HSA_OVERRIDE_GFX_VERSION"] = value
            self.assertEqual(self.problems(), [])
            self.assertRegex(self.machine.findings()[code]["message"], words)

    def test_wsl(self):
        self.machine.wsl()
        self.machine.node("dxg")
        self.machine.hip(version=70200000)
        self.expect_cause("not_offered", "HSA_ENABLE_DXG_DETECTION=1")
        self.machine.env["HSA_ENABLE_DXG_DETECTION"] = "1"
        (problem,) = self.problems()
        self.assertNotRegex(str(problem), "DXG_DETECTION|dmesg|NVIDIA")

    def test_a_blacklist_that_an_installer_left(self):
        self.machine.function("0000:03:00.0", "1002:744c")
        self.machine.kernel("6.8.0", ["amdgpu"])
        self.machine.system_file("/etc/modprobe.d/x.conf", "# blacklist i915\nblacklist  amdgpu\n")
        self.expect_cause("no_kernel_driver", "blacklist=amdgpu")


class Intel(Causes):
    def test_a_small_bar(self):
        folder = self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero()
        self.expect_doubt("not_offered", "Resizable BAR")
        write(folder / "resource", bars(256)["resource"])
        self.expect_cause("small_bar", "256 MiB")

    def test_a_runtime_whose_file_name_shows_its_age(self):
        self.machine.gpu(BMG["pci"], "8086:e20b", files=bars(256))
        self.machine.install_as(self.machine.level_zero(), "lib/libze_intel_gpu.so.1.3.27642")
        self.expect_cause("driver_too_old", "1.3.27642, and none before 24.31")

    def test_alchemist_on_xe(self):
        self.machine.gpu(DG2["pci"], "8086:56a0", files=bars(16384))
        self.machine.level_zero()
        self.expect_cause("wrong_kernel_module", "i915")

    def test_force_probe(self):
        self.machine.function("0000:03:00.0", "8086:56a1")
        self.machine.kernel("6.12.1", ["xe"])
        self.expect_cause("no_kernel_driver", "has xe, but no i915.*force_probe")
        self.machine.kernel("6.1.0", ["i915"])
        self.expect_cause(
            "no_kernel_driver", "Linux 6.1.0, and i915 takes it from 6.2.*force_probe"
        )
        self.machine.kernel("6.8.0", ["i915"], ["i915"], "i915.force_probe=!56a1")
        self.expect_cause("no_kernel_driver", "an option.*i915.force_probe=!56a1")
        self.machine.kernel("6.8.0", ["i915"], ["i915"], "quiet nomodeset")
        self.expect_cause("no_kernel_driver", "nomodeset")

    def test_an_npu_driver_that_is_too_old(self):
        self.machine.gpu("0000:00:02.0", "8086:b080")
        self.machine.level_zero({"ip": ip("30.0.4"), "id": 0xB080, "pci": "0000:00:02.0"})
        folder = self.machine.function("0000:00:0b.0", "8086:b03e", "intel_vpu", pci_class=0x120000)
        (folder / "accel/accel0").mkdir(parents=True)
        self.machine.node("accel/accel0")
        library = self.machine.level_zero(file="libze_intel_npu.so.1")
        self.machine.install_as(library, "lib/libze_intel_npu.so.1.17.0")
        self.assertIn(
            "1.17.0, and none before 1.28", self.machine.findings()["driver_too_old"]["message"]
        )


class Grouping(Causes):
    def test_eight_gpus_with_one_cause_are_one_finding_and_it_comes_first(self):
        self.machine.gpu("0000:00:02.0", "8086:e20b")
        self.machine.level_zero({**BMG, "pci": "0000:00:02.0"})
        for bus in range(1, 9):
            self.machine.gpu(f"0000:0{bus}:00.0", "1002:740c", node="denied")
        first, *rest = self.machine.json("doctor")["findings"]
        self.assertEqual([finding["code"] for finding in rest], ["usable"])
        self.assertEqual(len(first["affects"]), 8)
        self.assertRegex(first["about"], "and 7 more$")
        self.assertEqual(first["message"].count("renderD"), 8)

    def test_a_leftover_driver_of_another_vendor_gets_no_advice(self):
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero(BMG)
        self.machine.cuda(fault="error", at="init", code=803)
        text = self.expect(self.machine.run("doctor", "--strict")).stdout
        self.assertNotRegex(text, "next:|NVIDIA")

    def test_our_own_failure_to_start_a_process_is_no_crash(self):
        result = self.machine.execute("sh", "-c", "ulimit -n 5; exec archquery doctor")
        self.expect(result, 99)
        self.assertEqual(result.stdout.count("[not_started]"), 1, result.stdout)
        self.assertNotIn("crash", result.stdout)
