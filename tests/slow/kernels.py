"""A machine with the smallest kernel in each language, so that hundreds of builds stay cheap."""

import re

from ..case import Case
from ..needs import need_file
from ..workspace import TOOLS, write

CUDA_OR_HIP = "__attribute__((global)) void kernel(int *x) { *x = 1; }\n"
SOURCES = {
    "kernel.cu": CUDA_OR_HIP,
    "kernel.hip": CUDA_OR_HIP,
    "kernel.cl": "kernel void k(global int *x) { *x = 1; }\n",
    "openmp.cpp": "void f(int *x) {\n#pragma omp target map(x[0:1])\n*x = 1;\n}\n",
    # sycl.hpp takes seconds to compile, and this attribute is what it marks a kernel with.
    "sycl.cpp": "template <class Name, class Body>\n"
    "[[clang::sycl_kernel]] void launch(const Body &body) { body(); }\n"
    "int main() { int *x = nullptr; launch<class Kernel>([=] { *x = 1; }); }\n",
}


class KernelCase(Case):
    def setUp(self):
        super().setUp()
        for name, text in SOURCES.items():
            write(self.machine.root / name, text)

    def put_first_on_path(self, folder, what):
        self.machine.env["PATH"] = f"{need_file(folder, what)}:{self.machine.env['PATH']}"

    def version_of(self, program, pattern):
        return re.search(pattern, self.expect(self.machine.execute(program, "--version")).stdout)[1]

    def use_cuda_12(self):
        """For a compiler that hands its PTX to ptxas. Returns the GPUs that this ptxas knows."""
        self.put_first_on_path(TOOLS / "cuda-12/bin", "nvcc 12")
        # --cuda-path=cuda expects NVIDIA's own layout, which conda-forge does not keep.
        (self.machine.root / "cuda").mkdir()
        for folder in ("bin", "nvvm", "targets/x86_64-linux/include", "targets/x86_64-linux/lib"):
            real = TOOLS.resolve() / "cuda-12" / folder
            (self.machine.root / "cuda" / real.name).symlink_to(real)
        return self.expect(self.machine.execute("nvcc", "--list-gpu-code")).stdout.split()

    def build_with_cmake(self, language, source, architectures, options=""):
        """Debian 12's CMake 3.25 rejects 90a, and does not find Debian's HIP."""
        cmake = need_file(TOOLS / "cmake-4/bin/cmake", "CMake 4")
        write(
            self.machine.root / "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.21)\n"
            f"project(kernel {language})\n"
            f"add_library(kernel OBJECT {source})\n"
            f"target_compile_options(kernel PRIVATE {options})\n",
        )
        variable = f"-DCMAKE_{language}_ARCHITECTURES={architectures}"
        result = self.machine.execute(cmake, "-GNinja", "-Bbuild", variable)
        if result.returncode != 0:
            return result
        return self.machine.execute(cmake, "--build", "build")
