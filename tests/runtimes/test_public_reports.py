"""Public reports of missing GPUs, rebuilt. What a thread does not say is invented, and the right
answers are model-labelled. The real runtimes serve where they can show the fault."""

import re

from ..case import Case
from ..machine import Machine
from ..simulated import SimulatedMachine
from ..workspace import write

RTX_3090 = {"major": 8, "minor": 6, "id": 0x2204, "pci": "0000:01:00.0", "uuid": "a1" * 16}
SHOWN, SUGGESTED = "shown", "suggested"


class Reports(Case):
    def expect_answer(self, machine, place, certainty, pattern, **env):
        """The tests may themselves run in a container, so the place goes into the record."""
        text = re.sub(r"traits .*\n", "", machine.run("record", env=env).stdout)
        header = "system windows" if place == "windows" else f"system linux\ntraits {place}"
        record = write(machine.root / "record", text.replace("system linux", header))
        answer = machine.run("doctor", "--from", record).stdout
        self.assertRegex(answer, re.compile(pattern, re.S))
        self.assertLessEqual(answer.count("problem:"), 1, answer)
        self.assertEqual("likely" in answer, certainty == SUGGESTED, answer)


class Nvidia(Reports):
    def setUp(self):
        super().setUp()
        self.machine.gpu(RTX_3090["pci"], "10de:2204")
        self.machine.node("nvidia-uvm")

    def cuda_fails(self, code):
        self.machine.nvml(RTX_3090)
        return self.machine.cuda(fault="error", at="init", code=code)

    def test_a_container_was_given_the_wrong_uvm_node(self):
        """NVIDIA/nvidia-container-toolkit#1934"""
        self.cuda_fails(999)
        self.expect_answer(self.machine, "container", SUGGESTED, r"\[1\] .* device number")
        self.machine.mounts.insert(0, ("/dev/null", self.machine.root / "dev/nvidia-uvm"))
        self.machine.system_file("/proc/devices", "  1 mem\n509 nvidia-uvm\n")
        self.expect_answer(self.machine, "container", SHOWN, r"\(1 and 509\)")

    def test_hmm_in_the_open_module(self):
        """NVIDIA/open-gpu-kernel-modules#797"""
        self.cuda_fails(3)
        write(self.machine.root / "driver/nvidia/version", "NVIDIA UNIX Open Kernel Module")
        self.expect_answer(self.machine, "", SUGGESTED, "uvm_disable_hmm")

    def test_secure_boot(self):
        """canonical/nvidia-graphics-drivers#62"""
        machine = self.new_machine()
        machine.function("0000:01:00.0", "10de:2204")
        machine.kernel("6.2.0-34-generic", ["nvidia", "nouveau"])
        write(machine.root / "module/module/parameters/sig_enforce", "Y\n")
        machine.cuda()
        machine.nvml(fault="error", at="init", code=9)
        self.expect_answer(machine, "", SHOWN, "Secure Boot")

    def test_a_linux_driver_inside_wsl(self):
        """NVIDIA/cuml#6218"""
        machine = self.new_machine()
        machine.install_as(machine.cuda(), "usr/lib/libcuda.so.535.183.01")
        self.expect_answer(machine, "wsl dxg", SHOWN, "remove the Linux driver")

    def test_systemd_drops_the_device_cgroup(self):
        """NVIDIA/nvidia-container-toolkit#251"""
        self.machine.cuda()
        self.machine.nvml(fault="error", at="init", code=999)
        text = self.machine.run("record").stdout.replace("access open", "access blocked")
        text = re.sub(r"traits .*\n", "", text).replace(
            "system linux", "system linux\ntraits container"
        )
        answer = self.machine.run("doctor", "--from", write(self.machine.root / "record", text))
        self.assertRegex(answer.stdout, "(?s)device cgroup.*daemon-reload")
        self.assertEqual(answer.stdout.count("problem:"), 1)

    def test_an_update_without_a_reboot(self):
        """zzzhouuu/truenas-nvidia-drivers#19"""
        self.machine.cuda(fault="error", at="init", code=803)
        self.machine.nvml(fault="error", at="init", code=18)
        self.expect_answer(self.machine, "", SHOWN, "different versions.*reboot")

    def test_an_image_that_is_newer_than_the_hosts_driver(self):
        """AIR-DISCOVER/ICRA2024-Sim2Real-AXS#5"""
        self.machine.install_as(self.cuda_fails(804), "cuda/compat/libcuda.so.530.30.02")
        write(self.machine.root / "module/nvidia/version", "525.125.06\n")
        self.expect_answer(self.machine, "container", SHOWN, "compat.*update the host's driver")


