"""The build probes."""

import re
import shutil

from ..case import A100, BMG, EXAMPLES, H100, PVC, steps
from ..workspace import ROOT, write
from .consumer import ConsumerCase, copy_sources, showing, values


class Detect(ConsumerCase):
    def test_values_and_summary(self):
        self.machine.cuda(H100, A100)
        body = 'archquery_detect(all)\narchquery_detect(cuda FOR cmake-cuda WHERE "arch > sm_80" REQUIRED)'
        result = self.expect(self.configure(body + showing("all", "cuda")))
        self.assertEqual(values(result), {"all": "nvidia_gpu_sm_80;nvidia_gpu_sm_90", "cuda": "90"})
        self.assertRegex(
            result.stdout,
            r"summary, from this machine \(nvidia_gpu_sm_80, nvidia_gpu_sm_90\):\n.*all = .*\n.*cuda = 90",
        )

    def test_never_a_default_or_an_error_text(self):
        for build in (
            lambda m: None,
            lambda m: m.level_zero({"id": 0}),
            lambda m: m.cuda(H100, fault="crash", at="init"),
        ):
            self.machine = self.new_machine()
            build(self.machine)
            body = 'set(a stale)\nset(b 75 CACHE STRING "")\narchquery_detect(a)\narchquery_detect(b FOR cmake-cuda)'
            self.assertEqual(
                values(self.expect(self.configure(body + showing("a", "b")))), {"b": ""}
            )
            self.expect(
                self.configure("archquery_detect(a REQUIRED)"),
                1,
                error="no value for a.*ARCHQUERY_ARCHS",
            )

    def test_drivers_start_once_and_only_where_the_kernel_does_not_suffice(self):
        self.machine.gpu(BMG["pci"], "8086:e20b")
        driver = self.machine.level_zero(BMG, log=1)
        self.expect(
            self.configure("archquery_detect(a REQUIRED)\narchquery_feature(b fp64 MODE ON)")
        )
        self.assertEqual(steps(driver), [])
        write(
            self.machine.root / "project/sub/CMakeLists.txt",
            "find_package(archquery)\narchquery_detect(c FOR ocloc)",
        )
        self.expect(
            self.configure(
                "archquery_detect(a FOR sycl)\narchquery_feature(b level_zero MODE ON)\nadd_subdirectory(sub)"
            )
        )
        self.assertEqual(len({pid for _, pid in steps(driver)}), 1)

    def test_two_architectures_for_kokkos_give_no_value_and_the_way_out(self):
        self.machine.cuda(H100, A100)
        result = self.expect(self.configure("archquery_detect(a FOR kokkos)" + showing("a")))
        self.assertEqual(values(result), {})
        self.assertIn("--where nvidia_gpu_sm_90", result.stdout)

    def test_nothing_goes_stale_on_another_node(self):
        for card, number in ((H100, "90"), (A100, "80")):
            self.machine.cuda(card)
            self.assertEqual(
                values(self.configure("archquery_detect(a FOR cmake-cuda)" + showing("a"))),
                {"a": number},
            )

    def test_the_users_own_value_wins(self):
        driver = self.machine.cuda(H100, log=1)
        body = "archquery_detect(a FOR torch)" + showing("a")
        self.assertEqual(
            values(self.configure(body, env={"ARCHQUERY_ARCHS": "gfx942"})), {"a": "gfx942"}
        )
        self.assertEqual(
            values(self.configure(body, f"-DARCHQUERY_FROM={EXAMPLES}/fleet/pvc-01.record")),
            {"a": "pvc"},
        )
        self.assertEqual(
            values(self.configure(body, "-DARCHQUERY_ARCHS=SM_80; sm_86")), {"a": "8.0;8.6"}
        )
        self.expect(self.configure(body, "-DARCHQUERY_ARCHS=pcv"), 1, error="did you mean 'pvc'")
        self.assertEqual(steps(driver), [])

    def test_a_cross_build_does_not_take_this_machines_gpu(self):
        self.machine.cuda(H100)
        self.expect(
            self.configure("archquery_detect(a REQUIRED)", "-DCMAKE_SYSTEM_NAME=Linux"),
            1,
            error="cross build",
        )

    def test_the_toolchains_version_is_passed(self):
        nvcc = write(
            self.machine.root / "nvcc",
            "#!/bin/sh\necho 'Cuda compilation tools, release 12.9, V12.9.86'\n",
        )
        nvcc.chmod(0o755)
        body = (
            "archquery_detect(a FOR cmake-cuda)\narchquery_detect(b FOR nvcc VERSION 13.0)"
            + showing("a", "b")
        )
        self.assertEqual(
            values(self.configure(body, "-DARCHQUERY_ARCHS=sm_110", env={"CUDACXX": str(nvcc)})),
            {"a": "101", "b": "-arch=sm_110"},
        )

    def test_names_as_people_type_them(self):
        body = "archquery_detect(a FOR cmake-cuda)\narchquery_feature(b sm_90)" + showing("a", "b")
        for names, numbers in (
            ("RTX 4090;H100", "89;90"),
            ("8.0;9.0+PTX", "80(-real)?;90"),
            ("80;90", "80;90"),
        ):
            for options, env in (
                ([f"-DARCHQUERY_ARCHS={names}"], {}),
                ([], {"ARCHQUERY_ARCHS": names}),
            ):
                found = values(
                    self.expect(self.configure(body, "-UARCHQUERY_ARCHS", *options, env=env))
                )
                self.assertRegex(found["a"], f"^{numbers}$")
                self.assertEqual(found["b"], "ON")

    def test_specific_and_ptx(self):
        body = (
            "archquery_detect(a FOR cmake-cuda SPECIFIC)\narchquery_detect(b FOR torch PTX newest)"
        )
        result = self.configure(body + showing("a", "b"), "-DARCHQUERY_ARCHS=sm_80;sm_90")
        self.assertEqual(values(result), {"a": "80;90a", "b": "8.0;9.0+PTX"})
        self.expect(self.configure("archquery_detect(a FOR nvcc PTX some)"), 1, error="some")

    def test_a_flag_with_a_semicolon_reaches_the_compiler_whole(self):
        flag = "--acpp-targets=cuda:sm_90;hip:gfx90a"
        launcher = write(self.machine.root / "log", '#!/bin/sh\nprintf "%s\\n" "$@"\n')
        launcher.chmod(0o755)
        write(self.machine.root / "project/main.c", "")
        body = f"""archquery_detect(flags FOR acpp REQUIRED)
list(LENGTH flags length)
add_executable(app main.c)
set_target_properties(app PROPERTIES RULE_LAUNCH_COMPILE {launcher} RULE_LAUNCH_LINK {launcher})
target_compile_options(app PRIVATE "SHELL:${{flags}}")
target_link_options(app PRIVATE "SHELL:${{flags}}")"""
        for option in ("-DARCHQUERY_ARCHS=sm_90;gfx90a", f"-Dflags={flag}"):
            result = self.expect(self.configure(body + showing("length"), option, languages="C"))
            self.assertEqual(values(result), {"length": "1"})
            self.assertIn(f" flags = {flag}", result.stdout)
            built = self.expect(self.machine.execute("cmake", "--build", "build"))
            self.assertEqual(built.stdout.splitlines().count(flag), 2, built.stdout)


