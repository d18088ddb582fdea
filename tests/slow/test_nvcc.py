"""nvcc and CMake's CUDA language against `arch --for`, and `fits` against what they build."""

import shutil

from ..workspace import TOOLS
from .kernels import KernelCase
from .targets import NVIDIA, ChoosesNvidiaCode


class Nvcc(ChoosesNvidiaCode, KernelCase):
    tool, vendors = "nvcc", (NVIDIA,)

    def setUp(self):
        super().setUp()
        self.choose_toolkit()
        self.version = self.version_of("nvcc", r"release ([\d.]+)")

    def choose_toolkit(self):
        if not shutil.which("nvcc"):
            self.put_first_on_path(TOOLS / "cuda/bin", "nvcc")

    def compile(self, vendor, flags):
        return self.machine.execute("nvcc", "-fatbin", *flags, "kernel.cu", "-o", self.output)

    def own_flags(self, target):
        return [f"-arch={target.spelling}"]


class Nvcc12(Nvcc):
    def choose_toolkit(self):
        self.use_cuda_12()


class CMakeCuda(Nvcc):
    tool, output = "cmake-cuda", "build/CMakeFiles/kernel.dir/kernel.cu.o"

    def compile(self, vendor, flags):
        return self.build_with_cmake("CUDA", "kernel.cu", *flags)

    def own_flags(self, target):
        return [target.spelling.removeprefix("sm_")]