class Amd(Reports):
    machine_type = SimulatedMachine

    def test_an_empty_override(self):
        """ROCm/ROCR-Runtime#354"""
        self.machine.amd_gpu("gfx1030")
        self.machine.rocm("5.7")
        self.expect_answer(self.machine, "", SHOWN, "GFX_VERSION=''", HSA_OVERRIDE_GFX_VERSION="")

    def test_missing_firmware(self):
        """ROCm/legacy-rocm-build#1357"""
        with Machine() as machine:
            machine.function("0000:23:00.0", "1002:738c", pci_class=0x038000)
            machine.kernel("4.15.0-130-generic", ["amdgpu"], ["amdgpu"])
            self.expect_answer(machine, "", SUGGESTED, "the likely cause.*firmware")

    def test_a_rocm_without_wsl(self):
        """ROCm/legacy-rocm-build#5106"""
        with Machine() as machine:
            machine.hip(version=60400000)
            self.expect_answer(machine, "wsl dxg", SUGGESTED, r"\[1\] this ROCm has no support")

    def test_an_unsupported_card_on_windows(self):
        """ROCm/hip#3805"""
        with Machine() as machine:
            machine.function("0000:01:00.0", "1002:67df", "amdwddmg")
            machine.hip(version=60200000)
            self.expect_answer(
                machine, "windows", SUGGESTED, r"\[1\] this build of ROCm leaves(?!.*Debian)"
            )

    def test_no_atomics_in_a_virtual_machine(self):
        """ROCm/amdgpu#26"""
        with Machine() as machine:
            machine.gpu("0000:00:05.0", "1002:67df")
            machine.hip()
            self.expect_answer(machine, "", SHOWN, "KFD.*PCIe atomics")

    def test_an_icd_file_that_names_a_library_off_the_path(self):
        """ROCm/legacy-rocm-build#1131"""
        self.machine.amd_gpu("gfx90a")
        self.machine.rocm("5.7", opencl=False)
        self.machine.icd("libamdocl64.so.9")
        self.expect_answer(self.machine, "", SHOWN, "libamdocl64.so.9.*full path")

    def test_a_rootless_container_without_the_group(self):
        """ollama/ollama#6685"""
        self.machine.amd_gpu("gfx1100", node="denied")
        self.machine.rocm("5.7")
        self.expect_answer(self.machine, "container", SHOWN, "no permission.*--group-add")


class Intel(Reports):
    def installed(self, version):
        self.machine.install_as(self.machine.level_zero(), f"lib/libze_intel_gpu.so.{version}")
        self.machine.opencl(file="libigdrcl.so")

    def test_a_kernel_that_the_runtime_rejects(self):
        """intel/compute-runtime#710"""
        self.machine.gpu("0000:00:02.0", "8086:9a49", driver="i915")
        self.machine.kernel("6.8.1")
        self.installed("1.3.28454")
        self.expect_answer(
            self.machine, "", SUGGESTED, r"\[1\] the runtime does not work with this kernel"
        )

    def test_no_render_group(self):
        """intel/compute-runtime#701"""
        with SimulatedMachine() as machine:
            machine.intel_gpu("acm_g10", node="denied")
            machine.intel_drivers("system")
            self.expect_answer(machine, "", SHOWN, "no permission.*render")

    def test_opencl_without_level_zeros_driver(self):
        """intel/compute-runtime#832"""
        self.machine.gpu("0000:00:02.0", "8086:4c8a", driver="i915")
        self.machine.opencl(
            {"id": 0x4C8A, "ip": 0x3004000, "pci": "0000:00:02.0"}, file="libigdrcl.so"
        )
        self.expect_answer(self.machine, "", SHOWN, "no level_zero driver.*libze-intel-gpu1")

    def test_a_runtime_that_has_dropped_gen9(self):
        """tphakala/birdnet-go#3923"""
        self.machine.gpu("0000:00:02.0", "8086:9bc8", driver="i915")
        self.installed("1.15.38646")
        self.expect_answer(self.machine, "container", SHOWN, "legacy1")

    def test_a_runtime_that_is_older_than_the_gpu(self):
        """openvinotoolkit/openvino#8003"""
        self.machine.gpu("0000:00:02.0", "8086:4c8a", driver="i915")
        self.machine.opencl(file="libigdrcl.so")
        self.expect_answer(self.machine, "", SUGGESTED, r"\[1\] the driver is too old")

    def test_an_npu_that_the_firmware_has_turned_off(self):
        """system76/firmware-open#580. Nothing shows that the processor has one."""
        self.machine.gpu("0000:00:02.0", "8086:7d55", driver="i915")
        self.machine.level_zero({"id": 0x7D55, "ip": 0x311C004, "pci": "0000:00:02.0"})
        self.machine.level_zero(file="libze_intel_npu.so.1")
        self.expect_answer(self.machine, "", SHOWN, "NPU.*firmware")