class Feature(ConsumerCase):
    def test_one_gpu_suffices_whatever_the_others_are(self):
        body = "archquery_feature(a fp64)\narchquery_feature(b gfx90a)" + showing("a", "b")
        for other in ({}, {"fault": "crash", "at": "init"}):
            self.machine = self.new_machine()
            self.machine.level_zero({"id": 0}, **other)
            self.machine.record("fleet/other.record")
            self.assertEqual(values(self.configure(body)), {"a": "OFF", "b": "OFF"})
            self.machine.cuda(H100)
            self.assertEqual(values(self.configure(body)), {"a": "ON", "b": "OFF"})
            shutil.copy(EXAMPLES / "fleet/h100-01.record", self.machine.root / "fleet")
            result = self.configure(body, "-DARCHQUERY_FROM=../fleet")
            self.assertEqual(values(result), {"a": "ON", "b": "OFF"})

    def test_one_name_suffices_whatever_the_others_are(self):
        body = "archquery_feature(a fp64)\narchquery_feature(b gfx90a)" + showing("a", "b")
        for other in ("intel_gpu_40_1_0", "8086:ffe1"):
            result = self.configure(body, f"-DARCHQUERY_ARCHS={other};sm_90")
            self.assertEqual(values(result), {"a": "ON", "b": "OFF"})

    def test_a_gpu_needs_no_name_to_satisfy_it(self):
        self.machine.level_zero({"id": 0})
        result = self.configure("archquery_feature(a intel_gpu)" + showing("a"))
        self.assertEqual(values(result), {"a": "ON"})

    def test_a_hidden_gpu_does_not_count_beside_an_unknown_one(self):
        self.machine.level_zero({"id": 0})
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        body = "archquery_feature(a fp64)" + showing("a")
        self.assertEqual(values(self.configure(body)), {"a": "ON"})
        self.machine.cuda()
        result = self.configure(body, env={"CUDA_VISIBLE_DEVICES": "-1"})
        self.assertEqual(values(result), {"a": "OFF"})

    def test_modes(self):
        driver = self.machine.level_zero(PVC, log=1)
        self.assertEqual(
            values(self.configure("archquery_feature(a fp64 MODE off)" + showing("a"))),
            {"a": "OFF"},
        )
        self.assertEqual(steps(driver), [])
        result = self.configure(
            "archquery_feature(a fp64)\narchquery_feature(b graph MODE AUTO)" + showing("a", "b")
        )
        self.assertEqual(values(result), {"a": "ON", "b": "OFF"})
        self.assertEqual(len(re.findall("b is OFF: 'graph' is not met", result.stdout)), 1)
        self.expect(
            self.configure("archquery_feature(b graph MODE ON)"),
            1,
            error="b was asked for, but 'graph' is not met",
        )
        self.expect(self.configure("archquery_feature(b grahp)"), 1, error="did you mean 'graph'")

    def test_it_can_need_the_compiler_too(self):
        write(self.machine.root / "include/sycl/sycl.hpp", "#define SYCL_EXT_ONEAPI_GRAPH 1\n")
        body = "archquery_feature(a graph SYCL_MACRO SYCL_EXT_ONEAPI_GRAPH)\narchquery_feature(b graph SYCL_MACRO SYCL_EXT_OTHER)"
        options = ("-DARCHQUERY_ARCHS=pvc", f"-DCMAKE_CXX_FLAGS=-I{self.machine.root}/include")
        result = self.configure(body + showing("a", "b"), *options, languages="CXX")
        self.assertEqual(values(result), {"a": "ON", "b": "OFF"})
        self.assertIn("does not define SYCL_EXT_OTHER", result.stdout)


