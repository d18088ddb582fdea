"""The CUDA example under Make, Meson and CMake, with the real nvcc."""

import shutil

from ..case import EXAMPLES
from ..needs import need_programs
from ..project.consumer import ConsumerCase, installed_prefix
from ..workspace import TOOLS, write


class RecipeBuilds(ConsumerCase):
    def setUp(self):
        super().setUp()
        self.machine.env["PATH"] += f":{TOOLS}/cuda/bin"
        self.machine.env["PKG_CONFIG_PATH"] = f"{installed_prefix()}/lib/pkgconfig"
        shutil.copytree(EXAMPLES / "cuda", self.machine.root / "project")

    def do(self, command, archs="", status=0):
        env = {"ARCHQUERY_ARCHS": archs} if archs else {}
        return self.expect(self.machine.execute(*command.split(), env=env), status)

    def check_native(self, program, *names, but):
        for name in names:
            self.assertIn("native for", self.do(f"archquery fits --arch {name} {program}").stdout)
        self.assertNotIn("native for", self.machine.run("fits", "--arch", but, program).stdout)

    def test_make(self):
        self.assertIn("no GPU", self.do("make -C project", status=2).stderr)
        self.do("make -C project", "sm_80;sm_90")
        self.check_native("project/which_arch", "sm_80", "sm_90", but="sm_75")
        self.assertIn("nvcc", self.do("make -C project ARCHQUERY_ARCHS=sm_75").stdout)
        self.check_native("project/which_arch", "sm_75", but="sm_90")
        result = self.do("make -C project check", "sm_75")
        self.assertNotIn("nvcc", result.stdout)
        self.assertIn("SKIP", result.stderr)

    def test_meson(self):
        need_programs("meson")
        self.assertIn("archquery arch", self.do("meson setup failed project", status=1).stdout)
        self.do("meson setup build project", "sm_80;sm_90")
        self.assertRegex(self.do("meson test -C build").stdout, "which_arch +SKIP")
        self.check_native("build/which_arch", "sm_80", "sm_90", but="sm_75")

    def test_a_toolchain_file_and_then_the_users_own_value(self):
        toolchain = write(
            self.machine.root / "toolchain.cmake",
            "find_package(archquery REQUIRED)\n"
            "archquery_detect(CMAKE_CUDA_ARCHITECTURES FOR cmake-cuda REQUIRED)\n",
        )
        for option, name, other in (
            (f"-DCMAKE_TOOLCHAIN_FILE={toolchain}", "sm_90", "sm_80"),
            ("-DCMAKE_CUDA_ARCHITECTURES=80", "sm_80", "sm_90"),
        ):
            result = self.do(f"cmake -S project -B build -DARCHQUERY_ARCHS=sm_90 {option}")
            self.assertEqual(result.stderr, "")
            self.do("cmake --build build")
            self.check_native("build/which_arch", name, but=other)

    def test_the_default_that_cmake_caches_for_nvcc_is_not_the_users(self):
        body = "archquery_detect(CMAKE_CUDA_ARCHITECTURES FOR cmake-cuda)"
        for name, number in (("sm_90", 90), ("sm_80", 80)):
            result = self.configure(body, f"-DARCHQUERY_ARCHS={name}", languages="CUDA")
            self.assertIn(f"CMAKE_CUDA_ARCHITECTURES = {number}\n", self.expect(result).stdout)
