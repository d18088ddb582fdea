"""The CMake functions before project(), in a toolchain file and from a preset."""

import json
import shutil

from ..case import EXAMPLES, H100, steps
from ..workspace import ROOT, write
from .consumer import ConsumerCase, installed_prefix, showing, values

FIND = "find_package(archquery REQUIRED)\n"
CALLS = """archquery_detect(archs FOR cmake-cuda REQUIRED)
archquery_feature(doubles fp64 MODE ON)
"""
# Each reading of the file leaves a line, also one whose output try_compile hides.
LOG = 'file(APPEND ${CMAKE_CURRENT_LIST_DIR}/readings "${archs} ${doubles}\\n")\n'
TRY_A_PROJECT = """try_compile(works ${CMAKE_BINARY_DIR}/inner ${CMAKE_SOURCE_DIR}/inner inner
            OUTPUT_VARIABLE log)
if(NOT works OR log MATCHES "Warning")
  message(FATAL_ERROR "${log}")
endif()
"""


class Toolchain(ConsumerCase):
    def with_toolchain(self, text, *options, body="", **more):
        file = write(self.machine.root / "toolchain.cmake", text)
        option = f"-DCMAKE_TOOLCHAIN_FILE={file}"
        return self.configure(body, option, *options, languages="C", find="", **more)

    def check_readings(self, expected, *options):
        """The package is found only through -D, which try_compile does not pass on."""
        prefix = self.machine.env.pop("CMAKE_PREFIX_PATH")
        inner = "cmake_minimum_required(VERSION 3.19)\nproject(inner C)\n"
        write(self.machine.root / "project/inner/CMakeLists.txt", inner)
        result = self.with_toolchain(
            FIND + CALLS + LOG, f"-DCMAKE_PREFIX_PATH={prefix}", *options, body=TRY_A_PROJECT
        )
        self.assertEqual(self.expect(result).stderr, "")
        readings = (self.machine.root / "readings").read_text().splitlines()
        self.assertGreater(len(readings), 3)
        self.assertEqual(set(readings), {expected})
        self.assertEqual(result.stdout.count("archs = "), 1)

    def test_drivers_are_asked_once(self):
        driver = self.machine.cuda(H100, log=1)
        self.check_readings("90 ON")
        self.assertEqual(len({pid for _, pid in steps(driver)}), 1)

    def test_also_where_try_compile_takes_another_branch(self):
        driver = self.machine.cuda(H100, log=1)
        text = """if(MY_OPTION)
archquery_detect(archs FOR nvcc REQUIRED)
else()
archquery_detect(archs FOR cmake-cuda REQUIRED)
endif()
"""
        self.expect(self.with_toolchain(FIND + text + LOG, "-DMY_OPTION=ON"))
        self.assertEqual(
            set((self.machine.root / "readings").read_text().split()), {"-arch=sm_90", "90"}
        )
        self.assertEqual(len({pid for _, pid in steps(driver)}), 1)

    def test_the_users_kokkos_option_spares_try_compile_the_detection(self):
        text = FIND + "archquery_kokkos_arch(REQUIRED)"
        self.expect(self.with_toolchain(text, "-DKokkos_ARCH_HOPPER90=ON"))

    def test_names_reach_try_compile(self):
        self.check_readings("80;90 ON", "-DARCHQUERY_ARCHS=sm_80;sm_90")

    def test_a_relative_record_reaches_try_compile(self):
        shutil.copytree(EXAMPLES / "fleet", self.machine.root / "project/fleet")
        self.check_readings("90 ON", "-DARCHQUERY_FROM=fleet")

    def test_the_users_value_reaches_try_compile(self):
        self.check_readings("75;86 ON", "-DARCHQUERY_ARCHS=sm_90", "-Darchs=75;86")

    def test_a_cross_build_never_takes_this_machines_gpu(self):
        cross = "set(CMAKE_SYSTEM_NAME Linux)\n"
        for text, early in (
            (cross + FIND + CALLS, ""),
            (FIND + CALLS + cross, ""),
            (cross, FIND + CALLS),
        ):
            with self.subTest(text=text):
                self.machine = self.new_machine()
                self.machine.cuda(H100)
                self.expect(self.with_toolchain(text, early=early), 1, error="cross build")
                self.expect(self.with_toolchain(text, "-DARCHQUERY_ARCHS=sm_80", early=early))

    def test_the_library_links_as_the_project_asks(self):
        write(
            self.machine.root / "project/main.c",
            "#include <archquery/archquery.h>\nint main(void) { return !aq_arch_at(0); }",
        )
        body = f"""set(BUILD_SHARED_LIBS ON)
{FIND}add_executable(app main.c)
target_link_libraries(app PRIVATE archquery::archquery)"""
        self.expect(self.with_toolchain(FIND, body=body))
        self.expect(self.machine.execute("cmake", "--build", "build"))
        self.expect(self.machine.execute("build/app"))
        self.assertIn("libarchquery.so", self.machine.execute("readelf", "-d", "build/app").stdout)

    def test_before_project(self):
        self.machine.cuda(H100)
        result = self.configure(showing("archs"), early=FIND + CALLS, find="", languages="C")
        self.assertEqual((values(result), result.stderr), ({"archs": "90"}, ""))

    def test_before_project_from_a_prefix_with_another_library_folder(self):
        prefix = self.machine.root / "prefix"
        for command in (
            [
                "-S",
                ROOT,
                "-B",
                "ours",
                "-GNinja",
                "-DCMAKE_INSTALL_LIBDIR=lib64",
                "-DCMAKE_BUILD_TYPE=None",
            ],
            ["--build", "ours"],
            ["--install", "ours", "--prefix", prefix],
        ):
            self.expect(self.machine.execute("cmake", *command))
        env = {"CMAKE_PREFIX_PATH": str(prefix), "ARCHQUERY_ARCHS": "sm_90"}
        result = self.configure(showing("archs", "archquery_DIR"), early=FIND + CALLS, env=env)
        self.assertEqual(
            values(result), {"archs": "90", "archquery_DIR": f"{prefix}/share/cmake/archquery"}
        )

    def test_presets(self):
        self.expect(self.configure(showing("archs"), languages="C", find=""))
        del self.machine.env["CMAKE_PREFIX_PATH"]
        write(self.machine.root / "project/toolchain.cmake", FIND + CALLS)
        common = {
            "CMAKE_PREFIX_PATH": str(installed_prefix()),
            "CMAKE_TOOLCHAIN_FILE": "${sourceDir}/toolchain.cmake",
            "ARCHQUERY_ARCHS": "sm_80;sm_90",
        }
        own = {"archs": {"type": "STRING", "value": "86"}}
        for name, variables, value in (("named", {}, "80;90"), ("own", own, "86")):
            preset = {
                "name": name,
                "generator": "Ninja",
                "binaryDir": name,
                "cacheVariables": common | variables,
            }
            presets = {"version": 1, "configurePresets": [preset]}
            write(self.machine.root / "project/CMakePresets.json", json.dumps(presets))
            result = self.expect(self.machine.execute("cmake", "-S", "project", f"--preset={name}"))
            self.assertEqual((values(result), result.stderr), ({"archs": value}, ""))
