"""`arch --for TOOL`: choices, the versions of tools, and what a machine adds."""

from ..case import EXAMPLES, MACHINES, QuickCase
from ..workspace import write

H100 = EXAMPLES / "fleet/h100-01.record"
OVERRIDDEN = MACHINES / "gfx1035-with-override.record"
OLD_DRIVER = MACHINES / "toolkit-newer-than-driver.record"


def gencode(number, kind):
    return f"-gencode arch=compute_{number},code={kind}_{number}"


class Flags(QuickCase):
    def flags(self, arguments, *more, **options):
        return self.machine.run("arch", "--for", *arguments.split(), *more, **options)

    def expect_each(self, answers):
        for arguments, expected in answers.items():
            with self.subTest(arguments):
                self.expect(self.flags(arguments), 0, expected)

    def expect_refusals(self, status, refusals):
        for arguments, message in refusals.items():
            with self.subTest(arguments):
                self.expect(self.flags(arguments), status, "", message)

    def test_ptx(self):
        self.expect_each(
            {
                "torch sm_80 sm_90 --ptx newest": "8.0;9.0+PTX",
                "torch sm_80 sm_90 --ptx ALL": "8.0+PTX;9.0+PTX",
                "torch 8.0+PTX;9.0": "8.0+PTX;9.0",
                "torch 9.0+PTX --ptx none": "9.0",
                "torch 80-real;90": "8.0;9.0+PTX",
                "cmake-cuda sm_80 sm_90 --ptx newest": "80-real;90",
                "cmake-cuda 80-real;90-virtual": "80-real;90-virtual",
                "cmake-cuda 90-real compute_90": "90",
                "nvcc sm_90 --ptx none": gencode(90, "sm"),
                "nvcc compute_90": gencode(90, "compute"),
                "nvcc 9.0+PTX": "-arch=sm_90",
                "clang sm_90 --ptx all": "--offload-arch=sm_90 --cuda-include-ptx=sm_90",
                "clang gfx90a --ptx all": "--offload-arch=gfx90a",
            }
        )
        self.expect(self.flags("spack 9.0+PTX"), 0, "+cuda cuda_arch=90", "no way to ask for PTX")

    def test_specific_variants(self):
        self.expect_each(
            {
                "cmake-cuda sm_80 sm_90 sm_90a sm_100f sm_120 --specific": "80;90a;100f;120a",
                f"torch --specific --from {H100}": "9.0a",
                "nvcc thor --specific --tool-version 12.9": "-arch=sm_101a",
            }
        )

    def test_generic_targets(self):
        generic = "--offload-arch=gfx11-generic"
        self.expect_each(
            {
                "hipcc gfx11-generic": generic,
                "clang GFX11_GENERIC --tool-version 22": generic,
                "clang gfx11-generic --tool-version 19.1": f"{generic} -mcode-object-version=6",
                "cmake-hip gfx9-4-generic:xnack+ gfx942": "gfx942;gfx9-4-generic:xnack+",
                "spack gfx12-generic": "+rocm amdgpu_target=gfx1200,gfx1201",
            }
        )

    def test_a_family_is_the_members_that_the_tool_can_build(self):
        for arguments, expected, left_out in (
            ("cmake-cuda ampere --tool-version 12.4", "80;86;87", "sm_88"),
            ("cmake-cuda blackwell --tool-version 12.8", "100;101;120", "sm_103 sm_121"),
            ("cmake-cuda blackwell", "100;103;110;120;121", "sm_101"),
            ("torch ampere", "8.0;8.6;8.7", "sm_88"),
            ("cmake-hip cdna3 --tool-version 21", "gfx942", "gfx940 gfx941"),
            ("kokkos rdna4", "-DKokkos_ARCH_AMD_GFX1201=ON", "gfx1200"),
        ):
            self.expect(self.flags(arguments), 0, expected, f"left out.*: {left_out}\n")
        self.expect(self.flags("cmake-cuda volta turing"), 0, "70;72;75", "^$")

    def test_versions_that_take_the_target(self):
        self.expect_each(
            {
                "clang gfx940 --tool-version 20.1.8": "--offload-arch=gfx940",
                "clang sm_70 sm_80 --tool-version 14": "--offload-arch=sm_70 --offload-arch=sm_80",
                "torch thor --tool-version 2.8": "10.1",
                "torch sm_120 --tool-version 2.10.0+cu128": "12.0",
            }
        )
        unsure = self.flags("clang sm_107 --tool-version 99")
        self.expect(unsure, 0, "--offload-arch=sm_107", "cannot tell")

    def test_with_no_version_the_newest_spelling_is_taken_where_there_is_one(self):
        self.assertRegex(self.flags("sycl arl_h").stdout, "^-fsycl-targets=spir64_gen .* arl-h")
        self.expect(self.flags("kokkos sm_35"), 0, "-DKokkos_ARCH_KEPLER35=ON")

    def test_what_the_tool_lacks(self):
        self.expect_refusals(
            1,
            {
                "clang gfx1200 --tool-version 14": "needs clang 18 or later",
                "clang sm_90a --tool-version 17": "sm_90a, which needs clang 18",
                "clang gfx906:xnack- --tool-version 11": "needs clang 12",
                "hipcc gfx940 --tool-version 21": "needs clang 20 or earlier",
                "hipcc gfx11-generic --tool-version 18": "needs clang 19",
                "cmake-hip gfx11-generic --tool-version 19": "-mcode-object-version=6",
                "nvcc sm_100f --tool-version 12.8": "needs CUDA 12.9",
                "nvcc sm_130 --tool-version 13.0": "no version up to",
                "nvcc kepler --tool-version 13.0": "left out",
                "nvcc ampere sm_88 --tool-version 12.4": "needs CUDA 13.0",
                "torch sm_120 --tool-version 2.6": "needs PyTorch 2.7",
                "ocloc 30.1.1 --tool-version 26.27": "ptl_u_a1, which needs ocloc 26.26",
                "openmp gfx90a:xnack- --tool-version 16": "needs clang 17",
                "sycl sm_80 sm_86 --tool-version 2024.2": "several of NVIDIA's",
                "torch sm_88": "no version up to",
                "torch sm_100f": "no version up to",
            },
        )

    def test_what_cannot_be_applied_is_refused(self):
        self.expect_refusals(
            2,
            {
                "hipcc gfx90a gfx90a:xnack-": "with and without xnack",
                "clang gfx90a:xnack+ gfx90a:sramecc+:xnack-": "with and without sramecc",
                "hipcc gfx90a:xnack+:xnack-": "no architecture",
                "spack sm_90 --tool-version 1.0": "leave out --tool-version",
                "torch gfx90a --tool-version 2.6": "leave out --tool-version",
                "hipcc gfx90a --tool-version 6.2": "that of clang",
                "kokkos sm_90 --specific": "no way to ask",
                "sycl sm_90 --ptx all": "no way to ask for PTX",
                "nvcc sm_90 --ptx some": "none, newest or all",
            },
        )
        self.expect(self.machine.run("arch", "sm_90", "--specific"), 2, "", "go with --for")
        self.expect(self.flags("cmake-hip gfx90a:xnack+ gfx90a:xnack-"), 0)

    def test_a_toolkit_that_is_too_new_for_the_driver(self):
        for sources in ("cuda,kernel", "kernel"):
            options = ("--from", OLD_DRIVER, "--sources", sources)
            flags = self.flags("nvcc --tool-version 13.0", *options)
            self.expect(flags, 0, "-arch=sm_90", "cannot start on this driver.*CUDA 12.2")
            self.expect(self.flags("nvcc --tool-version 12.9", *options), 0, "-arch=sm_90", "^$")

    def test_flags_cover_what_an_override_makes_the_runtime_load(self):
        for sources in ("opencl,kernel", "kernel"):
            flags = self.flags("cmake-hip --from", OVERRIDDEN, "--sources", sources)
            self.expect(flags, 0, "gfx1030;gfx1035", "HSA_OVERRIDE_GFX_VERSION=10.3.0")
        self.expect(self.flags("kokkos --from", OVERRIDDEN), 0, "-DKokkos_ARCH_AMD_GFX1030=ON")
        self.expect(self.machine.run("arch", "--from", OVERRIDDEN), 0, "amd_gpu_gfx1035")

    def test_an_override_that_names_no_target_adds_none(self):
        text = OVERRIDDEN.read_text().replace("=10.3.0", "=ten")
        record = write(self.machine.root / "r.record", text)
        self.expect(self.flags("cmake-hip --sources kernel --from", record), 0, "gfx1035", "=ten")

    def test_flags_obey_the_variables_and_say_so(self):
        self.machine.env["ARCHQUERY_FROM"] = str(H100)
        self.machine.env["ARCHQUERY_ARCHS"] = " "
        self.expect(self.flags("nvcc"), 0, "-arch=sm_90", "using ARCHQUERY_FROM=")
        self.machine.env["ARCHQUERY_ARCHS"] = "RTX 4090"
        self.expect(self.flags("nvcc"), 0, "-arch=sm_89", "using ARCHQUERY_ARCHS=RTX 4090")
        self.expect(self.flags("nvcc sm_80"), 0, "-arch=sm_80", "^$")
        self.expect(self.flags("nvcc --from", H100), 0, "-arch=sm_90", "^$")

    def test_nothing_else_obeys_them(self):
        self.machine.env |= {"ARCHQUERY_ARCHS": "gfx1035", "ARCHQUERY_FROM": str(OVERRIDDEN)}
        for verb in (["arch"], ["list"], ["check", "gfx1035"]):
            result = self.machine.run(*verb, "--sources", "nvml")
            self.assertNotIn("amd_gpu_gfx1035", result.stdout)
        self.assertNotEqual(result.returncode, 0)
