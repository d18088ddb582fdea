"""The Python package and its pytest plugin, installed as users install them."""

import json
import shutil
import subprocess
import time

from ..binaries import SAMPLES
from ..case import A100, EXAMPLES, H100, MACHINES, PVC, Case, steps
from ..hip import SimulatedCase
from ..markers import EVERY_VERDICT, OUTCOMES, outcomes_of
from ..needs import need_file
from ..workspace import ROOT, TOOLS, Workspace, write

OFFLINE = ("--quiet", "--no-index", "--no-build-isolation", "--no-cache-dir")
CONSUMER = {
    "pyproject.toml": """
[build-system]
requires = ["scikit-build-core", "archquery"]
build-backend = "scikit_build_core.build"
[project]
name = "consumer"
version = "1"
""",
    "CMakeLists.txt": """
cmake_minimum_required(VERSION 3.19)
project(consumer C)
find_package(archquery REQUIRED)
set(ARCHQUERY_ARCHS H100)
archquery_detect(flag FOR nvcc REQUIRED)
add_executable(consumer main.c)
target_compile_definitions(consumer PRIVATE FLAG="${flag}")
target_link_libraries(consumer PRIVATE archquery::archquery)
install(TARGETS consumer DESTINATION ${SKBUILD_SCRIPTS_DIR})
""",
    "main.c": """
#include <archquery/archquery.h>
#include <stdio.h>
int main(void) { return printf("%s %s", FLAG, aq_arch_name(aq_arch_parse("pvc"))) < 0; }
""",
}
HOME = Workspace()
PYTHON = HOME.root / "from-wheel/bin/python"


