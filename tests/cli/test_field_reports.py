"""Public bug reports against other tools, each as the smallest machine that shows it.

The right results are model-labelled. Each test names its reports as OWNER/REPOSITORY#NUMBER.
"""

from ..case import A100, BMG, DG2, GIB, H100, MI250, PVC, ZE_NPU, Case
from ..machine import ip
from ..workspace import write


class Identity(Case):
    def test_ip_zero_stays_in_the_list(self):
        """intel/llvm#9843, llvm/llvm-project#222072, intel/compute-runtime#656"""
        self.machine.level_zero(
            {"ip": 0, "id": 0xA780, "name": "Intel(R) Graphics [0xa780]"}, {"ip": 0}
        )
        self.assertEqual(
            [(d["arch"], d["status"]) for d in self.machine.devices()],
            [("intel_gpu_adl_s", "ok"), ("unknown", "not_reported")],
        )

    def test_both_ip_layouts(self):
        """openvinotoolkit/openvino#18983, mattcurf/openvino_yocto_play, TheTumultuousUnicornOfDarkness/CPU-X#326"""
        self.machine.opencl(
            {"ip": 0x030DC008}, {"ip": 0x030E0005}, {"ip": 0x000C0701, "id": 0x56A5}
        )
        found = [(d["arch"], d["views"][0]["ip_version"]) for d in self.machine.devices()]
        self.assertEqual(
            found,
            [
                ("intel_gpu_acm_g10", "12.55.8"),
                ("intel_gpu_acm_g11", "12.56.5"),
                ("intel_gpu_acm_g11", None),
            ],
        )

    def test_parts_that_stale_tables_lack(self):
        """intel/intel-xpu-backend-for-triton#5528, tmcdonell/cuda#77"""
        self.machine.level_zero({"ip": ip("20.2.0")})
        self.machine.cuda({"major": 8, "minor": 7}, {"major": 2, "minor": 1})
        self.expect(
            self.machine.run("arch"), 0, "intel_gpu_bmg_g31\nnvidia_gpu_sm_21\nnvidia_gpu_sm_87"
        )

    def test_a_family_for_each_vendor(self):
        """intel/llvm#10384"""
        self.machine.level_zero(BMG)
        self.machine.cuda(H100)
        self.machine.opencl(MI250)
        self.expect(self.machine.run("check", "--count", "3", "xe2 || hopper || cdna2"))

    def test_kfd_versions(self):
        """ROCm/rocm-cli#152, ROCm/rocm-cli#343"""
        block = {
            f"ip_discovery/die/0/GC/0/{name}": n
            for name, n in (("major", 9), ("minor", 4), ("revision", 3))
        }
        self.machine.gpu("0000:c1:00.0", "1002:ffff", files=block)
        self.machine.kfd(1, "0000:c1:00.0", 90402)
        self.machine.kfd(2, "0000:c2:00.0", 90010)
        self.expect(self.machine.run("arch"), 0, "amd_gpu_gfx90a\namd_gpu_gfx942")

    def test_the_disagreement_is_shown(self):
        """ROCm/rocminfo#54, ROCm/TheRock#4604"""
        self.machine.opencl(
            {"vendor": 0x1002, "amd_id": 0x1636, "name": "gfx902"},
            {"vendor": 0x1002, "amd_id": 0x1586, "name": "gfx1150"},
        )
        self.assertEqual(
            [(d["arch"], d["conflict"]) for d in self.machine.devices()],
            [("amd_gpu_gfx90c", "amd_gpu_gfx902"), ("amd_gpu_gfx1151", "amd_gpu_gfx1150")],
        )

    def test_an_override_does_not_make_two_gpus_alike(self):
        """ROCm/legacy-rocm-build#5696"""
        self.machine.kfd(1, "0000:c1:00.0", 110501)
        self.machine.kfd(2, "0000:c2:00.0", 120001)
        self.machine.opencl(
            *({**MI250, "name": "gfx1201", "pci": f"0000:c{n}:00.0"} for n in (1, 2))
        )
        self.expect(
            self.machine.run("arch", env={"HSA_OVERRIDE_GFX_VERSION": "12.0.1"}),
            0,
            "amd_gpu_gfx1151\namd_gpu_gfx1201",
            "HSA_OVERRIDE",
        )

    def test_feature_suffixes_are_apart_from_the_name(self):
        """lamikr/rocm_sdk_builder#180"""
        self.machine.opencl({**MI250, "name": "gfx906:sramecc+:xnack-"})
        (device,) = self.machine.devices()
        self.assertEqual(
            (device["arch"], device["views"][0]["target_id"]),
            ("amd_gpu_gfx906", "gfx906:sramecc+:xnack-"),
        )

    def test_cards_and_tiles_are_counted_apart(self):
        """openpmix/openpmix#4165"""
        self.machine.level_zero(*({**PVC, "uuid": f"8680d50b{tile:024x}"} for tile in (1, 2)))
        report = self.machine.json(env={"ZE_FLAT_DEVICE_HIERARCHY": "FLAT"})
        self.assertEqual(
            ([len(d["tiles"]) for d in report["devices"]], report["variables"]),
            ([2], {"ZE_FLAT_DEVICE_HIERARCHY": "FLAT"}),
        )

    def test_thor_changes_its_name_with_the_driver(self):
        """facebookresearch/xformers#1278"""
        self.machine.gpu("0000:01:00.0", "10de:2b00")
        for name, major, minor in (("old", 10, 1), ("new", 11, 0)):
            self.machine.cuda({"major": major, "minor": minor, "pci": "0000:01:00.0"})
            self.machine.record(name)
        self.assertEqual(
            [c["kind"] for c in self.machine.json("diff", "old", "new")["changes"]],
            ["driver_renamed_architecture"],
        )


