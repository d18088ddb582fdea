"""Real compilers take what `arch --for` prints, for every architecture that their version knows."""

import re

from ..case import Case
from ..workspace import TOOLS, write

KERNEL = "__attribute__((global)) void kernel(int *x) { *x = 1; }\n"


class Compilers(Case):
    def setUp(self):
        super().setUp()
        self.machine.dpcpp()
        self.machine.env["PATH"] = (
            f"{TOOLS}/compilers/bin:{self.machine.env['PATH']}:{TOOLS}/cuda/bin"
        )
        write(self.machine.root / "kernel.cu", KERNEL)
        write(self.machine.root / "kernel.cl", "kernel void k(global int *x) { *x = 1; }\n")
        write(self.machine.root / "main.cpp", "int main() {}\n")

    def shell(self, script):
        return self.expect(self.machine.execute("sh", "-ec", script))

    def spellable(self, family, *options):
        names = self.machine.run("arch", family).stdout.split()
        return [name for name in names if self.machine.run("arch", name, *options).returncode == 0]

    def test_icpx(self):
        """Its driver only: it checks the target, and here there is no ocloc or libclc for them all."""
        no_libraries = "-nocudalib -nogpulib -fno-sycl-libspirv --no-cuda-version-check"
        unknown_to_it = self.machine.run(
            "arch",
            "sm_88",
            "sm_103",
            "sm_107",
            "sm_110",
            "sm_121",
            "gfx940",
            "gfx941",
            "gfx1154",
            "gfx11_7",
            "gfx1251",
            "gfx13",
        ).stdout.split()
        for family in ("intel_gpu", "nvidia_gpu", "amd_gpu"):
            for name in set(self.spellable(family)) - set(unknown_to_it):
                with self.subTest(name):
                    result = self.shell(
                        f"icpx -fsycl $(archquery arch {name} --for sycl) {no_libraries} -### main.cpp"
                    )
                    self.assertNotIn("error:", result.stderr)
        mixed = self.shell(
            f"icpx -fsycl $(archquery arch 12.60.3 dg1 sm_100 sm_120 gfx950 --for sycl) {no_libraries} -### main.cpp"
        ).stderr
        for expected in ('"-device" "dg1,12.60.3"', '"sm_100"', '"sm_120"', '"gfx950"'):
            self.assertIn(expected, mixed)

    def test_icpx_openmp(self):
        """Its driver only: conda-forge's package lacks OpenMP's device libraries."""
        write(
            self.machine.root / "offload.cpp",
            "int main() { int x = 1;\n#pragma omp target map(x)\nx = 0;\nreturn x; }\n",
        )
        commands = self.shell(
            "icpx $(archquery arch tgllp acm_g10 --for openmp) -### offload.cpp"
        ).stderr
        self.assertRegex(commands, 'ocloc.*"-device" "tgllp,acm-g10"')

    def test_ocloc_of_debian_12_builds(self):
        self.shell(
            "ocloc compile -file kernel.cl $(archquery arch skl icl tgllp adl_p dg1 acm_g10 --for ocloc)"
        )

    def test_the_current_and_legacy_ocloc_know_every_name(self):
        self.machine.intel("current", "20.1.0")
        programs = sorted((TOOLS / "intel/usr/bin").glob("ocloc*"))
        for entry in self.machine.json("lookup", "intel_gpu")["architectures"]:
            device = self.machine.run("arch", entry["arch"], "--for", "ocloc").stdout.split()[1]
            if not device[0].isdigit():
                answers = "".join(
                    self.machine.execute(program, "ids", device).stdout for program in programs
                )
                self.assertIn(entry["code"], answers.split(), device)

    def test_nvcc(self):
        version = re.search(r"release ([\d.]+)", self.shell("nvcc --version").stdout)[1]
        names = self.spellable("nvidia_gpu", "--for", "nvcc", "--tool-version", version)
        listed = self.shell("nvcc --list-gpu-code").stdout.split()
        self.assertEqual(
            {name.removeprefix("nvidia_gpu_") for name in names} - {"sm_101"}, set(listed)
        )
        for chosen in (*names, " ".join(names), "sm_90a sm_100f"):
            self.shell(
                f"nvcc -c kernel.cu $(archquery arch {chosen} --for nvcc --tool-version {version})"
            )

    def test_clang(self):
        for family, language, least in (("nvidia_gpu", "cuda", 23), ("amd_gpu", "hip", 44)):
            names = self.spellable(family, "--for", "clang", "--tool-version", "22")
            self.assertGreaterEqual(len(names), least)
            compile_for = f"clang-22 -x {language} -nogpuinc -nogpulib --offload-device-only --cuda-feature=+ptx90 -S -emit-llvm kernel.cu"
            self.shell(f"{compile_for} $(archquery arch {' '.join(names)} --for clang)")
        self.shell(f"{compile_for} $(archquery arch gfx90a:sramecc+:xnack- gfx942 --for hipcc)")
        self.shell(
            "clang-22 $(archquery arch gfx90a sm_80 --for openmp) -nogpulib -nogpuinc --offload-device-only -S -emit-llvm main.cpp"
        )
