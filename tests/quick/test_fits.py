"""The verdicts of `fits`, for named GPUs and for records."""

import shutil
import struct

from ..binaries import SAMPLES, elf, fatbin, patched, sample
from ..case import EXAMPLES, QuickCase
from ..workspace import write

STATUS = {"native": 0, "jit": 0, "partial": 0, "none": 1, "unknown": 77}
# What was built, and then each verdict with the GPUs that get it.
LISTS = """
    sm_80                   native sm_80 sm_86 sm_89; none sm_75 sm_87 sm_90 sm_130
    sm_87                   native sm_87; none sm_89
    sm_90a                  native sm_90; none sm_100
    compute_90a             jit sm_90; none sm_100
    compute_80              jit sm_80 sm_87 sm_120 sm_130; none sm_75
    sm_100                  native sm_103 sm_107; none sm_101 sm_110 sm_120
    sm_100a                 none sm_103
    sm_100f                 native sm_100 sm_103; none sm_101 sm_120
    compute_120f            jit sm_121; none sm_103 sm_130
    sm_101a                 native sm_101 sm_110; none sm_103
    sm_130                  native sm_131; none sm_121
    sm_80,lto_90            native sm_80; unknown sm_90
    gfx1030                 native gfx1030; none gfx1031
    gfx90a:xnack-           native gfx90a gfx90a:sramecc+:xnack-; none gfx90a:xnack+
    gfx9-generic            native gfx900 gfx90c; none gfx908 gfx90a gfx942
    gfx9-4-generic:xnack+   native gfx950; none gfx942:xnack- gfx90a
    gfx11-generic           native gfx1103 gfx1151; none gfx1200; unknown gfx1154
    gfx12-generic           native gfx1201; none gfx1250
    gfx942,amdgcnspirv      native gfx942; jit gfx1100
    pvc                     native pvc; none 12.60.3 pvc_vg
    dg2                     native acm_g10 acm_g11 acm_g12; none 12.56.4 mtl_u
    20.1.4                  native 20.1.4 bmg_g21 lnl; none 20.4.0
    bmg_g21                 none 20.1.4
    ptl_h                   native wcl; none nvl_p; unknown 30.9.0
    spirv                   jit skl 40.1.0
"""
FILES = """
    nv-two.so               native sm_86 sm_90; jit sm_120; none sm_75
    nv-link-stub.exe        none sm_75
    nv-mixed.so             native sm_86; partial sm_80 sm_90; none sm_75
    nv-rdc.o                native sm_90
    nv-rdc-narrow.so        native sm_80 sm_90; jit sm_120; none sm_75
    nv-rdc-dropped.so       native sm_86; partial sm_90; none sm_75
    nv-rdc-ptx.so           jit sm_90; none sm_75
    nv-rdc-linked.a         native sm_80 sm_90; jit sm_120
    nv-rdc-unlinked.so      unknown sm_90
    nv-lto.o                unknown sm_90
    nv-no-kernels.o         unknown sm_75
    nv-openmp.o             native sm_90; none sm_100
    nv-windows.dll          jit sm_100
    amd-mixed.so            native gfx90a; partial gfx1100; none gfx1030 sm_90
    amd-rdc.o               unknown gfx90a
    intel-old.bin           native tgllp dg1; jit pvc
    intel-family.ar         native acm_g11 mtl_h; jit 12.55.4; none pvc
    intel-names.ar          native bmg_g21; jit 12.60.3; none lnl
    sycl-two.o              unknown pvc
    sycl-two.exe            native pvc bmg_g21; jit 12.60.3; none bmg_g31 lnl
    sycl-lld.so             native pvc; none lnl
    sycl-two-compressed.exe native bmg_g21; none lnl
    sycl-pvc.exe            native pvc; jit acm_g10 lnl
    sycl-no-ir.exe          native lnl; none pvc
    sycl-archive.exe        native acm_g12; jit lnl
    sycl-stripped.exe       native pvc; jit bmg_g21
"""


