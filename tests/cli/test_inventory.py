"""Views into physical devices, their numbers, and what makes them accessible."""

import json

from ..case import A100, BMG, CL_CPU, DG2, GIB, H100, MI250, PVC, ZE_NPU, Case
from ..workspace import ARCHQUERY


def views(device):
    return [view["id"] for view in device["views"]]


class Merging(Case):
    def test_views_merge_by_address_whatever_their_order(self):
        twin = {**PVC, "pci": "0000:83:00.0"}
        self.machine.level_zero(PVC, twin)
        self.machine.opencl(twin, PVC)
        self.machine.gpu(PVC["pci"], "8086:0bd5")
        self.machine.gpu(twin["pci"], "8086:0bd5")
        self.assertEqual(
            [views(device) for device in self.machine.devices()],
            [["level_zero:gpu:0", "opencl:gpu:1"], ["level_zero:gpu:1", "opencl:gpu:0"]],
        )

    def test_without_an_address_they_merge_by_uuid_and_then_with_their_like(self):
        card = {**PVC, "pci": None}
        self.machine.level_zero({**card, "uuid": "11" * 16}, card, card)
        self.machine.opencl(card, {**card, "uuid": "11" * 16})
        self.assertEqual(sorted(len(views(device)) for device in self.machine.devices()), [1, 2, 2])

    def test_the_last_byte_is_a_tile_only_after_the_ids_or_a_serial(self):
        old_layout = "86800000d50b0000"
        for prefix, cards in (
            ("8680d50b", 1),
            ("1122334455667788", 1),
            ("000003", 2),
            ("11" * 12, 2),
            (old_layout, 2),
        ):
            machine = self.new_machine()
            machine.level_zero(
                *({**PVC, "pci": None, "uuid": f"{prefix:0<30}{tile:02x}"} for tile in (1, 2))
            )
            self.assertEqual(len(machine.devices()), cards)

    def test_nvidias_sources_are_one_device(self):
        self.machine.gpu(H100["pci"], "10de:2330", pci_class=0x030200)
        self.machine.cuda(H100)
        self.machine.nvml(H100, {**A100, "forbidden": 1})
        self.machine.opencl(
            {**H100, "vendor": 0x10DE, "id": None, "uuid": None, "pci_style": "nvidia"}
        )
        (device,) = self.machine.devices()
        self.expect_fields(
            device, arch="nvidia_gpu_sm_90", identified_by="compute_capability", usable=True
        )
        self.assertEqual(views(device), ["opencl:gpu:0", "cuda:gpu:0"])
        self.assertEqual(device["views"][1]["driver"], "580.178.04")

    def test_mig_instances_are_not_cards(self):
        self.machine.cuda({**A100, "uuid": "b1" * 16}, {**A100, "uuid": "b2" * 16})
        self.machine.nvml(A100)
        (device,) = self.machine.devices()
        self.assertEqual((len(device["views"]), device["uuid"][:4]), (2, "a2a2"))

    def test_amd_partitions_are_not_cards(self):
        self.machine.gpu("0002:c1:00.0", "1002:74a1", pci_class=0x120000)
        self.machine.kfd(0, "0000:00:00.0", 0)
        for part in range(4):
            self.machine.kfd(part + 1, f"0002:c1:00.{part}", 90402, memory=GIB)
        self.machine.kfd(9, "0000:c2:00.0", 90010).chmod(0)  # another job's
        self.machine.opencl(
            *({**MI250, "name": "gfx942", "pci": f"0002:c1:00.{part}"} for part in range(4))
        )
        (device,) = self.machine.devices()
        self.expect_fields(
            device, arch="amd_gpu_gfx942", identified_by="gfx_target", pci="0002:c1:00.0"
        )
        self.assertEqual(len(device["views"]), 4)
        self.assertEqual(self.machine.devices("--sources", "kernel")[0]["memory"]["total"], 4 * GIB)

    def test_virtual_functions_are_not_cards(self):
        self.machine.gpu("0000:03:00.0", "8086:56c0", node="missing")
        (self.machine.gpu("0000:03:00.1", "8086:56c0") / "physfn").symlink_to("../0000:03:00.0")
        (device,) = self.machine.devices()
        self.expect_fields(device, pci="0000:03:00.0", accessible=True)

    def test_only_compute_devices_are_listed(self):
        self.machine.function("0000:01:00.0", "1a03:2000", "ast")
        self.machine.function("0000:02:00.0", "10de:22a3", pci_class=0x068000)
        self.machine.function("0000:03:00.0", "8086:7d1d", "intel_vpu", pci_class=0x120000)
        self.machine.function("0000:04:00.0", "8086:674c", "xe", pci_class=0x0B4000)
        found = [(device["arch"], device["type"]) for device in self.machine.devices()]
        self.assertEqual(found, [("intel_gpu_cri", "gpu"), ("unknown", "npu")])

    def test_amds_graphics_block_version_names_it_without_kfd(self):
        block = {
            f"ip_discovery/die/0/GC/0/{name}": n
            for name, n in (("major", 9), ("minor", 4), ("revision", 2))
        }
        self.machine.gpu("0000:c1:00.0", "1002:ffff", files=block)
        self.expect(self.machine.run("arch"), 0, "amd_gpu_gfx90a")


