"""Properties and free memory under the real runtimes, against rocminfo, clinfo and the kernel."""

import re

from ..case import ZE_NPU
from ..figures import Comparisons, clinfo, figures
from ..workspace import TOOLS


class Properties(Comparisons):
    def test_amd_agrees_with_rocminfo(self):
        for target in ("gfx90a", "gfx1030", "gfx1100"):
            machine = self.compare_amd("5.7", target)
            text = machine.execute(TOOLS / "rocm-5.7/usr/bin/rocminfo").stdout.split("Agent 2")[1]
            patterns = {
                "compute_units": (r"Compute Unit: +(\d+)", 1),
                "local_memory": (r"GROUP\s+Size: +(\d+)", 1024),
                "cache": (r"L2: +(\d+)", 1024),
                "clock_mhz": (r"Max Clock Freq. \(MHz\): +(\d+)", 1),
            }
            expected = {
                key: int(re.search(at, text)[1]) * unit for key, (at, unit) in patterns.items()
            }
            (gpu,) = machine.devices()
            self.assertEqual(figures(gpu["properties"]), expected)
            self.assertEqual(
                {view["id"]: view["api_version"] for view in gpu["views"]},
                {"hip:gpu:0": "5.7", "opencl:gpu:0": clinfo(machine)["VERSION"].split()[1]},
            )

    def test_amd_counts_cus_in_either_mode_and_in_the_oldest_hip(self):
        self.compare_amd("5.7", "gfx1030", env={"GPU_ENABLE_WGP_MODE": "0"})
        self.compare_amd("5.2", "gfx1030")

    def test_intel_agrees_with_clinfo(self):
        for product in ("skl", "tgllp", "dg1", "acm_g10"):
            with self.subTest(product):
                self.compare_intel("system", product)


class Inventory(Comparisons):
    def test_amd_gpus_on_one_bus_in_several_domains(self):
        for domain in range(3):
            self.machine.amd_gpu("gfx90a", bus=3, domain=domain)
        self.machine.rocm("5.7")
        for env, views in (
            (
                {},
                [
                    ["opencl:gpu:0", "hip:gpu:0"],
                    ["opencl:gpu:1", "hip:gpu:1"],
                    ["opencl:gpu:2", "hip:gpu:2"],
                ],
            ),
            (
                {"ROCR_VISIBLE_DEVICES": "2,0"},
                [["opencl:gpu:1", "hip:gpu:1"], [], ["opencl:gpu:0", "hip:gpu:0"]],
            ),
            (
                {"GPU_DEVICE_ORDINAL": "1"},
                [["hip:gpu:0"], ["opencl:gpu:0", "hip:gpu:1"], ["hip:gpu:2"]],
            ),
        ):
            found = [[view["id"] for view in gpu["views"]] for gpu in self.machine.devices(env=env)]
            self.assertEqual(found, views)

    def test_the_xe_driver_is_asked_only_where_the_id_does_not_name_the_gpu(self):
        for device, name in ((0xE2FF, "intel_gpu_40_1_0"), (0xE20B, "intel_gpu_bmg_g21")):
            machine = self.new_machine()
            machine.intel_gpu("bmg_g21", device=device, ip="40.1.0")
            self.expect(machine.run("arch", "--sources", "kernel"), 0, name)

    def test_free_memory_through_legacy_sysman(self):
        for product in ("acm_g10", "adl_p"):
            machine = self.new_machine()
            machine.intel_gpu(product)
            machine.intel_drivers("system")
            self.expect_free_memory(machine, product, {"ZES_ENABLE_SYSMAN": "1"})

    def test_legacy_sysman_beside_an_npu_whose_zes_init_succeeds(self):
        self.machine.intel_gpu("acm_g10")
        self.machine.intel_drivers("system")
        self.machine.new_level_zero_loader()
        self.machine.level_zero_drivers.append(self.machine.env["ZE_ENABLE_ALT_DRIVERS"])
        npu = {"type": ZE_NPU, "id": 0x7D1D, "pci": "0000:00:0b.0"}
        self.machine.level_zero(npu, file="libze_intel_npu.so.1", no_legacy_sysman=1)
        self.assertEqual([device["type"] for device in self.machine.devices()], ["gpu", "npu"])
        self.expect_free_memory(self.machine, "acm_g10", {"ZES_ENABLE_SYSMAN": "1"})