class Sycl(ConsumerCase):
    def flags(self, mode):
        write(self.machine.root / "project/main.cpp", "int main() {}")
        body = f"add_executable(app main.cpp)\narchquery_target_sycl(app {mode})"
        self.expect(self.configure(body, languages="CXX"))
        folder = self.machine.root / "build/CMakeFiles/app.dir"
        (compiling,) = re.findall(
            r"-fsycl -fsycl-targets=(\S+)", (folder / "flags.make").read_text()
        )
        self.assertIn(f"-fsycl-targets={compiling} ", (folder / "link.txt").read_text())
        return compiling

    def test_modes(self):
        self.assertEqual([self.flags("JIT"), self.flags("AUTO")], ["spir64"] * 2)
        self.expect(
            self.configure(
                "add_executable(app main.cpp)\narchquery_target_sycl(app BOTH)", languages="CXX"
            ),
            1,
            error="ahead of time",
        )
        self.machine.level_zero(PVC)
        self.assertEqual(
            [self.flags("AOT"), self.flags("BOTH")], ["intel_gpu_pvc", "intel_gpu_pvc,spir64"]
        )


class Subproject(ConsumerCase):
    BODY = """archquery_detect(a REQUIRED)
add_executable(app main.c)
target_link_libraries(app PRIVATE archquery::archquery)
archquery_add_test(NAME own COMMAND app REQUIRES pvc)"""

    def check(self, find, *options):
        self.machine.level_zero(PVC)
        write(
            self.machine.root / "project/main.c",
            "#include <archquery/archquery.h>\nint main(void) { return !aq_arch_at(0); }",
        )
        no_python = write(self.machine.root / "bin/python3", "#!/bin/sh\ntouch $0.ran; exit 1\n")
        no_python.chmod(0o755)
        result = self.configure(
            self.BODY + showing("a"),
            f"-DARCHQUERY_PYTHON={no_python}",
            *options,
            languages="C",
            find=find,
        )
        self.assertEqual(values(self.expect(result)), {"a": "intel_gpu_pvc"})
        self.expect(self.machine.execute("cmake", "--build", "build", "-j2"))
        self.assertIn(
            "0 tests failed out of 1\n",
            self.expect(self.machine.execute("ctest", "--test-dir", "build")).stdout,
        )
        self.expect(self.machine.execute("cmake", "--install", "build", "--prefix", "prefix"))
        self.assertEqual(
            [*self.machine.root.glob("prefix"), *self.machine.root.glob("bin/*.ran")], []
        )

    def test_add_subdirectory(self):
        self.check(f'add_subdirectory("{ROOT}" archquery)')

    def test_fetch_content_from_a_git_url(self):
        source = copy_sources(self.machine.root / "repository")
        commit = "git init -qb main && git add . && git -c user.name=test -c user.email=test@localhost commit -qm all"
        self.expect(self.machine.execute("sh", "-c", f"cd {source} && {commit}"))
        declare = f"FetchContent_Declare(archquery GIT_REPOSITORY file://{source} GIT_TAG main)"
        self.check(
            f"include(FetchContent)\n{declare}\nFetchContent_MakeAvailable(archquery)", "-GNinja"
        )
