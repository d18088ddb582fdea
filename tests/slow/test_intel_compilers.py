"""ocloc and icpx against `arch --for`, and `fits` against what they build."""

import re
from dataclasses import replace

from ..needs import need_file
from ..workspace import TOOLS, write
from .kernels import KernelCase
from .targets import AMD, INTEL, NVIDIA, AgreesWithTool, processors

TRIPLES = {NVIDIA: "nvptx64-nvidia-cuda", AMD: "amdgcn-amd-amdhsa"}


class SidCase(KernelCase):
    def use_ocloc(self, choose):
        """Puts the newest or the oldest of Debian sid's two on the path, and returns its version."""
        self.libraries = self.machine.other_debian_release(TOOLS / "intel")
        program = choose((TOOLS / "intel/usr/bin").glob("ocloc-*"))
        (self.machine.root / "bin").mkdir()
        (self.machine.root / "bin/ocloc").symlink_to(program.resolve())
        self.put_first_on_path(self.machine.root / "bin", "ocloc")
        return re.search(r"\d+\.\d+", program.name)[0]


class Ocloc(AgreesWithTool, SidCase):
    tool, vendors = "ocloc", (INTEL,)

    def setUp(self):
        super().setUp()
        self.version = self.choose_ocloc()

    def choose_ocloc(self):
        version = self.use_ocloc(max)
        # It hands the parts that it has dropped to the legacy ocloc, where that is installed too.
        empty = write(self.machine.root / "empty", "")
        self.machine.mounts.append((empty, self.libraries / "libocloc_legacy1.so"))
        return version

    def compile(self, vendor, flags):
        output = ("-output", "binary", "-output_no_suffix")
        result = self.machine.execute("ocloc", "compile", "-file", "kernel.cl", *output, *flags)
        # The extension depends on the version, and on whether there are several devices.
        for file in self.machine.root.glob("binary*"):
            if file.suffix in ("", ".bin", ".ar"):
                file.rename(self.machine.root / self.output)
        return result

    def own_flags(self, target):
        return ["-device", target.spelling]

    def test_the_bare_name_is_what_follows_device(self):
        flags = self.flags(INTEL)
        bare = self.machine.run(
            "arch", INTEL, "--for", "ocloc-device", "--tool-version", self.version
        )
        self.assertEqual(["-device", *self.expect(bare).stdout.split()], flags)


class LegacyOcloc(Ocloc):
    def choose_ocloc(self):
        return self.use_ocloc(min)

    def covers(self, target):
        """Debian leaves Gen12 and later out of its legacy build."""
        return int(target.spelling.split(".")[0]) < 12


class OclocOfDebian12(Ocloc):
    def choose_ocloc(self):
        return "22.43"


class AgreesWithIcpx(AgreesWithTool):
    tool, vendors, folder = "sycl", (INTEL, NVIDIA, AMD), "dpcpp"

    def setUp(self):
        super().setUp()
        self.machine.env["HOME"] = str(self.machine.root)
        self.icpx = need_file(TOOLS / self.folder / "bin/icpx", "DPC++").resolve()
        self.version = self.version_of(self.icpx, r"Compiler (\d+\.\d+)")

    def targets(self):
        """For SYCL the name of a generic target stands for its members, as a family's does."""
        every = super().targets()
        generics = [target for target in every if target.is_generic]

        def as_member(target):
            names = [generic.name for generic in generics if target.name in generic.gpus]
            return replace(target, families=(*target.families, *names))

        return [as_member(target) for target in every if not target.is_generic]

    def own_flags(self, target):
        if target.vendor == INTEL:
            return ["-fsycl-targets=spir64_gen", "-Xs", f"-device {target.spelling}"]
        triple = TRIPLES[target.vendor]
        return [
            f"-fsycl-targets={triple}",
            f"-Xsycl-target-backend={triple}",
            f"--offload-arch={target.spelling}",
        ]


class Icpx(AgreesWithIcpx, SidCase):
    def setUp(self):
        super().setUp()
        self.known_to_ptxas = self.use_cuda_12()
        self.ocloc_version = self.use_ocloc(max)

    def covers(self, target):
        """icpx hands its code to ocloc and ptxas, whose versions archquery is not told."""
        if target.vendor == INTEL:
            ocloc = ("--for", "ocloc", "--tool-version", self.ocloc_version)
            refused = self.machine.run("arch", target.name, *ocloc).returncode != 0
            return not refused
        return target.vendor == AMD or target.is_among(self.known_to_ptxas)

    def compile(self, vendor, flags):
        options = ("-fsycl", "-nogpulib", "--cuda-path=cuda", "-Wl,--allow-shlib-undefined")
        return self.machine.execute(self.icpx, *options, *flags, "sycl.cpp", "-o", self.output)

    def test_one_program_holds_all_three_vendors(self):
        gpus = ["12.60.3", "dg1", "sm_90", "sm_120", "gfx90a", "gfx950"]
        self.expect(self.compile(INTEL, self.flags(*gpus)))
        self.expect_native(gpus)


class IcpxDriver(AgreesWithIcpx, KernelCase):
    """The driver alone checks each target, also those that this ocloc and ptxas cannot build."""

    def compile(self, vendor, flags):
        options = ("-fsycl", "-nogpulib", "-fno-sycl-libspirv", "--no-cuda-version-check")
        return self.print_commands(*options, *flags, "sycl.cpp")

    def print_commands(self, *arguments):
        result = self.machine.execute(self.icpx, "-###", *arguments)
        # With -### the driver of 2024.2 exits 0 after an error.
        result.returncode |= "error:" in result.stderr
        return result

    def expect_built(self, flags, targets):
        commands = self.expect(self.compile(targets[0].vendor, flags)).stderr
        if targets[0].vendor == INTEL:
            devices = ",".join(re.findall(r'ocloc.*"-device" "(.*?)"', commands)).split(",")
            self.assertEqual(len(set(devices) - {""}), len(targets), commands)
        else:
            found = re.findall(r'"-target-cpu" "((?:sm_|gfx).*?)"', commands)
            self.assertEqual(processors(found), processors(target.spelling for target in targets))


class Icpx2024Driver(IcpxDriver):
    folder = "dpcpp-2024.2"

    def covers_together(self, members):
        return members[0].vendor == INTEL

    def test_several_nvidia_or_amd_gpus_are_refused(self):
        """Before 2025.3 icpx builds for the first one alone, and does not say so."""
        for names in (["sm_80", "sm_86"], ["sm_35", "sm_37"], ["gfx1030", "gfx1031"]):
            with self.subTest(names):
                unversioned = self.machine.run("arch", *names, "--for", "sycl").stdout.split()
                commands = self.expect(self.compile(None, unversioned)).stderr
                self.assertIn(f'"-target-cpu" "{names[0]}"', commands)
                self.assertNotIn(f'"-target-cpu" "{names[1]}"', commands)
                self.assertIsNone(self.flags(*names))


class IcpxOpenMpDriver(IcpxDriver):
    """conda-forge's package lacks OpenMP's device libraries, so only the driver can run."""

    tool, vendors = "openmp", (INTEL,)

    def compile(self, vendor, flags):
        return self.print_commands(*flags, "openmp.cpp")

    def own_flags(self, target):
        device = ["-Xopenmp-target-backend", f"-device {target.spelling}"]
        return ["-fiopenmp", "-fopenmp-targets=spir64_gen", *device]