class Listing(Case):
    def test_devices_without_intels_queries(self):
        """intel/llvm#15149, oneapi-src/unified-runtime#2032"""
        self.machine.opencl(
            {"vendor": 0x13B5, "name": "Mali"}, {"vendor": 0x1002, "name": "AMD NAVI10"}, DG2
        )
        self.machine.cuda(A100)
        self.assertEqual(
            [d["arch"] for d in self.machine.devices()],
            ["intel_gpu_acm_g10", "nvidia_gpu_sm_80", "unknown", "unknown"],
        )

    def test_an_empty_loader_is_quiet_and_hides_nothing(self):
        """intel/llvm#18075, open-mpi/hwloc#741"""
        self.machine.level_zero()
        self.machine.cuda(H100)
        self.expect(
            self.machine.run("list", "--format", "ids"),
            0,
            "[cuda:gpu:0] nvidia_gpu_sm_90 H100",
            r"\A\Z",
        )

    def test_a_driver_that_aborts(self):
        """intel/compute-runtime#606"""
        self.machine.gpu(DG2["pci"], "8086:56a1")
        self.machine.level_zero(DG2, fault="abort", at="init")
        self.assertEqual(self.machine.statuses()["level_zero"], "crashed")
        self.expect_fields(self.machine.devices()[0], arch="intel_gpu_acm_g10", usable=None)

    def test_an_npu_driver_without_its_npu(self):
        """intel/linux-npu-driver#26"""
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero(file="libze_intel_npu.so.1")
        self.assertEqual(self.machine.statuses()["level_zero"], "no_device")

    def test_an_npu_that_only_the_newer_call_returns(self):
        """pocl/pocl#1899"""
        self.machine.new_level_zero_loader()
        self.machine.level_zero({"type": ZE_NPU}, only_init_drivers=1)
        self.assertEqual(self.machine.ids(), ["[level_zero:npu:0] unknown"])

    def test_locked_up_drivers(self):
        """llvm/llvm-project#94751, llvm/llvm-project#116651"""
        self.machine.opencl(MI250, fault="hang", at="init")
        self.expect(self.machine.run("arch", "--timeout", "0.5"), 99, "", "timed out")
        self.machine.kfd(1, MI250["pci"], 90010)
        self.machine.node("kfd")
        self.expect(self.machine.run("arch", "--timeout", "600", timeout=30), 0, "amd_gpu_gfx90a")

    def test_a_gpu_under_opencl_only(self):
        """intel/compute-runtime#764"""
        self.machine.gpu(DG2["pci"], "8086:56a0")
        self.machine.opencl(DG2)
        self.machine.level_zero()
        self.assertIn(
            "level_zero driver does not offer it",
            self.machine.findings()["not_offered"]["message"],
        )

    def test_a_part_that_needs_the_legacy_driver(self):
        """intel/compute-runtime#934"""
        self.machine.gpu("0000:00:02.0", "8086:3e92")
        self.machine.level_zero()
        self.expect_fields(
            self.machine.findings()["needs_legacy_driver"],
            about="0000:00:02.0 intel_gpu_cfl",
            next="install Intel's legacy1 packages",
        )

    def test_one_error_code_has_separate_reasons(self):
        """oneapi-src/level-zero#140"""
        self.machine.level_zero()
        self.assertEqual(list(self.machine.findings()), ["no_hardware"])
        self.machine.gpu(BMG["pci"], "8086:e20b", node="denied")
        self.assertEqual(list(self.machine.findings()), ["no_permission"])

    def test_a_container_on_wsl(self):
        """intel/compute-runtime#625"""
        self.machine.wsl()
        self.machine.node("dri/renderD128")
        self.assertIn(
            "this is WSL, and the GPU is not passed in", self.machine.run("doctor").stdout
        )

    def test_each_api_has_its_own_state(self):
        """intel/xpumanager#151"""
        self.machine.gpu(BMG["pci"], "8086:e20b")
        self.machine.level_zero(BMG, fault="error", at="init", code=0x70020000)
        self.machine.opencl(BMG)
        self.expect_fields(self.machine.statuses(), level_zero="error", opencl="ok", kernel="ok")

    def test_predicate_and_listing_agree(self):
        """IntelPython/dpctl#601"""
        card = {"ip": ip("9.7.0"), "pci": "0000:00:02.0"}
        self.machine.level_zero(card)
        self.machine.opencl(card)
        self.assertEqual(len(self.machine.ids()), 2)
        self.expect(self.machine.run("check", "gpu"))

    def test_an_empty_mask(self):
        """ROCm/aomp#139"""
        self.machine.gpu("0000:c1:00.0", "1002:687f")
        self.expect(
            self.machine.run("arch", env={"ROCR_VISIBLE_DEVICES": ""}),
            1,
            "",
            "ROCR_VISIBLE_DEVICES",
        )

    def test_an_nvml_without_figures(self):
        """rossumai/nvgpu#37, huggingface/candle#733"""
        self.machine.cuda({**H100, "total": GIB})
        self.machine.nvml({**H100, "major": None})
        (device,) = self.machine.devices()
        self.assertEqual(
            (device["arch"], device["memory"]["total"], device["memory"]["free"]),
            ("nvidia_gpu_sm_90", GIB, None),
        )

    def test_a_driver_and_library_mismatch_fails_the_check(self):
        """intel/llvm#17614"""
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100, fault="error", at="init", code=803)
        self.expect(self.machine.run("check", "nvidia_gpu"), 99, "", "mismatch")


