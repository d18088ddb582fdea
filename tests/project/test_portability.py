"""Other C libraries, processors and systems, built with warnings as errors."""

import functools
import shutil

from ..allotments import allotting
from ..binaries import SAMPLES, unusual_binaries
from ..case import EXAMPLES, PVC, Case
from ..machine import Machine
from ..needs import need_file, need_programs
from ..workspace import ROOT, write
from . import toolchains


def build(machine, compiler, *options):
    need_programs(compiler)
    toolchains.build(machine, "build", f"-DCMAKE_C_COMPILER={compiler}", *options)


class OtherTargets(Case):
    def check(self, *program):
        self.machine.gpu(PVC["pci"], "8086:0bd5", revision=7)
        self.expect(self.machine.execute(*program, "arch", "--for", "ocloc"), 0, "-device pvc")
        self.assertIn(
            "libcuda.so.1 is not installed",
            self.expect(self.machine.execute(*program, "--verbose")).stdout,
        )
        self.expect(self.machine.execute(*program, "run", "--requires", "pvc", "true"), 77)
        fleet = ["list", "--json", "--from", EXAMPLES / "fleet"]
        self.assertEqual(
            self.machine.execute(*program, *fleet).stdout, self.machine.run(*fleet).stdout
        )

    def test_musl(self):
        build(self.machine, "musl-gcc")
        self.check("build/archquery")

    def test_aarch64(self):
        build(
            self.machine,
            "aarch64-linux-gnu-gcc",
            "-DCMAKE_SYSTEM_NAME=Linux",
            "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
        )
        self.check("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "build/archquery")


class Windows(Case):
    """Under wine, whose OpenCL.dll forwards to the host's loader. Level Zero has no Windows loader
    here, so the fake driver stands in for it."""

    COMPILER = "x86_64-w64-mingw32-gcc"

    @classmethod
    def setUpClass(cls):
        need_programs("wine", "wineboot", "wineserver")
        headers = need_file("/usr/include/level_zero", "the Level Zero headers")
        cls.host = host = Machine()
        cls.addClassCleanup(host.close)
        build(host, cls.COMPILER, "-DCMAKE_SYSTEM_NAME=Windows")
        shutil.copytree(headers, host.root / "include/level_zero")
        fakes = ROOT / "tests/fakes"
        for source, library in (("level_zero.c", "fake.dll"), ("hip.c", "fake_hip.dll")):
            sources = (fakes / source, fakes / "fake.c")
            host.execute(cls.COMPILER, "-shared", "-Iinclude", *sources, "-o", library, check=True)
        write(
            host.root / "echo.c",
            '#include <stdio.h>\nint main(int n, char **v) { while (*++v) printf("[%s]", *v); return n - 1; }',
        )
        host.execute(cls.COMPILER, "echo.c", "-o", "echo.exe", check=True)
        host.env |= {
            "WINEPREFIX": str(host.root / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "TMPDIR": str(host.root),
        }
        host.execute("sh", "-c", "wineboot >/dev/null 2>&1 && wineserver -w", check=True)
        cls.loader = host.root / "wine/drive_c/windows/system32/ze_loader.dll"

    def setUp(self):
        self.loader.unlink(missing_ok=True)
        for file in (self.host.root / "vendors").iterdir():
            file.unlink()

    def level_zero(self, settings, device):
        shutil.copy(self.host.root / "fake.dll", self.loader)
        write(self.loader.with_suffix(".dll.conf"), f"{settings}\n{device}")

    def wine(self, *arguments, env=None, program="build/archquery.exe"):
        # Wine's own services would hold a pipe open, so the streams go through files.
        script = (
            'wine "$@" >out 2>err; status=$?; wineserver -k; cat out; cat err >&2; exit $status'
        )
        return self.host.execute(
            "sh", "-c", script, "sh", program, *arguments, env=env, timeout=120
        )

    def test_a_fake_drivers_gpu_is_named(self):
        self.host.opencl(PVC, fault="noise", at="init")
        self.expect(
            self.wine("list", "--format", "ids"), 0, "[opencl:gpu:0] intel_gpu_pvc Max 1550"
        )
        self.expect(self.wine("record", "-o", "windows.record"))
        self.expect(self.host.run("check", "windows && pvc", "--from", "windows.record"))

    def test_ip_zero_is_xfail_by_the_windows_rule_and_xpass_once_fixed(self):
        test = [
            "run",
            "--xfail",
            "ip_zero_windows_level_zero",
            "--",
            "build/archquery.exe",
            "check",
            "!ip_zero",
        ]
        self.level_zero("build=26000", "id=0x9a49")
        self.expect(self.wine(*test), 77, "", "XFAIL: Windows Level Zero drivers")
        self.level_zero("build=26000", "id=0x9a49 ip=0x03000000")
        self.expect(self.wine(*test), 1, "", "XPASS")

    def test_a_hanging_driver_times_out_and_an_aborting_one_is_named(self):
        self.host.opencl(PVC)
        self.level_zero("fault=hang at=init", "id=0x9a49")
        self.assertRegex(
            self.expect(self.wine("--timeout", "5"), 99).stdout,
            r"intel_gpu_pvc[\s\S]*level_zero +timed_out",
        )
        self.level_zero("fault=crash at=init", "id=0x9a49")
        self.assertRegex(self.expect(self.wine(), 99).stdout, "level_zero +crashed")

    def test_hip_is_found_and_a_test_borrows_the_right_gpu_through_hips_mask(self):
        hip = shutil.copy(self.host.root / "fake_hip.dll", self.loader.with_name("amdhip64_6.dll"))
        self.addCleanup(hip.unlink)
        cards = "name=gfx1100 pci=0000:03:00.0\nname=gfx1201 pci=0000:04:00.0"
        write(hip.with_suffix(".dll.conf"), f"line=1\n{cards}")
        inside = ("build/archquery.exe", "list", "--format", "ids")
        result = self.wine("run", "--requires", "gfx1201", *inside, env=allotting("0000_03_00_0"))
        self.expect(result, 0, "[hip:gpu:0] amd_gpu_gfx1201 gfx1201", "HIP_VISIBLE_DEVICES=1")

    def test_binaries_are_read_also_through_wines_zlib(self):
        shutil.copytree(SAMPLES, self.host.root / "samples", dirs_exist_ok=True)
        self.expect(self.wine("fits", "samples/nv-thin.a", "--arch", "sm_86"))
        self.assertIn("samples/sycl-lld.so", self.expect(self.wine("inspect", "samples")).stdout)
        self.assertIn("install libzstd", self.wine("inspect", "samples/amd-ccob3.o").stdout)
        (self.host.root / "zlib.hipfb").write_bytes(unusual_binaries()["zlib.hipfb"])
        self.expect(self.wine("fits", "zlib.hipfb", "--arch", "gfx90a"))

    def test_a_dll_beside_the_program_is_not_loaded(self):
        for folder in (self.host.root, self.host.root / "build"):
            shutil.copy(self.host.root / "fake.dll", folder / "ze_loader.dll")
            write(folder / "ze_loader.dll.conf", "build=1\nid=0x9a49")
        self.assertRegex(self.wine("--verbose").stdout, "level_zero +absent")

    def test_run_passes_arguments_and_the_status(self):
        arguments = ["", "a b", 'q"q', "back\\", 'two \\\\" ', "--help"]
        self.expect(
            self.wine("run", "--", "./echo.exe", *arguments),
            len(arguments),
            "".join(f"[{a}]" for a in arguments),
        )
        self.expect(self.wine("run", "--", "absent.exe"), 99)

    def test_the_dll_exports_only_public_names(self):
        table = self.host.execute(
            "x86_64-w64-mingw32-objdump", "-p", "build/libarchquery.dll"
        ).stdout
        names = [
            line.split()[-1]
            for line in table.split("[Ordinal/Name Pointer] Table\n")[1]
            .split("\n\n")[0]
            .splitlines()
        ]
        self.assertEqual({name[:3] for name in names}, {"aq_"})

    def test_with_msvcs_abi_and_headers(self):
        options = toolchains.clang_cl(self.host)
        toolchains.build(self.host, "msvc", *options)
        toolchains.build_probe(self.host, *options)
        toolchains.build_consumer(self.host, "msvc", *options)
        for kind, needs_dll in (("static", False), ("shared", True)):
            program = f"prefix/bin/with_{kind}.exe"
            self.expect(self.wine(program=program), 0, "intel_gpu_pvc")
            self.assertEqual(b"archquery.dll" in (self.host.root / program).read_bytes(), needs_dll)

        msvc = functools.partial(self.wine, program="prefix/bin/archquery.exe")
        shutil.copytree(SAMPLES, self.host.root / "samples", dirs_exist_ok=True)
        shutil.copytree(EXAMPLES / "fleet", self.host.root / "fleet")
        fleet = ("list", "--json", "--from", "fleet/")
        self.assertEqual(msvc(*fleet).stdout, self.host.run(*fleet).stdout)
        self.assertEqual(msvc("inspect", "samples").stdout, self.wine("inspect", "samples").stdout)
        self.level_zero("build=26000", "id=0x9a49 ip=0x03000000")
        self.expect(msvc("record", "-o", "msvc.record"))
        self.expect(self.host.run("check", "windows && tgllp", "--from", "msvc.record"))
        self.expect(msvc("run", "--xfail", "tgllp", "--", "./echo.exe", "a b"), 77, "[a b]")

    def test_a_disabled_card_is_not_accessible(self):
        key = r"HKLM\System\CurrentControlSet\Enum\PCI\VEN_10DE&DEV_2684\1"
        self.addCleanup(self.registry, "add", key, "/v", "HardwareID", "/d", "")
        for flags, status, words in (("1", 1, "sm_89: it is disabled in Windows"), ("0", 0, "^$")):
            # Wine forgets a display adapter that it does not find, so each run needs all of it.
            for name, kind, value in (
                ("ClassGUID", "REG_SZ", "{4d36e968-e325-11ce-bfc1-08002be10318}"),
                ("HardwareID", "REG_MULTI_SZ", r"PCI\VEN_10DE&DEV_2684&CC_030000"),
                ("Service", "REG_SZ", "nvlddmkm"),
                ("ConfigFlags", "REG_DWORD", flags),
            ):
                self.registry("add", key, "/v", name, "/t", kind, "/d", value)
            self.expect(self.wine("arch"), status, error=words)

    def registry(self, *arguments):
        script = 'wine reg "$@" /f >/dev/null 2>&1 && wineserver -w'
        self.host.execute("sh", "-c", script, "sh", *arguments, check=True)