class Numbering(Case):
    def test_what_dpcpp_lists_comes_first_across_platforms(self):
        self.machine.pocl()
        self.machine.opencl(
            MI250, {**MI250, "pci": "0000:c2:00.0"}, {**MI250, "pci": "0000:c3:00.0"}
        )
        self.machine.opencl({"type": CL_CPU}, version="2025.20.8.0")
        self.machine.opencl(PVC, BMG)
        self.machine.level_zero({"type": ZE_NPU})
        self.machine.level_zero(PVC)
        expected = [
            "level_zero:gpu:0",
            "level_zero:npu:1",
            "opencl:gpu:0",
            "opencl:gpu:1",
            "opencl:cpu:2",
        ]
        expected += ["opencl:gpu:3", "opencl:gpu:4", "opencl:gpu:5", "opencl:cpu:6"]
        self.assertEqual([line.split()[0].strip("[]") for line in self.machine.ids()], expected)

    def test_both_kinds_of_level_zero_driver_are_found(self):
        self.machine.new_level_zero_loader()
        self.machine.level_zero(BMG)
        self.machine.level_zero(DG2, no_init_drivers=1)
        self.machine.level_zero({"type": ZE_NPU}, only_init_drivers=1)
        self.assertEqual(
            sorted(d["arch"] for d in self.machine.devices()),
            ["intel_gpu_acm_g10", "intel_gpu_bmg_g21", "unknown"],
        )

    def test_one_library_named_twice_is_listed_once(self):
        library = self.machine.opencl(PVC)
        self.machine.icd(library.name)
        self.assertEqual(
            self.machine.ids(env={"OCL_ICD_FILENAMES": str(library)}),
            ["[opencl:gpu:0] intel_gpu_pvc"],
        )
        self.assertEqual(len(self.machine.ids(env={"OCL_ICD_VENDORS": str(library)})), 1)


class Selectors(Case):
    def setUp(self):
        super().setUp()
        self.machine.level_zero(PVC, {**PVC, "tile": 0}, {**PVC, "tile": 1}, BMG)
        self.machine.opencl(PVC, {"type": CL_CPU})
        self.machine.cuda(H100)

    def test_each_printed_id_selects_its_view(self):
        lines = self.machine.ids()
        self.assertEqual(len(lines), 5)
        for line in lines:
            printed = line.split()[0]
            for spelling in (printed, printed.strip("[]"), f" {printed.upper()} "):
                self.assertEqual(self.machine.ids("--select", spelling), [line])

    def test_the_grammar(self):
        for selector, expected in {
            "*:gpu": "ze0 ze1 cl0 cu0",
            "*:0": "ze0 cl0 cu0",
            "Level_Zero:1;opencl:cpu": "ze1 cl1",
            "!opencl:*": "ze0 ze1 cu0",
            "*:*;!*:0": "ze1 cl1",
            "opencl:0,0;": "cl0",
            "level_zero:*.*": "ze0",
            "level_zero:0.2": "",
            "hip:*": "",
        }.items():
            short = {"level_zero": "ze", "opencl": "cl", "cuda": "cu"}
            ids = [
                line.split()[0].strip("[]").split(":")
                for line in self.machine.ids("--select", selector)
            ]
            self.assertEqual(
                " ".join(short[backend] + number for backend, _, number in ids), expected, selector
            )

    def test_a_malformed_one_gives_its_position(self):
        for selector, position in {
            "": 1,
            "cpu": 1,
            "opencl": 7,
            "opencl:": 8,
            "foo:*": 1,
            "opencl:*.1": 10,
            "!opencl:*;opencl:cpu": 11,
        }.items():
            self.expect(
                self.machine.run("list", "--select", selector), 2, "", f"position {position}:"
            )
        self.expect(
            self.machine.run("check", "gpu", env={"ONEAPI_DEVICE_SELECTOR": "opencl:cpu:0"}),
            2,
            "",
            "position 11",
        )

    def test_the_variable_narrows_some_verbs_and_changes_no_id(self):
        env = {"ONEAPI_DEVICE_SELECTOR": "level_zero:1", "SYCL_DEVICE_FILTER": "cpu"}
        self.assertEqual(self.machine.ids(env=env), self.machine.ids())
        hidden = [
            view["id"]
            for d in self.machine.devices(env=env)
            for view in d["views"]
            if not view["hidden_by"]
        ]
        self.assertEqual(hidden, ["level_zero:gpu:1"])
        self.expect(self.machine.run("check", "pvc", env=env), 1)
        self.expect(
            self.machine.run("arch", "--for", "sycl", env=env),
            0,
            "-fsycl-targets=intel_gpu_bmg_g21",
        )
        self.expect(self.machine.run("arch", "--for", "ocloc", env=env), 0, "-device pvc,bmg-g21")
        self.assertIn("ignored_variable", self.machine.findings(env=env))