def succeed(*command, **options):
    result = HOME.execute(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr


def environment_with(name, *packages):
    """It borrows pytest and the build tools, since there is no index to get them from."""
    base = need_file(TOOLS / "wheel/bin/python", "the tools for the wheel")
    succeed(base, "-m", "venv", "--system-site-packages", "--without-pip", name)
    python = HOME.root / name / "bin/python"
    succeed(python, "-m", "pip", "install", *OFFLINE, *packages)
    return python


def setUpModule():
    need_file(TOOLS / "wheel", "the tools for the wheel")
    succeed(ROOT / "python/build-wheel", "wheels", env={"ARCHQUERY_TOOLS": str(TOOLS)})
    environment_with("from-wheel", *(HOME.root / "wheels").iterdir())


def tearDownModule():
    HOME.close()


class WithPython:
    def evaluate(self, expression):
        """The value, or the exception's class and message."""
        program = (
            "import archquery, json, pathlib\n"
            f"try: print(json.dumps({expression}))\n"
            "except archquery.Error as e: print(json.dumps(f'{type(e).__name__}: {e}'))"
        )
        return json.loads(self.expect(self.machine.execute(PYTHON, "-c", program)).stdout)

    def pytest(self, source, *options, python=PYTHON, before=(), env=None):
        write(self.machine.root / "test_it.py", f"import pytest\n{source}")
        command = (*before, python, "-m", "pytest", "-rA", "--strict-markers", "--junitxml=out.xml")
        self.result = self.machine.execute(*command, *options, "test_it.py", env=env)
        return outcomes_of(self.machine.root / "out.xml")


def marked(*marks, body="pass", name="it"):
    return "".join(f"@pytest.mark.{mark}\n" for mark in marks) + f"def test_{name}(): {body}\n"


class Installs(WithPython, Case):
    def test_the_wheel_is_for_any_python_and_glibc_2_17(self):
        (wheel,) = (HOME.root / "wheels").iterdir()
        self.assertRegex(wheel.name, r"^archquery-[\d.]+-py3-none-.*manylinux_2_17_x86_64")
        command = PYTHON.with_name("archquery")
        self.assertEqual(command.read_bytes()[:4], b"\x7fELF")
        self.expect(self.machine.execute(command, "arch", "h100"), 0, "nvidia_gpu_sm_90")

    def test_from_a_git_url(self):
        listed = ("git", "ls-files", "--cached", "--others", "--exclude-standard")
        for name in subprocess.check_output(listed, cwd=ROOT, text=True).splitlines():
            if (ROOT / name).is_file():
                shutil.copy(ROOT / name, write(HOME.root / "repository" / name, ""))
        author = "-c user.name=test -c user.email=test@example.invalid"
        succeed(
            "sh", "-c", f"cd repository && git init -q && git add . && git {author} commit -qm."
        )
        unoptimised = "--config-settings=cmake.build-type=Debug"
        python = environment_with("from-git", unoptimised, f"git+file://{HOME.root}/repository")
        self.machine.cuda(H100)
        source = EVERY_VERDICT.format(present="sm_90", absent="pvc")
        self.assertEqual(self.pytest(source, "-n2", python=python), self.pytest(source))
        self.assertIn("3 passed", self.result.stdout)
        self.expect(self.machine.execute(python.with_name("archquery"), "check", "h100"))

    def test_another_project_finds_the_cmake_package(self):
        for name, text in CONSUMER.items():
            write(HOME.root / "consumer" / name, text)
        # The build folder holds an archquery too, and CMake must not find that one.
        succeed(
            PYTHON, "-m", "pip", "install", *OFFLINE, "./consumer", env={"PATH": "/usr/bin:/bin"}
        )
        self.expect(HOME.execute(PYTHON.with_name("consumer")), 0, "-arch=sm_90 intel_gpu_pvc")
        prefix = self.evaluate("archquery.cmake_prefix()")
        need = f"{prefix}/lib/cmake/archquery/archqueryConfig.cmake"
        self.expect(self.machine.execute("test", "-f", need))


class Functions(WithPython, Case):
    def test_answers(self):
        self.machine.cuda(H100)
        sample = f"pathlib.Path('{SAMPLES}/nv-thin.a')"
        for expression, expected in {
            "architectures()": ["nvidia_gpu_sm_90"],
            "architectures(where='amd_gpu')": [],
            f"architectures(record='{EXAMPLES}/fleet/pvc-01.record')": ["intel_gpu_pvc"],
            "devices()[0]['arch']": "nvidia_gpu_sm_90",
            "check('h100 && fp64')": True,
            "check('h100', count=2)": False,
            "flags('nvcc')": "-arch=sm_90",
            "flags('torch', 'A100', 'sm_90', specific=True, ptx='all')": "8.0+PTX;9.0a+PTX",
            f"inspect({sample})[0]['targets'][0]['target']": "sm_80",
            f"fits({sample}).__bool__()": True,
            f"fits({sample}, arch='T4').__bool__()": False,
            f"fits({sample}, arch='T4').results[0]['verdict']": "none",
        }.items():
            self.assertEqual(self.evaluate(f"archquery.{expression}"), expected, expression)

    def test_a_failure_carries_its_reason(self):
        self.machine.cuda(H100)
        for expression, pattern in {
            "check('fp46')": "^InputError: .*did you mean 'fp64'",
            "check('--help')": "^InputError",
            "check('numa_node > 1')": "^CannotTell: .*numa_node",
            "flags('hipcc')": "(?s)^Error: .*no GPU for hipcc",
            "inspect('absent')": "^InputError: .*absent",
            f"devices(record='{MACHINES}')": "^InputError: .*folder",
        }.items():
            self.assertRegex(self.evaluate(f"archquery.{expression}"), pattern)

    def test_a_crashing_driver_raises_and_leaves_the_interpreter_alive(self):
        self.machine.cuda(H100, fault="crash", at="init")
        for expression in ("devices()", "architectures()", "check('sm_90')"):
            self.assertRegex(self.evaluate(f"archquery.{expression}"), "^DriverFault: .*cuda")

    def test_no_driver_enters_the_process(self):
        self.machine.cuda(H100)
        expression = "[archquery.check('cuda'), 'libcuda' in open('/proc/self/maps').read()]"
        self.assertEqual(self.evaluate(expression), [True, False])


class Plugin(WithPython, Case):
    def test_a_misspelt_word_or_marker_fails_at_collection(self):
        for mark, message in (
            ("gpu_requires('fp46')", "did you mean 'fp64'"),
            ("gpu_xfail('pvc', resaon='x')", "resaon"),
            ("gpu_requires()", "expression"),
            ("gpu_requires(90)", "as a string"),
        ):
            self.pytest(marked(mark), "--collect-only")
            self.assertIn(message, self.expect(self.result, 2).stdout)
        self.pytest(marked("gpu_requires('fp46')"), "-n2")
        self.assertRegex(self.result.stdout, "(?s)ERROR collecting.*did you mean 'fp64'")

    def test_the_drivers_start_once_for_a_thousand_tests_and_never_without_need(self):
        library = self.machine.cuda(H100, log=1)
        source = marked(name="plain") + "".join(
            marked(f"gpu_requires('sm_90 || memory >= {n % 50 + 1}GB')", name=n)
            for n in range(1000)
        )
        for options in (["--collect-only"], ["-k", "plain"]):
            self.pytest(source, *options)
            self.assertNotIn("archquery: ", self.expect(self.result).stdout)
        self.assertEqual(steps(library), [])
        self.pytest(source)
        self.assertIn(" 1001 passed ", self.expect(self.result).stdout[-200:])
        self.assertEqual([step for step, _ in steps(library)].count("init"), 1)
        self.assertRegex(self.result.stdout, r"collected.*\narchquery: nvidia_gpu_sm_90 \(")

    def test_a_hanging_driver_is_an_error_within_the_deadline(self):
        self.machine.cuda(H100, fault="hang", at="init")
        source = marked("gpu_requires('sm_90')") + marked("xfail", "gpu_requires('cuda')", name="x")
        started = time.monotonic()
        outcomes = self.pytest(source + marked(name="plain"), env={"ARCHQUERY_TIMEOUT": "1"})
        self.assertLess(time.monotonic() - started, 50)  # the default deadline is 60
        self.assertEqual(outcomes, {"it": "error", "x": "error", "plain": "passed"})
        self.assertRegex(self.result.stdout, "archquery: .*cuda")

    def test_a_failure_on_a_gpu_that_has_died_is_no_expected_one(self):
        twin = {**H100, "pci": "0000:2a:00.0", "uuid": "a3" * 16}
        script = f"{self.machine.cuda(H100, twin)}.conf"
        hides = "import os; os.environ['CUDA_VISIBLE_DEVICES'] = '-1'; 1/0"
        kills = f"import os; os.system('sed -i 3d {script}'); 1/0"
        source = marked("gpu_xfail('sm_90')", body=hides) + marked(
            "gpu_xfail('sm_90')", body=kills, name="kills"
        )
        self.assertEqual(self.pytest(source), {"it": "xfailed", "kills": "failure"})
        self.assertRegex(self.result.stdout, "disappeared: 0000:2a:00.0 nvidia_gpu_sm_90")

    def test_strictness(self):
        source = marked("gpu_requires('gpu')")
        self.assertEqual(self.pytest(source), {"it": "skipped"})
        self.assertEqual(self.pytest(source, env={"ARCHQUERY_STRICT": "1"}), {"it": "error"})
        self.assertIn("no usable GPU", self.result.stdout)

    def test_several_markers(self):
        self.machine.cuda(H100)
        source = (
            "pytestmark = pytest.mark.gpu_requires('pvc || cuda')\n"
            + marked("gpu_requires('sm_80')", name="both")
            + marked("gpu_requires('sm_90', count=2)", name="two")
            + marked("gpu_xfail('pvc', 'no')", "gpu_xfail('h100', 'yes')", body="1/0", name="xfail")
            + marked("gpu_xfail('h100')", "usefixtures('absent')", name="fixture")
        )
        expected = {"both": "skipped", "two": "skipped", "xfail": "xfailed", "fixture": "error"}
        self.assertEqual(self.pytest(source), expected)
        self.assertRegex(self.result.stdout, "XFAIL .*yes")

    def test_another_vendors_gpu_is_a_rival_only_for_an_expectation(self):
        self.machine.cuda(A100)
        self.machine.level_zero(PVC)
        source = marked("gpu_requires('sm_80')") + marked("gpu_xfail('pvc')", name="either")
        self.assertEqual(self.pytest(source), {"it": "passed", "either": "error"})

    def test_debians_older_python_and_pytest(self):
        need_file("/usr/lib/python3/dist-packages/pytest", "Debian's pytest")
        self.machine.cuda(H100)
        source = EVERY_VERDICT.format(present="sm_90", absent="pvc")
        (folder,) = PYTHON.parent.parent.glob("lib/python3.??/site-packages")
        outcomes = self.pytest(source, python="/usr/bin/python3", env={"PYTHONPATH": str(folder)})
        self.assertEqual(outcomes, OUTCOMES)


class UnderAmdsRuntime(WithPython, SimulatedCase):
    def setUp(self):
        super().setUp()
        self.machine.rocm("5.2")
        self.machine.amd_gpu("gfx90a")

    def test_every_verdict_also_under_xdist(self):
        source = EVERY_VERDICT.format(present="hip && MI210", absent="sm_90")
        for options in ([], ["-n2"]):
            self.assertEqual(self.pytest(source, *options), OUTCOMES)
            self.assertIn("a known fault", self.expect(self.result, 1).stdout)

    def test_gpus_that_give_different_verdicts_and_the_way_to_choose(self):
        self.machine.amd_gpu("gfx1030")
        source = marked("gpu_requires('gfx1030')") + marked("gpu_requires('hip')", name="any")
        self.assertEqual(self.pytest(source), {"it": "error", "any": "passed"})
        settings = self.result.stdout.split("start pytest with ")[1].splitlines()[0]
        as_told = ("sh", "-c", f'{settings} "$@"', "sh")
        self.assertEqual(self.pytest(source, before=as_told), {"it": "passed", "any": "passed"})
