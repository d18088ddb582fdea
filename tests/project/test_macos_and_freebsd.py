"""Neither system runs here. Both are linked for, and their files of code are run on Linux."""

import json
import os
import subprocess
import sys

from ..binaries import SAMPLES
from ..case import EXAMPLES, H100, Case, QuickCase
from ..needs import need_programs
from ..workspace import BUILD, ROOT, Workspace, write
from . import toolchains

CANNOT_LIST = "cannot list the hardware on freebsd"


class Linking(QuickCase):
    def link(self, system, target):
        options = toolchains.zig(self.machine, system, target)
        toolchains.build(self.machine, "build", *options)
        toolchains.build_probe(self.machine, *options)
        toolchains.build_consumer(self.machine, "build", *options)
        return self.machine.execute("file", "prefix/bin/archquery").stdout

    def test_macos(self):
        self.assertIn("Mach-O 64-bit arm64", self.link("Darwin", "aarch64-macos"))
        listing = self.machine.execute("llvm-nm-14", "-gjU", "prefix/lib/libarchquery.dylib")
        ours = set(listing.stdout.split()) - {"___dso_handle", "__mh_dylib_header"}
        self.assertEqual({name[:4] for name in ours}, {"_aq_"})

    def test_freebsd(self):
        self.assertIn("FreeBSD", self.link("FreeBSD", "x86_64-freebsd"))


class LoaderOfMacos(QuickCase):
    def test_only_a_full_path_is_loaded_and_a_broken_file_is_not_missing(self):
        source = write(
            self.machine.root / "load.c",
            '#include "os/loader_macos.c"\n'
            "int main(int n, char **v) { aqi_load_failure f;\n"
            'puts(aqi_library_load(v[1], &f) ? "loaded" : f.missing ? "missing" : "broken"); }',
        )
        self.expect(self.machine.execute("cc", f"-I{ROOT}/src", source, "-o", "load", "-ldl"))
        for name, outcome in (
            (BUILD.resolve() / "libarchquery.so", "loaded"),
            ("libc.so.6", "missing"),
            (self.machine.root / "absent", "missing"),
            (source, "broken"),
        ):
            self.expect(self.machine.execute("./load", name), 0, outcome)


class FilesOfFreebsdOnLinux(Case):
    """macOS shares all of them but the loader's. They need only POSIX, which Linux has too."""

    @classmethod
    def setUpClass(cls):
        need_programs("clang")
        host = Workspace()
        cls.addClassCleanup(host.close)
        host.execute("clang", "-c", "-fPIC", ROOT / "tests/c/freebsd_dlerror.c", check=True)
        toolchains.build(
            host,
            "build",
            toolchains.UNOPTIMISED,
            "-DCMAKE_SYSTEM_NAME=FreeBSD",
            "-DCMAKE_C_COMPILER=clang",
            "-DCMAKE_C_FLAGS=-U__linux__ -D__FreeBSD__",
            f"-DCMAKE_EXE_LINKER_FLAGS=-Wl,--wrap=dlerror {host.root}/freebsd_dlerror.o",
        )
        toolchains.cmake(host, "--install", "build", "--prefix", "prefix")
        cls.build, cls.prefix = host.root / "build", host.root / "prefix"
        (cls.build / "tests").symlink_to(BUILD.resolve() / "tests")  # for the fake drivers

    def port(self, *arguments):
        return self.machine.execute(self.build / "archquery", *arguments)

    def test_what_needs_no_scan_is_as_on_linux(self):
        for arguments in (
            ("list", "--json", "--from", EXAMPLES / "fleet"),
            ("lookup", "8086:e20b"),
            ("arch", "h100", "--for", "nvcc"),
            ("inspect", SAMPLES / "nv-thin.a", SAMPLES / "amd-ccob3.o"),
        ):
            linux = self.machine.run(*arguments)
            self.assertTrue(linux.stdout)
            self.expect(self.port(*arguments), linux.returncode, linux.stdout.rstrip("\n"))

    def test_no_answer_takes_an_unlisted_machine_for_an_empty_one(self):
        record = write(
            self.machine.root / "freebsd.record", self.expect(self.port("record")).stdout
        )
        self.assertIn("\nsystem freebsd\n", record.read_text())
        for verb, *rest in (
            ("list",),
            ("doctor",),
            ("arch",),
            ("check", "gpu"),
            ("run", "--requires", "sm_90", "true"),
            ("run", "--xfail", "sm_90", "true"),
        ):
            for result in (self.port(verb, *rest), self.machine.run(verb, "--from", record, *rest)):
                self.expect(result, 99)
                self.assertIn(CANNOT_LIST, result.stdout + result.stderr)
        self.assertFalse(json.loads(self.port("--json").stdout)["complete"])
        self.assertIn("[no_hardware_list]", self.port("doctor").stdout)

    def test_a_runtime_still_shows_its_gpus(self):
        self.machine.cuda(H100)
        self.expect(self.port("run", "--requires", "sm_90", "true"))
        self.expect(self.port("run", "--requires", "sm_80", "true"), 99, error=CANNOT_LIST)
        self.expect(self.port("run", "--sources", "cuda", "--requires", "sm_80", "true"), 77)
        self.expect(self.port("arch", "--sources", "cuda"), 0, "nvidia_gpu_sm_90")

    def test_an_absent_library_is_told_from_a_broken_one(self):
        write(self.machine.root / "lib/libcuda.so.1", "no library")
        self.machine.icd(self.machine.root / "absent.so")
        sources = json.loads(self.port("--json").stdout)["sources"]
        statuses = {source["name"]: source["status"] for source in sources}
        self.expect_fields(statuses, cuda="error", nvml="absent", opencl="absent")

    def test_a_file_is_overwritten_so_that_it_keeps_its_access_list(self):
        file = write(self.machine.root / "answer", "an older and longer answer\n")
        inode = file.stat().st_ino
        self.expect(self.port("arch", "pvc", "-o", file))
        self.assertEqual((file.read_text(), file.stat().st_ino), ("intel_gpu_pvc\n", inode))

    def test_cmake_goes_on_without_an_answer_and_takes_names(self):
        write(
            self.machine.root / "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.19)\nproject(consumer NONE)\n"
            "find_package(archquery REQUIRED)\narchquery_detect(archs)\n"
            'message(STATUS "found [${archs}]")',
        )
        configure = ("cmake", "-S.", "-Bbuild", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        result = self.expect(self.machine.execute(*configure))
        self.assertIn("found []", result.stdout)
        self.assertIn(CANNOT_LIST, " ".join((result.stdout + result.stderr).split()))
        named = self.expect(self.machine.execute(*configure, "-DARCHQUERY_ARCHS=pvc"))
        self.assertIn("found [intel_gpu_pvc]", named.stdout)

    def test_processes_pass_linuxs_own_tests(self):
        tests = (
            "tests.cli.test_faults.Children.test_command_substitution_is_not_held_open",
            "tests.cli.test_faults.Children.test_none_outlives_ctrl_c",
            "tests.cli.test_faults.Children.test_none_outlives_a_kill",
            "tests.cli.test_run.PassThrough",
        )
        environment = os.environ | {"ARCHQUERY_BUILD": str(self.build)}
        command = (sys.executable, "-B", "-m", "unittest", *tests)
        self.expect(
            subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        )