def cases(table):
    for line in table.strip().splitlines():
        built, rest = line.split(None, 1)
        for verdict, *gpus in map(str.split, rest.split(";")):
            yield from ((built, gpu, verdict) for gpu in gpus)


class FitsCase(QuickCase):
    def result(self, *arguments):
        (result,) = self.machine.json("fits", *arguments)["results"]
        return result

    def check(self, verdict, reason, *arguments):
        line = self.expect(self.machine.run("fits", *arguments), STATUS[verdict]).stdout
        self.assertRegex(line, rf"\A[^\n]*: {verdict}( for [^\n]*?)?: [^\n]*{reason}[^\n]*\n\Z")


class Named(FitsCase):
    def device_linked(self, link, units):
        wrapper_of_first_section = struct.pack("<IIQ8x", 0x466243B1, 2, 64)
        sections = (
            (".nv_fatbin", link),
            (".nvFatBinSegment", wrapper_of_first_section),
            ("__nv_relfatbin", units),
        )
        (self.machine.root / "lib").write_bytes(elf(*sections))
        return "lib"

    def test_lists_of_targets(self):
        for built, gpu, verdict in cases(LISTS):
            with self.subTest(built=built, gpu=gpu):
                self.check(verdict, "", "--built-for", built, "--arch", gpu)

    def test_samples(self):
        for name, gpu, verdict in cases(FILES):
            with self.subTest(name=name, gpu=gpu):
                self.check(verdict, "", SAMPLES / name, "--arch", gpu)

    def test_a_failure_names_the_file_the_gpu_the_targets_and_the_flags(self):
        for name, gpu, text in (
            ("nv-two.so", "sm_75", "built for sm_80 sm_90 compute_90; rebuild with -arch=sm_75"),
            ("amd-two.o", "gfx942", "gfx90a gfx1100; rebuild with --offload-arch=gfx942"),
            ("amd-openmp.so", "gfx942", "rebuild with -fopenmp --offload-arch=gfx942"),
            ("amd-ids.o", "gfx942:xnack+", "is set to xnack+; rebuild with --offload-arch=gfx942"),
            ("intel-no-ir.bin", "pvc", "20.1.0; rebuild with -device pvc"),
            (
                "sycl-two.exe",
                "lnl",
                "only to intel_gpu_pvc; rebuild with -fsycl-targets=intel_gpu_lnl_m",
            ),
        ):
            result = self.result(SAMPLES / name, "--arch", gpu)
            arch = self.machine.run("arch", gpu).stdout.strip()
            self.expect_fields(result, path=str(SAMPLES / name), arch=arch, verdict="none")
            self.assertTrue(result["reason"].endswith(text), result["reason"])

    def test_partial_shows_its_counts_and_fails_only_when_strict(self):
        arguments = (SAMPLES / "nv-mixed.so", "--arch", "sm_90")
        self.check("partial", "1 of 2 containers", *arguments)
        self.expect_fields(self.result(*arguments), containers=2, native=1, jit=0)
        self.expect(self.machine.run("fits", "--strict", *arguments), 1)

    def test_one_container_in_a_hundred_is_the_least(self):
        old, new = (fatbin((2, code, sample("nv-sm_90.cubin"))) for code in (70, 90))
        for others, verdict in ((99, "partial"), (100, "none")):
            (self.machine.root / "lib").write_bytes(old + new * others)
            self.check(verdict, f"1 of {others + 1}", "lib", "--arch", "sm_70")

    def test_bitcode_that_a_library_links_itself_is_not_judged(self):
        data = sample("nv-compress-size.fatbin") + fatbin((8, 75, b"lto"))
        (self.machine.root / "lib").write_bytes(elf((".ldata", data)))
        self.check("native", "1 of 1 container, not counting 1", "lib", "--arch", "sm_90")

    def test_the_device_runtime_that_a_link_adds_is_not_the_programs_code(self):
        own = fatbin((2, 100, sample("nv-sm_100.cubin")))
        cubin = sample("nv-sm_90.cubin").replace(
            b".text._Z7scale_aPf\0.nv.", b".text.cudaLaunchDevice\0"
        )
        for other, verdict in ((cubin, "none"), (sample("nv-sm_90.cubin"), "partial")):
            library = self.device_linked(fatbin(), own + fatbin((2, 90, other)))
            self.check(verdict, "", library, "--arch", "sm_90")

    def test_a_link_for_the_plain_target_leaves_out_ptx_of_the_a_variant(self):
        unit = patched(fatbin((1, 90, sample("nv-sm_90a.ptx"))), 56, "<Q", 0x100000)
        for flags, verdict in ((0, "none"), (0x100000, "native")):
            link = patched(fatbin((2, 90, sample("nv-sm_90.cubin"))), 56, "<Q", flags)
            self.check(verdict, "", self.device_linked(link, unit), "--arch", "sm_90")

    def test_an_entry_of_an_unknown_kind_is_no_certain_miss(self):
        (self.machine.root / "lib").write_bytes(fatbin((0x40, 100, b"tile")))
        self.check("unknown", "newer than", "lib", "--arch", "sm_100")

    def test_a_setting_that_is_not_known_is_a_condition(self):
        self.check(
            "native",
            "only if the GPU is set to sramecc\\+:xnack-",
            SAMPLES / "amd-ids.o",
            "--arch",
            "gfx942",
        )
        self.assertNotIn(
            "only if", self.result(SAMPLES / "amd-ids.o", "--arch", "gfx90a")["reason"]
        )

    def test_only_the_vendors_of_a_file_count(self):
        results = self.machine.json("fits", SAMPLES / "nv-two.so", "--arch", "tgllp,sm_80,sm_90")[
            "results"
        ]
        self.assertEqual([result["arch"][-5:] for result in results], ["sm_80", "sm_90"])

    def test_none_outranks_unknown_and_files_without_code_are_passed_over(self):
        def status(*names):
            return self.machine.run(
                "fits", "--arch", "sm_90", *(SAMPLES / name for name in names)
            ).returncode

        self.assertEqual(status("nv-two.so", "host-only.exe"), 0)
        self.assertEqual(status("nv-two.so", "nv-lto.o"), 77)
        self.assertEqual(status("nv-lto.o", "nv-sass-only.o", "nv-two.so"), 1)

    def test_lists_as_people_type_them(self):
        for text in ("['sm_80', 'compute_90']", " SM_80 ; Compute_90\r\n", "sm-80,,compute_90,"):
            self.assertEqual(
                self.result("--built-for", text, "--arch", " SM_100 ")["verdict"], "jit"
            )

    def test_bad_usage(self):
        file = SAMPLES / "nv-two.so"
        for arguments, cause in (
            ([], "needs a file"),
            ([file, "--built-for", "sm_80"], "and not both"),
            ([file, "--arch", "sm_90", "--from", "x"], "does not go with"),
            ([file, "--arch", "sm_91"], "no architecture is named"),
            ([file, "--arch", ","], "no GPU"),
            (["--built-for", "sm_80,hopper", "--arch", "sm_90"], "'hopper' is no target"),
            (["--built-for", "xe", "--arch", "pvc"], "'xe' is no target"),
            (["--built-for", "[]", "--arch", "sm_90"], "1 to 1024 targets"),
        ):
            self.expect(self.machine.run("fits", *arguments), 2, "", cause)