class Masks(Case):
    def test_without_a_runtime_masks_are_worked_out(self):
        self.machine.gpu("0000:c1:00.0", "1002:744c")
        self.machine.gpu("0000:c2:00.0", "1002:740f")
        self.machine.kfd(2, "0000:c1:00.0", 110000, unique_id=0xF1)
        self.machine.kfd(1, "0000:c2:00.0", 90010)
        for env, expected in (
            ({"ROCR_VISIBLE_DEVICES": "0"}, "amd_gpu_gfx90a"),
            ({"ROCR_VISIBLE_DEVICES": "1,7,0"}, "amd_gpu_gfx1100"),
            ({"ROCR_VISIBLE_DEVICES": "1,0", "HIP_VISIBLE_DEVICES": "0"}, "amd_gpu_gfx1100"),
            ({"CUDA_VISIBLE_DEVICES": "1"}, "amd_gpu_gfx1100"),
            ({"ROCR_VISIBLE_DEVICES": "GPU-00000000000000F"}, "amd_gpu_gfx1100"),
        ):
            self.expect(self.machine.run("arch", env=env), 0, expected)
        self.expect(
            self.machine.run("arch", env={"ROCR_VISIBLE_DEVICES": ""}),
            1,
            "",
            "hidden by ROCR_VISIBLE_DEVICES",
        )

    def test_without_nvidias_proc_folder_only_what_holds_for_every_node_is_known(self):
        for card in (H100, A100):
            self.machine.function(card["pci"], f"10de:{card['id']:04x}", "nvidia")
            (self.machine.root / "pci/drivers/nvidia" / card["pci"]).mkdir(parents=True)
        for node, accessible in (("nvidiactl", False), ("nvidia0", None), ("nvidia1", True)):
            self.machine.node(node)
            self.assertEqual([d["accessible"] for d in self.machine.devices()], [accessible] * 2)

    def test_cudas_order_is_not_guessed(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.gpu(A100["pci"], "10de:20b0")
        env = {"CUDA_VISIBLE_DEVICES": "1"}
        self.expect(self.machine.run("arch", env=env), 77, "", "CUDA_VISIBLE_DEVICES")
        self.expect(
            self.machine.run("arch", env={**env, "CUDA_DEVICE_ORDER": "PCI_BUS_ID"}),
            0,
            "nvidia_gpu_sm_80",
        )
        self.machine.cuda(A100, H100)
        self.expect(self.machine.run("arch", env=env), 0, "nvidia_gpu_sm_90")


class Scale(Case):
    def test_256_devices_fit_in_64_mib(self):
        cards = [
            {**PVC, "pci": f"0001:{bus:02x}:00.0", "total": GIB, "free": 1} for bus in range(256)
        ]
        self.machine.level_zero(*cards)
        self.machine.opencl(*cards)
        result = self.machine.execute("/usr/bin/time", "-f", "%M", ARCHQUERY, "list", "--json")
        self.assertEqual([len(d["views"]) for d in json.loads(result.stdout)["devices"]], [2] * 256)
        self.assertLess(int(result.stderr), 64 << 10)


class HostileText(Case):
    NAMES = (
        b"a\"b\\c'$(x)`y`;${z}",
        b"\x1b[31m\x07\r\nend\n\ndevice",
        b"\xff\xc0\x80\xed\xa0\x80\xe2\x80\xae\xc2\x9b",
        b"x" * 300,
    )

    def test_names_stay_text_in_every_format(self):
        cards = [
            {**PVC, "pci": f"0000:0{i + 1}:00.0", "name": name} for i, name in enumerate(self.NAMES)
        ]
        self.machine.level_zero(*cards)
        self.machine.opencl(*({**card, "unterminated": 1} for card in cards), version=b'1\n"2\x1b')
        record = self.machine.record("machine.record")
        self.assertRegex(record.read_text(), r"\A[ -~\n]*\Z")
        for name in ("text", "ids", "json", "lit", "nfd", "slurm", "prometheus", "ctest"):
            output = self.expect(self.machine.run("list", "--verbose", "--format", name)).stdout
            self.assertRegex(output, r"\A[ -~\n]*\Z", name)
            self.assertEqual(
                self.machine.run("list", "--verbose", "--format", name, "--from", record).stdout,
                output,
            )
        names = [device["name"] for device in self.machine.devices()]
        self.assertEqual(
            names[:2] + names[3:], [self.NAMES[0].decode(), self.NAMES[1].decode(), "x" * 255]
        )
        self.assertEqual(len(self.machine.ids()), 8)
        metrics = self.machine.run("list", "--format", "prometheus").stdout
        self.expect(self.machine.execute("promtool", "check", "metrics", input=metrics))

    def test_valid_utf8_is_kept(self):
        self.machine.level_zero({**PVC, "name": "Arc™ 图形"})
        self.assertEqual(self.machine.devices()[0]["name"], "Arc™ 图形")
        self.assertIn("Arc™ 图形", self.machine.run().stdout)


class Sources(Case):
    def test_sources_limits_what_is_asked(self):
        self.machine.level_zero(PVC)
        self.assertEqual(
            self.machine.statuses("--sources", " Level-Zero, kernel"),
            {"level_zero": "ok", "kernel": "no_device"},
        )
