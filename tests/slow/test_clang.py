"""clang, hipcc and CMake's HIP language against `arch --for`, and `fits` against what they build."""

import re

from ..needs import need_file
from ..workspace import TOOLS, write
from .kernels import KernelCase
from .targets import AMD, NVIDIA, AgreesWithTool, ChoosesNvidiaCode, processors

# An option that clang only warns about has been ignored.
STRICT = "-Werror=unused-command-line-argument"
NO_TOOLKIT = ("-nogpuinc", "-nogpulib", "--cuda-device-only")

# The host's half of a kernel needs only this from CUDA's headers, which are slow to compile.
LAUNCH = """struct dim3 { unsigned x, y, z; };
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
"""


def ptx_version(number):
    """clang would take it from the toolkit that it finds, and no one toolkit has every target."""
    return ["--cuda-path=/none", "-Xclang", "-target-feature", "-Xclang", f"+ptx{number}"]


def offload_arch(target):
    code_object = ["-mcode-object-version=6"] if target.is_generic else []
    return [f"--offload-arch={target.spelling}", *code_object]


class Clang(AgreesWithTool, KernelCase):
    tool, vendors = "clang", (NVIDIA, AMD)
    version, ptx, linked_vendors = "22", 90, (AMD,)

    def setUp(self):
        super().setUp()
        if self.version != "14":  # That one is Debian's own.
            self.put_first_on_path(TOOLS / f"clang-{self.version}/bin", f"clang {self.version}")

    def clang(self, *arguments):
        return self.machine.execute(f"clang-{self.version}", STRICT, *arguments)

    def compile(self, vendor, flags):
        if vendor in self.linked_vendors:
            # Without -O2 the kernel's pointer is a flat one, which crashes LLVM on GCN 1.
            stage = ["-O2", "-c", "-o", self.output]
        else:
            stage = ["-S", "-emit-llvm", *(ptx_version(self.ptx) if vendor == NVIDIA else [])]
        return self.clang(*NO_TOOLKIT, *stage, *flags, self.source(vendor))

    def source(self, vendor):
        return "kernel.hip" if vendor == AMD else "kernel.cu"

    def own_flags(self, target):
        return offload_arch(target)

    def expect_built(self, flags, targets):
        if targets[0].vendor in self.linked_vendors:
            super().expect_built(flags, targets)
        else:
            self.expect_ir(flags, targets)

    def expect_ir(self, flags, targets):
        """Where the build stops before a binary, the IR still names its processor."""
        self.expect(self.compile(targets[0].vendor, flags))
        found = []
        for file in self.machine.root.glob("*.ll"):
            found += re.findall(r'"target-cpu"="(.*?)"', file.read_text())
            file.unlink()
        self.assertEqual(processors(found), processors(target.spelling for target in targets))


class Clang14(Clang):
    version, ptx = "14", 75


class Clang19(Clang):
    version, ptx = "19", 85


class Clang23(Clang):
    """conda-forge has no lld or clang-offload-bundler of this version, so it stops at the IR."""

    version, ptx, linked_vendors = "23", 90, ()


class ClangWithPtxas(ChoosesNvidiaCode, KernelCase):
    tool, version, vendors = "clang", "22", (NVIDIA,)

    def setUp(self):
        super().setUp()
        self.put_first_on_path(TOOLS / f"clang-{self.version}/bin", f"clang {self.version}")
        self.known_to_ptxas = self.use_cuda_12()
        write(self.machine.root / "launch.h", LAUNCH)

    def covers(self, target):
        return target.is_among(self.known_to_ptxas)

    def compile(self, vendor, flags):
        options = (
            "-nogpuinc",
            "-nogpulib",
            "--cuda-path=cuda",
            "-includelaunch.h",
            "-c",
            "-o",
            self.output,
        )
        return self.machine.execute(f"clang-{self.version}", STRICT, *options, *flags, "kernel.cu")

    def own_flags(self, target):
        return offload_arch(target)


class OpenMp(Clang):
    tool, linked_vendors = "openmp", ()

    def source(self, vendor):
        return "openmp.cpp"

    def own_flags(self, target):
        return ["-fopenmp", *offload_arch(target)]


class OpenMp19(OpenMp):
    version, ptx = "19", 85


class Hipcc(AgreesWithTool, KernelCase):
    """Unlike the tests of clang, these link ROCm's device libraries."""

    tool, vendors, folder = "hipcc", (AMD,), "hipcc-sid"
    without_device_library = ("gfx1250",)

    def setUp(self):
        super().setUp()
        # Debian's hipcc and its CMake package have /usr built in, so the tree is laid over it.
        tree = need_file(TOOLS / self.folder, "Debian's hipcc").resolve()
        (self.machine.root / "system").symlink_to(tree)
        self.machine.overlays.add("/usr")
        self.version = re.search(r"clang version (\d+)", self.hipcc("--version").stdout)[1]

    def covers(self, target):
        """Debian pairs ROCm's device libraries with a clang that is newer than they are."""
        return target.spelling not in self.without_device_library

    def hipcc(self, *arguments):
        """It exists only inside the machine, where env looks for it."""
        return self.machine.execute("env", "hipcc", *arguments)

    def compile(self, vendor, flags):
        options = ("-nogpuinc", "--cuda-device-only", "-c", "-o", self.output)
        return self.hipcc(*options, *flags, "kernel.hip")

    def own_flags(self, target):
        return offload_arch(target)


class HipccOfDebian12(Hipcc):
    folder = "hipcc-5.2"
    without_device_library = ("gfx1100", "gfx1101", "gfx1102", "gfx1103")


class CMakeHip(Hipcc):
    tool, output = "cmake-hip", "build/CMakeFiles/kernel.dir/kernel.hip.o"

    def compile(self, vendor, flags):
        self.machine.env["HIPCXX"] = f"clang++-{self.version}"
        return self.build_with_cmake(
            "HIP", "kernel.hip", *flags, "-O2 -nogpuinc --cuda-device-only"
        )

    def own_flags(self, target):
        return [target.spelling]