class Expectations(Case):
    def run_on(self, version, *options, command="false", system="linux", device_id="0x0bd5"):
        facts = f"system {system}\nsource level_zero\nstatus ok\ndevice\ntype gpu\nvendor_id 0x8086\ndevice_id {device_id}\nip_version 0"
        record = write(
            self.machine.root / "r", f"archquery-record 1\n{facts}\ndriver_version {version}\nend\n"
        )
        return self.machine.run("run", "--from", record, *options, "--", command)

    def test_a_rule_in_another_scheme_is_flagged(self):
        """intel/llvm#23004"""
        self.expect(
            self.run_on("1.15.38308", "--requires", "driver >= 32.0.101.8860", system="windows"),
            77,
            "",
            "another scheme",
        )
        self.expect(
            self.run_on("1.15.38308", "--xfail", "driver < 32.0.101.8860", system="windows"),
            77,
            "",
            "SKIP.*another scheme",
        )

    def test_the_scheme_comes_from_the_string(self):
        """intel/llvm#14832"""
        self.expect(
            self.run_on("1.3.28044", "--requires", "driver >= 29283", system="windows"),
            77,
            "",
            "no usable GPU satisfies",
        )
        self.expect(self.run_on("1.3.29283", "--requires", "driver >= 29283", system="windows"), 1)

    def test_an_expectation_ends_with_its_range(self):
        """intel/llvm-test-suite#638"""
        self.expect(self.run_on("1.2.21700", "--xfail", "driver < 21.49.21786"), 77, "", "XFAIL")
        self.expect(self.run_on("1.2.21786", "--xfail", "driver < 21.49.21786", command="true"), 0)

    def test_several_ranges(self):
        """intel/llvm#12130"""
        rule = "driver < 26816 || driver >= 27642 && driver < 28044"
        self.assertEqual(
            [
                self.run_on(f"1.3.{build}", "--xfail", rule).returncode
                for build in (26000, 27000, 27642, 28044)
            ],
            [77, 1, 77, 1],
        )

    def test_unknown_is_an_ordinary_value(self):
        """intel/llvm#14254"""
        self.expect(self.run_on("1.3.24595", "--xfail", "unknown", device_id="0"), 77, "", "XFAIL")
        self.assertIn(
            "arch-unknown\n",
            self.expect(self.machine.run("list", "--format", "lit", "--from", "r")).stdout,
        )

    def test_the_runner_with_the_older_driver_is_named(self):
        """intel/llvm-test-suite#175"""
        for name, version in (("first", "27.20.100.9316"), ("second", "27.20.100.9168")):
            self.machine.opencl(PVC, file="libigdrcl.so", version=version)
            self.machine.record(f"fleet/{name}")
        self.assertEqual(
            [outlier["name"] for outlier in self.machine.json("--from", "fleet")["outliers"]],
            ["second"],
        )
