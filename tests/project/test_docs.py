"""Runs every example in the README and the docs, but those that say what they need."""

import json
import re
import shutil

from ..binaries import SAMPLES
from ..case import BMG, EXAMPLES, GIB, steps
from ..markers import package_around_build
from ..needs import need_file
from ..workspace import BUILD, ROOT, write
from .consumer import ConsumerCase, copy_sources

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^(<!-- needs: .* -->\n)?```(\w*)\n([\s\S]*?)^```$", re.M)
LIT = "/usr/lib/llvm-14/build/utils/lit/lit.py"
LIT_CONFIG = """import os, lit.formats
config.name, config.suffixes, config.test_format = "suite", [".test"], lit.formats.ShTest()
config.environment = dict(os.environ)
"""
FOLDER = re.compile(r"\bruns?\s+in\s+`((?:docs|tests)/[\w/]+)`")


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def folder_of(page):
    """Where the page tells its reader to run the examples. The default is the checkout's root."""
    named = FOLDER.search(page.read_text())
    return named[1] if named else "."


class Docs(ConsumerCase):
    card = {**BMG, "total": 12 * GIB, "free": GIB}

    def check_console(self, text):
        """`...` stands for any text, and a last line `[exit N]` for the status."""
        for folder in (EXAMPLES, SAMPLES, ROOT / "tests/data/machines"):
            shutil.copytree(folder, self.machine.root / folder.relative_to(ROOT))
        (self.machine.root / "build").mkdir()
        (self.machine.root / "build/archquery").symlink_to(BUILD / "archquery")
        scratch = {
            "ANSIBLE_HOME": "ansible",
            "ANSIBLE_REMOTE_TMP": str(self.machine.root / "ansible"),
            "ANSIBLE_PYTHON_INTERPRETER": "/usr/bin/python3",
            "USER": "user",
        }
        for step in re.split(r"^\$ ", text, flags=re.M)[1:]:
            command, shown, status = re.fullmatch(
                r"(.*)\n([\s\S]*?)(?:\[exit (\d+)\]\n)?", step
            ).groups()
            script = f"exec 2>&1; cd {self.folder}; {command}"
            result = self.expect(
                self.machine.execute("sh", "-c", script, env=scratch, input=""),
                int(status or 0),
            )
            pattern = r"[\s\S]*".join(map(re.escape, shown.split("...")))
            self.assertRegex(result.stdout, rf"\A{pattern}\Z")

    def check_sh(self, text):
        """The installation. `sudo` sends it to a private folder, and no optimiser slows it."""
        source = copy_sources(self.machine.root / "source")
        script = f'sudo() {{ DESTDIR=$PWD/root "$@"; }}; cd {source}; {text}'
        self.expect(self.machine.execute("sh", "-ec", script, env={"CMAKE_BUILD_TYPE": "None"}))
        installed = source / "root/usr/local/bin/archquery"
        self.expect(self.machine.execute(installed, "arch"), 0, "intel_gpu_bmg_g21")

    def check_c(self, text):
        source = write(self.machine.root / "example.c", text)
        compiler = [
            "cc",
            "-std=c11",
            "-Wall",
            "-Werror",
            "-DCL_TARGET_OPENCL_VERSION=300",
            f"-I{ROOT}/include",
            source,
        ]
        if "int main" not in text:
            self.expect(self.machine.execute(*compiler, "-c"))
            return
        self.expect(self.machine.execute(*compiler, BUILD / "libarchquery.a", "-lOpenCL"))
        self.assertRegex(
            self.expect(self.machine.execute("./a.out")).stdout, "Xe2|intel_gpu_bmg_g21"
        )

    def expect_one_scan(self, *command):
        library = self.machine.fake("level_zero", "libze_fake0.so", [self.card], {"log": 1})
        scratch = self.machine.root / "scratch"
        scratch.mkdir()
        self.expect(self.machine.execute(*command, env={"TMPDIR": str(scratch)}))
        self.assertEqual(len({process for _, process in steps(library)}), 1)
        self.assertEqual(list(scratch.glob("**/*.record")), [])

    def check_bash(self, text):
        for test in re.findall(r"\./(test_\w+)", text):
            (self.machine.root / test).symlink_to("/bin/true")
        self.expect_one_scan("bash", "-ec", text)

    def check_lit_configuration(self, text):
        write(self.machine.root / "suite/lit.cfg.py", LIT_CONFIG + text)
        lit = ("/usr/bin/python3", need_file(LIT, "lit"), "-j2", "suite")
        if "available_features" in text:
            write(self.machine.root / "suite/a.test", "REQUIRES: aspect-fp64\nRUN: true")
            self.assertRegex(self.expect(self.machine.execute(*lit)).stdout, "PASS: suite")
            return
        for name in "abcd":
            write(self.machine.root / f"suite/{name}.test", "RUN: archquery check bmg")
        self.expect_one_scan(*lit)

    def check_python(self, text):
        if re.search(r"^config\.", text, re.M):
            self.check_lit_configuration(text)
            return
        env = {"PYTHONPATH": str(package_around_build(self.machine.root))}
        example = write(self.machine.root / "example.py", text)
        runner = ["-m", "pytest", "-p", "archquery.pytest_plugin"] if "pytest" in text else []
        self.expect(self.machine.execute("/usr/bin/python3", *runner, example, env=env))

    def check_cmake(self, text):
        write(self.machine.root / "project/main.cpp", "int main() {}")
        self.expect(self.configure(text, languages="CXX", find=""))
        if "archquery_add_test" in text:
            self.expect(self.machine.execute("cmake", "--build", "build"))
            self.assertNotIn(
                "Skipped", self.expect(self.machine.execute("ctest", "--test-dir", "build")).stdout
            )

    def check_yaml(self, text):
        """The steps of a GitHub workflow, on a runner that the fleet's one record describes."""
        (self.machine.root / "fleet").mkdir()
        self.machine.record("fleet/runner.record")
        write(self.machine.root / "CMakeLists.txt", "project(p NONE)\nenable_testing()")
        outputs = write(self.machine.root / "outputs", "")
        commands = re.findall(r"^[ -]+run: (.*)", text, re.M)
        self.assertGreater(len(commands), 1)
        for command in commands:
            if "matrix.arch" in command:
                (job,) = json.loads(outputs.read_text().removeprefix("matrix="))["include"]
                command = command.replace("${{ matrix.arch }}", job["arch"])
            env = {"RUNNER_NAME": "runner", "GITHUB_OUTPUT": str(outputs)}
            self.expect(self.machine.execute("sh", "-ec", command, env=env))

    def check_record(self, text):
        self.expect(self.machine.run("arch", "--from", "-", input=text), 0, "intel_gpu_bmg_g21")

    def check_row(self, text):
        source = copy_sources(self.machine.root / "source")
        write(source / "tables/intel.yaml", (source / "tables/intel.yaml").read_text() + text)
        self.expect(
            self.machine.execute(source / "docs/quickstart", "arch", "8086:ffe1"),
            0,
            "intel_gpu_example",
        )

    def test_examples(self):
        # An example that several pages show is run once.
        blocks = {
            (kind, text, folder_of(page) if kind == "console" else "."): page.name
            for page in PAGES
            for needs, kind, text in BLOCK.findall(page.read_text())
            if not needs
        }
        self.assertGreater(len(blocks), 15)
        for (kind, text, folder), page in blocks.items():
            with self.subTest(page=page, start=text[:60]):
                self.folder = folder
                self.machine = self.new_machine()
                self.machine.level_zero(self.card)
                self.machine.opencl(self.card)
                getattr(self, f"check_{kind}")(text)

    def test_links(self):
        for page in PAGES:
            for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{file}#{anchor}"):
                    self.assertIn(anchor, ["", *anchors_of(page.parent / file if file else page)])

    def test_the_readme_lists_every_page(self):
        readme = (ROOT / "README.md").read_text()
        for page in ROOT.glob("docs/**/*.md"):
            self.assertIn(f"]({page.relative_to(ROOT)})", readme)

    def test_example_records_say_where_they_came_from(self):
        for record in EXAMPLES.glob("fleet/*"):
            self.assertRegex(record.read_text(), r"\A.*\n# (Recorded|Invented)")