class Records(FitsCase):
    def h100(self, cuda="13.0", driver="580.178.04", capability=90):
        text = (EXAMPLES / "fleet/h100-01.record").read_text()
        text = text.replace("version 13.0", f"version {cuda}").replace("580.178.04", driver)
        if capability != 90:
            text = text.replace("capability 90", f"capability {capability}").replace(
                "0x2330", "0x1"
            )
        return write(self.machine.root / "machine.record", text)

    def test_the_driver_must_be_new_enough(self):
        for name, cuda, verdict, reason in (
            ("nv-two.so", "13.0", "native", "1 container$"),
            (
                "nv-two.so",
                "12.8",
                "none",
                "too old: it supports CUDA 12.8.*CUDA 13.0 \\(580 or later",
            ),
            ("nv-sm_100.cubin", "12.9", "none", "built for sm_100"),
            ("nv-sm_90.cubin", "12.9", "none", "too old"),
            ("nv124.o", "12.0", "native", ""),
            ("nv124.o", "11.8", "none", "too old"),
            ("nv-ptx-only.o", "12.9", "none", "compute_80 needs a driver for CUDA 13.0"),
        ):
            with self.subTest(name=name, cuda=cuda):
                self.check(verdict, reason, SAMPLES / name, "--from", self.h100(cuda))

    def test_ptx_needs_its_own_minor_version(self):
        arguments = (SAMPLES / "nv124.o", "--from")
        self.check("jit", "", *arguments, self.h100("12.4", capability=80))
        self.check("none", "CUDA 12.4 \\(550", *arguments, self.h100("12.2", capability=80))

    def test_a_cubin_of_cuda_13_is_known_by_its_note(self):
        (self.machine.root / "lib").write_bytes(fatbin((2, 100, sample("nv-sm_100.cubin"))))
        self.check("none", "too old", "lib", "--from", self.h100("12.9", capability=100))

    def test_zstd_needs_cuda_12_4(self):
        data = bytearray(fatbin((2, 90, sample("nv124-sm_90.cubin")), (2, 80, b"\x28\xb5\x2f\xfd")))
        last = len(data) - 68
        data[last + 41], data[last + 57] = (
            0x80,
            0x7F,
        )  # the flag, and a size that is not the smallest
        (self.machine.root / "lib").write_bytes(data)
        self.check(
            "none",
            "needs a driver for CUDA 12.4",
            "lib",
            "--from",
            self.h100("12.2", capability=80),
        )

    def test_without_cuda_the_kernel_driver_tells_the_version(self):
        arguments = (SAMPLES / "nv-two.so", "--sources", "kernel", "--from")
        self.check("none", "supports CUDA 12.2", *arguments, self.h100(driver="535.104.05"))
        self.check(
            "native", "it needs a driver for CUDA 13.0", *arguments, self.h100(driver="565.57.01")
        )

    def test_orin_is_in_dispute_from_cuda_13_2(self):
        for cuda, verdict in (("13.0", "none"), ("13.2", "unknown")):
            self.check(
                verdict, "", "--built-for", "sm_80", "--from", self.h100(cuda, capability=87)
            )

    def test_a_fleet_has_a_result_for_each_machine(self):
        shutil.copytree(EXAMPLES / "fleet", self.machine.root / "fleet")
        arguments = ("fits", SAMPLES / "sycl-pvc.exe", "--from", "fleet")
        results = self.machine.json(*arguments)["results"]
        self.assertEqual(
            [(result["machine"], result["arch"], result["verdict"]) for result in results],
            [("h100-01", None, "none"), ("mi210-01", None, "none")]
            + [(f"pvc-0{number}", "intel_gpu_pvc", "native") for number in (1, 2, 3)],
        )
        self.assertIn(
            "none for h100-01, mi210-01: ", self.expect(self.machine.run(*arguments), 1).stdout
        )

    def test_the_settings_come_from_the_runtime(self):
        record = EXAMPLES / "fleet/mi210-01.record"
        self.check("native", "1 container$", "--built-for", "gfx90a:xnack-", "--from", record)
        self.check(
            "none", "set to sramecc\\+:xnack-", "--built-for", "gfx90a:xnack+", "--from", record
        )


class NamedVendors(QuickCase):
    def test_one_that_no_file_has_code_for_is_mentioned(self):
        fits = ("fits", "--built-for", "sm_90", "--arch")
        self.expect(self.machine.run(*fits, "sm_90,gfx90a"), error="AMD's GPUs were not checked")
        self.expect(self.machine.run(*fits, "sm_90"), error=r"\A\Z")
        self.expect(self.machine.run(*fits, "gfx90a"), 1, error=r"\A\Z")
        self.expect(self.machine.run(*fits, "90"), 2, error="did you mean 'sm_90'")
