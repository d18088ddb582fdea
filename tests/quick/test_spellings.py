"""`arch --for TOOL` with names."""

from ..case import QuickCase

GEN = "-Xsycl-target-backend=spir64_gen"
SPELLINGS = {
    "sycl pvc bmg_g21 sm_90 gfx90a": "-fsycl-targets=intel_gpu_pvc,intel_gpu_bmg_g21,nvidia_gpu_sm_90,amd_gpu_gfx90a",
    "sycl 12.60.3 nvl_s": f"-fsycl-targets=spir64_gen {GEN} -device {GEN} 12.60.3,nvl-s",
    "sycl sm_100": "-fsycl-targets=nvptx64-nvidia-cuda -Xsycl-target-backend=nvptx64-nvidia-cuda --offload-arch=sm_100",
    "sycl-jit pvc dg1 sm_90": "-fsycl-targets=spir64",
    "openmp sm_80 gfx90a": "-fopenmp --offload-arch=sm_80,gfx90a",
    "ocloc dg2 40.1.0 sm_90": "-device acm-g10,acm-g11,acm-g12,40.1.0",
    "ocloc-device b580 pvc": "pvc,bmg-g21",
    "nvcc sm_90a pvc": "-arch=sm_90a",
    "nvcc sm_90,sm_80": "-gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90 -gencode arch=compute_90,code=compute_90",
    "nvcc sm_110 --tool-version 12.9.86": "-arch=sm_101",
    "nvcc sm_101 --tool-version 13": "-arch=sm_110",
    "clang gfx90a:xnack- gfx1300": "--offload-arch=gfx90a:xnack-,gfx1300",
    "hipcc gfx942 gfx90a": "--offload-arch=gfx90a --offload-arch=gfx942",
    "acpp sm_80 sm_90 gfx90a": "--acpp-targets=cuda:sm_80,sm_90;hip:gfx90a",
    "acpp pvc sm_90": "--acpp-targets=generic",
    "cmake-cuda sm_120 sm_80": "80;120",
    "CMAKE_HIP gfx90a;gfx942": "gfx90a;gfx942",
    "kokkos pvc": "-DKokkos_ARCH_INTEL_PVC=ON",
    "kokkos dg2": "-DKokkos_ARCH_INTEL_DG2=ON",
    "kokkos gfx942": "-DKokkos_ARCH_AMD_GFX942=ON",
    "kokkos 1002:74a0": "-DKokkos_ARCH_AMD_GFX942_APU=ON",
    "kokkos dg2 --tool-version 4.6": "-DKokkos_ARCH_INTEL_GEN=ON",
    "torch sm_80 sm_120": "8.0;12.0",
    "torch pvc lnl": "pvc,lnl-m",
    "spack sm_80 sm_90 gfx90a": "+cuda cuda_arch=80,90 +rocm amdgpu_target=gfx90a",
}


class Spellings(QuickCase):
    def test_every_tool(self):
        for arguments, expected in SPELLINGS.items():
            self.expect(self.machine.run("arch", "--for", *arguments.split()), 0, expected)

    def test_refusals(self):
        for arguments, (status, message) in {
            "nvcc sm_70 --tool-version 13.0": (1, "needs CUDA 12.9 or earlier"),
            "nvcc sm_120 --tool-version 12.4": (1, "needs CUDA 12.8 or later"),
            "nvcc pvc": (1, "no GPU for nvcc"),
            "kokkos gfx1031": (1, "no option for amd_gpu_gfx1031"),
            "torch sm_90 gfx90a": (2, "--where nvidia_gpu"),
            "kokos pvc": (2, "did you mean 'kokkos'"),
            "sycl pcv": (2, "did you mean 'pvc'"),
            "sycl 8086:b090": (77, "not an exact id"),
        }.items():
            self.expect(self.machine.run("arch", "--for", *arguments.split()), status, "", message)

    def test_kokkos_falls_back_to_jit_and_says_so(self):
        self.expect(
            self.machine.run("arch", "lnl", "--for", "kokkos"),
            0,
            "-DKokkos_ARCH_INTEL_GEN=ON",
            "JIT",
        )
