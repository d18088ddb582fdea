"""Runs every example in the README and the docs, but those that say what they need."""

import re
import shutil

from ..binaries import SAMPLES
from ..case import BMG, EXAMPLES, GIB
from ..markers import package_around_build
from ..workspace import BUILD, ROOT, write
from .consumer import ConsumerCase, copy_sources

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^(<!-- needs: .* -->\n)?```(\w*)\n([\s\S]*?)^```$", re.M)


class Docs(ConsumerCase):
    def check_console(self, text):
        """`...` stands for any text, and a last line `[exit N]` for the status."""
        shutil.copytree(EXAMPLES, self.machine.root, dirs_exist_ok=True)
        shutil.copytree(SAMPLES, self.machine.root, dirs_exist_ok=True)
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
            result = self.expect(
                self.machine.execute("sh", "-c", f"exec 2>&1; {command}", env=scratch, input=""),
                int(status or 0),
            )
            pattern = r"[\s\S]*".join(map(re.escape, shown.split("...")))
            self.assertRegex(result.stdout, rf"\A{pattern}\Z")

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

    def check_python(self, text):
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
        blocks = [
            (page.name, kind, text)
            for page in PAGES
            for needs, kind, text in BLOCK.findall(page.read_text())
            if not needs
        ]
        self.assertGreater(len(blocks), 15)
        for page, kind, text in blocks:
            with self.subTest(page=page, start=text[:60]):
                self.machine = self.new_machine()
                card = {**BMG, "total": 12 * GIB, "free": GIB}
                self.machine.level_zero(card)
                self.machine.opencl(card)
                getattr(self, f"check_{kind}")(text)

    def test_links(self):
        for page in PAGES:
            for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                text = (page.parent / file if file else page).read_text()
                headings = [
                    title.lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)
                ]
                self.assertIn(anchor, ["", *headings], f"{page.name}: {file}")

    def test_example_records_say_where_they_came_from(self):
        for record in EXAMPLES.glob("fleet/*"):
            self.assertRegex(record.read_text(), r"\A.*\n# (Recorded|Invented)")
