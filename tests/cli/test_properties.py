"""Properties and memory that come from the kernel's files, or that only a fake driver can show."""

from ..case import A100, BMG, GIB, H100, MI250, Case, was_asked
from ..workspace import write

LINK = ("pcie_generation", "pcie_width", "pcie_max_generation", "pcie_max_width")


def link_files(now, best, vendor="0x8086"):
    files = {"vendor": vendor}
    for prefix, (speed, width) in (("current", now), ("max", best)):
        files |= {f"{prefix}_link_speed": f"{speed} GT/s PCIe\n", f"{prefix}_link_width": width}
    return files


class Kernel(Case):
    def link(self):
        properties = self.machine.devices()[0]["properties"]
        return tuple(properties[key] for key in LINK)

    def put_behind(self, function, *bridges):
        folder = self.machine.root / "pci/tree"
        for files in bridges:
            folder /= "bridge"
            for name, text in files.items():
                write(folder / name, text)
        function.rename(folder / function.name)
        function.symlink_to(f"../{folder.relative_to(self.machine.root / 'pci')}/{function.name}")

    def test_the_best_link_is_what_card_and_slot_share(self):
        card = self.machine.gpu(H100["pci"], "10de:2330", files=link_files((2.5, 8), (32.0, 16)))
        self.assertEqual(self.link(), (1, 8, 5, 16))
        self.put_behind(card, link_files((2.5, 8), (16.0, 8)))
        self.assertEqual(self.link(), (1, 8, 4, 8))

    def test_a_card_with_its_own_switch_has_that_switchs_link(self):
        inner = link_files((2.5, 1), (2.5, 1))
        card = self.machine.gpu(BMG["pci"], "8086:e20b", files=inner)
        self.assertEqual(self.link(), (None,) * 4)
        slot, upstream = (
            link_files((16.0, 8), (32.0, 16), "0x1022"),
            link_files((16.0, 8), (16.0, 8)),
        )
        self.put_behind(card, slot, upstream, inner)
        self.assertEqual(self.link(), (4, 8, 4, 8))

    def test_a_sleeping_gpu_is_not_woken_for_its_link(self):
        files = link_files((16.0, 16), (16.0, 16)) | {"power/runtime_status": "suspended\n"}
        self.machine.gpu(H100["pci"], "10de:2330", files=files)
        self.assertEqual(self.link(), (None,) * 4)

    def test_partitions_add_up_and_have_their_modes(self):
        modes = {"current_compute_partition": "DPX\n", "current_memory_partition": "NPS2\n"}
        self.machine.gpu("0000:03:00.0", "1002:74a1", files=modes)
        for number in (0, 1):
            self.machine.kfd(
                number + 1, f"0000:03:00.{number}", 90402, simd_count=608, simd_per_cu=4
            )
        self.expect_fields(
            self.machine.devices()[0]["properties"],
            compute_units=304,
            compute_unit_kind="cu",
            compute_partition="DPX",
            memory_partition="NPS2",
            cache=None,
        )
        self.assertIn("gpu:2", self.machine.run("--format", "slurm").stdout)

    def test_gpus_at_bus_zero_of_their_own_domains(self):
        for domain in (1, 2):
            self.machine.gpu(f"000{domain}:00:00.0", "1002:74b5")
            self.machine.kfd(domain, f"000{domain}:00:00.0", 90402, memory=domain * GIB)
        self.assertEqual([gpu["memory"]["total"] for gpu in self.machine.devices()], [GIB, 2 * GIB])

    def test_new_graphics_blocks_name_a_gpu_without_kfd(self):
        blocks = {"9.5.0": 950, "11.5.3": 1153, "11.5.4": 1154, "11.5.6": 1154, "11.7.0": 1170}
        blocks |= {"12.1.0": 1250, "13.0.1": 1310}
        for bus, version in enumerate(blocks, 1):
            names = (f"ip_discovery/die/0/GC/0/{name}" for name in ("major", "minor", "revision"))
            files = dict(zip(names, version.split("."), strict=True))
            self.machine.gpu(f"0000:0{bus}:00.0", "1002:0001", files=files)
        self.assertEqual(
            [gpu["arch"] for gpu in self.machine.devices()],
            [f"amd_gpu_gfx{target}" for target in blocks.values()],
        )


class OneFigure(Case):
    def test_an_apu_through_the_command_and_a_handle(self):
        files = {"vram_total": GIB // 2, "vram_used": 0, "gtt_total": 60 * GIB, "gtt_used": GIB}
        self.machine.gpu(
            MI250["pci"], "1002:1586", files={f"mem_info_{k}": v for k, v in files.items()}
        )
        self.machine.host_memory(128 * GIB, 100 * GIB)
        expected = {"total": 60 * GIB, "free": 59 * GIB}
        self.expect_fields(self.machine.devices()[0]["memory"], **expected, shared=True)
        self.machine.opencl({**MI250, "name": "gfx1151", "total": 60 * GIB})
        self.expect_fields(self.machine.ask("opencl", "memory")[0], **expected)
        self.machine.host_memory(128 * GIB, 10 * GIB)
        self.assertEqual(self.machine.ask("opencl", "memory")[0]["free"], 10 * GIB)

    def test_an_nvidia_soc_has_the_hosts_available_memory(self):
        soc = {"major": 12, "minor": 1, "uuid": "a1" * 16, "integrated": 1, "total": 120 * GIB}
        self.machine.cuda(soc)
        self.machine.nvml({**soc, "uuid_prefix": ""})
        self.machine.host_memory(120 * GIB, 90 * GIB)
        (gpu,) = self.machine.devices()
        for memory in (gpu["memory"], self.machine.ask("cuda", "memory")[0]):
            self.expect_fields(memory, total=120 * GIB, free=90 * GIB)
        self.assertIn("uuid a1a1", self.machine.run("record", "--sources", "nvml").stdout)

    def test_check_waits_for_the_cards_own_figure(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda({**H100, "total": 79 * GIB})
        self.machine.nvml({**H100, "total": 80 * GIB, "free": 1}, at="init", fault="slow", ms=400)
        for expression, status in (("memory >= 80G", 0), ("memory < 80G", 1)):
            self.expect(self.machine.run("check", expression), status)
            (answer,) = self.machine.ask("cuda", "check", expression)
            self.assertEqual(answer["truth"], 1 - status)
        self.assertIn("memory_total: 81920 MiB", answer["description"])

    def test_check_without_a_figure_does_not_wait_for_nvml(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        nvml = self.machine.nvml(H100, log=1)
        self.expect(self.machine.run("check", "cuda >= 12.8 && fp8"))
        self.assertFalse(was_asked(nvml, "query"))

    def test_a_handle_without_a_domain_is_given_no_address_by_guess(self):
        for domain in (0, 1):
            self.machine.gpu(f"000{domain}:c1:00.0", "1002:740c", files={"numa_node": domain})
        self.machine.opencl(MI250)
        self.assertIn("numa_node: unknown", self.machine.ask("opencl")[0]["description"])

    def test_nvml_counts_the_instances_that_cuda_leaves_out(self):
        self.machine.cuda({**A100, "uuid": "b1" * 16, "total": 5 * GIB})
        self.machine.nvml({**A100, "instances": 3}, {**H100, "instances": 0})
        found = [
            (d["properties"]["mig_mode"], d["properties"]["mig_instances"])
            for d in self.machine.devices()
        ]
        self.assertEqual(found, [("enabled", 0), ("enabled", 3)])
        self.assertIn("gpu:4", self.machine.run("--format", "slurm").stdout)
