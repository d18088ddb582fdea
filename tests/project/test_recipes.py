"""The recipes in docs/guides, as far as they need no GPU compiler."""

from ..case import A100, DG2, EXAMPLES, H100
from ..needs import need_file
from ..workspace import write
from .consumer import ConsumerCase, recipe, showing, values

MORE_TESTS = """
TEST(Other, Mended) { gpu_xfail("sm_90", "an old bug", [] { EXPECT_EQ(1, 1); }); }
TEST(Other, Broken) { gpu_xfail("sm_80", "another bug", [] { ASSERT_EQ(1, 2); }); }
TEST(Other, Misspelt) { GPU_REQUIRES("fp46"); }
"""


class Recipes(ConsumerCase):
    def test_the_page_shows_the_examples_that_the_tests_build(self):
        for title, file in (
            ("CMake", "cuda/CMakeLists.txt"),
            ("Make", "cuda/Makefile"),
            ("Meson", "cuda/meson.build"),
            ("GoogleTest", "gtest/gpu_test.cpp"),
        ):
            self.assertIn(recipe(title), (EXAMPLES / file).read_text())

    def test_ggml_gets_its_backends_variable(self):
        names = ("CMAKE_CUDA_ARCHITECTURES", "CMAKE_HIP_ARCHITECTURES", "GGML_SYCL_DEVICE_ARCH")
        stand_in = f"""cmake_minimum_required(VERSION 3.14)
set(GGML_SYCL_DEVICE_ARCH "" CACHE STRING ""){showing(*names)}"""
        write(self.machine.root / "project/ggml/CMakeLists.txt", stand_in)
        for backend, name, value in zip(
            ("CUDA", "HIP", "SYCL"), names, ("90", "gfx942", "bmg-g21")
        ):
            self.machine.execute("rm", "-rf", "build")
            options = (f"-DGGML_{backend}=ON", "-DARCHQUERY_ARCHS=H100;MI300X;B580")
            self.assertEqual(values(self.configure(recipe("ggml"), *options))[name], value)

    def test_googletest(self):
        need_file("/usr/include/gtest/gtest.h", "GoogleTest")
        for file in EXAMPLES.glob("gtest/*"):
            more = MORE_TESTS if file.suffix == ".cpp" else ""
            write(self.machine.root / "project" / file.name, file.read_text() + more)
        self.expect(self.machine.execute("cmake", "-S", "project", "-B", "build"))
        self.expect(self.machine.execute("cmake", "--build", "build"))

        def check(test, status, pattern):
            result = self.machine.execute("build/gpu_test", f"--gtest_filter={test}")
            self.assertRegex(self.expect(result, status).stdout, f"(?s){pattern}")

        check("Sum.*", 0, "SKIPPED")
        self.machine.env["ARCHQUERY_STRICT"] = "1"
        check("Sum.*", 1, "ARCHQUERY_STRICT is set, and no usable GPU")
        self.machine.level_zero(DG2)
        check("Sum.*", 0, "no usable GPU satisfies 'fp64'.*SKIPPED")
        self.machine.cuda(A100)
        check("Sum.*", 0, "XFAIL: the second term is lost.*SKIPPED")
        self.machine.cuda(H100)
        check("Sum.*", 0, r"OK \] Sum.Doubles")
        check("Other.Mended", 1, "XPASS: an old bug")
        check("Other.Broken", 1, "Expected equality")
        check("Other.Misspelt", 1, "unknown word 'fp46'")
