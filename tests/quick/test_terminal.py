"""Colour, wrapping and progress: on a terminal, and nowhere else."""

import re
import shutil
import subprocess
import sys

from ..case import EXAMPLES, MACHINES, QuickCase
from ..terminal import COLOUR, on_terminal, shown
from ..workspace import ARCHQUERY, ROOT, write

SAMPLES = ROOT / "tests/data/binaries"
FLEET, EIGHT = EXAMPLES / "fleet", EXAMPLES / "h100-x8.record"
SICK = MACHINES / "gpu-fell-off-bus.record"
DOZEN = "sm_70,sm_75,sm_80,sm_86,sm_89,sm_90,sm_100,sm_120,gfx90a,gfx942,pvc,bmg_g21"
FOR_PEOPLE = (
    ("list", "--from", EIGHT),
    ("list", "--from", SICK),
    ("list", "--from", SICK, "--verbose"),
    ("list", "--from", FLEET),
    ("doctor", "--from", SICK),
    ("diff", FLEET / "pvc-03.record", FLEET / "pvc-01.record"),
    ("fits", "--built-for", "sm_80,gfx942", "--from", FLEET),
    ("fits", "--built-for", "sm_80", "--arch", DOZEN),
    ("lookup",),
    ("lookup", "sm_86"),
    ("run", "--requires", "memory >= 80GiB && sm_90", "--from", EIGHT, "--", "true"),
)


class OnTerminal(QuickCase):
    def received(self, *arguments, **options):
        return on_terminal(self.machine, *arguments, **options)

    def lines(self, *arguments, **options):
        return shown(self.received(*arguments, **options)).splitlines()

    def piped(self, *arguments, **options):
        result = self.machine.run(*arguments, **options)
        return result.stderr + result.stdout


class Colour(OnTerminal):
    def test_it_only_adds_to_what_a_pipe_gets(self):
        for arguments in FOR_PEOPLE:
            with self.subTest(arguments):
                received = self.received(*arguments, width=1000)
                self.assertRegex(received, COLOUR)
                self.assertEqual(COLOUR.sub("", received), self.piped(*arguments))

    def test_it_can_be_turned_off(self):
        for arguments in FOR_PEOPLE:
            for env in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
                self.assertNotIn("\x1b", self.received(*arguments, env=env))
        self.assertRegex(self.received("--from", EIGHT, env={"NO_COLOR": ""}), COLOUR)

    def test_a_file_gets_what_a_pipe_gets(self):
        self.assertEqual(self.received("doctor", "--from", SICK, "-o", "out", width=40), "")
        self.assertEqual(
            (self.machine.root / "out").read_text(), self.piped("doctor", "--from", SICK)
        )

    def test_machine_formats_are_the_same_on_a_terminal(self):
        names = ("json", "ids", "lit", "nfd", "slurm", "github", "prometheus", "ctest")
        for arguments in (
            *(("list", "--format", name, "--from", EIGHT) for name in names),
            ("arch", "--for", "sycl", "--from", FLEET),
            ("record", "--from", EIGHT),
        ):
            self.assertEqual(self.received(*arguments, width=20), self.piped(*arguments))
        failing = self.received("check", "pvc", "--from", FLEET, width=5, stderr=subprocess.DEVNULL)
        self.assertEqual(failing, "h100-01\nmi210-01\n")

    def test_a_name_cannot_steer_the_terminal(self):
        write(self.machine.root / "fleet/a\x1b]0;title\x07.record", SICK.read_text())
        shutil.copy(SAMPLES / "nv-two.so", self.machine.root / "b\x1b[2J.so")
        for verb in (["list"], ["doctor"], ["check", "pvc"], ["fits", "b\x1b[2J.so"]):
            received = COLOUR.sub("", self.received(*verb, "--from", "fleet"))
            self.assertIn("a?]0;title?", received)
            self.assertNotRegex(received, "[\x1b\x07]")


class Wrapping(OnTerminal):
    def test_lines_fit_and_words_stay_whole(self):
        for arguments in FOR_PEOPLE:
            words = set(self.piped(*arguments).split())
            for width in (10, 40, 80, 160):
                with self.subTest(arguments, width=width):
                    lines = self.lines(*arguments, width=width)
                    too_long = [line for line in lines if len(line) > width >= 40]
                    self.assertEqual([line for line in too_long if " " in line.strip()], [])
                    if arguments[0] != "fits":  # whose headings get shorter
                        new_words = set(" ".join(lines).split()) - words
                        self.assertEqual({word.rstrip(":") for word in new_words} - words, set())

    def test_columns_overrides_the_width_only_on_a_terminal(self):
        arguments = ("doctor", "--from", SICK)
        narrow = self.lines(*arguments, width=50)
        self.assertEqual(self.lines(*arguments, width=200, env={"COLUMNS": "50"}), narrow)
        for value in ("", "0", "-3", "wide"):
            self.assertEqual(self.lines(*arguments, width=50, env={"COLUMNS": value}), narrow)
        self.assertEqual(self.lines(*arguments, width=0), self.lines(*arguments, width=80))
        self.assertEqual(self.piped(*arguments, env={"COLUMNS": "50"}), self.piped(*arguments))

    def test_a_message_hangs_under_its_start_and_keeps_a_command_together(self):
        lines = self.lines(
            "list", "--from", FLEET, "--by", "rack", width=60, stdout=subprocess.DEVNULL
        )
        self.assertEqual(
            lines,
            [
                "archquery: no record has the label 'rack'; set it with",
                "           `archquery record --label`",
            ],
        )

    def test_a_products_name_stays_on_one_line(self):
        (architecture,) = self.machine.json("lookup", "sm_86")["architectures"]
        names = re.split(r"[,:]\s+|\n", "\n".join(self.lines("lookup", "sm_86", width=50)))
        self.assertLessEqual(set(architecture["products"]), set(names))

    def test_columns_are_aligned_by_characters(self):
        write(self.machine.root / "record", EIGHT.read_text().replace("HBM3", "ÄÖÜß"))
        heading, row = self.lines("--from", "record")
        self.assertIn("ÄÖÜß", row)
        self.assertEqual(row.index("nvidia_gpu_sm_90"), heading.index("architecture"))

    def test_a_narrow_table_drops_free_memory_then_wraps_and_then_becomes_blocks(self):
        self.assertIn("12.0-79.1 GiB", self.lines("--from", EIGHT, width=160)[1])
        self.assertEqual(len(self.lines("--from", EIGHT, width=80)), 2)
        self.assertEqual(self.lines("--from", EIGHT, width=64)[2].strip(), "80GB HBM3")
        self.assertIn("  architecture: nvidia_gpu_sm_90", self.lines("--from", EIGHT, width=40))

    def test_the_mark_of_a_syntax_error_stays_under_it(self):
        *_, excerpt, mark = self.lines("check", "pvc || " * 20 + "xe22" + " || pvc" * 20, width=40)
        self.assertLessEqual(len(excerpt), 40)
        self.assertEqual(excerpt.index("xe22"), mark.index("^"))

    def test_a_matrix_with_long_paths_and_a_dozen_architectures_fits_in_80_columns(self):
        deep = "site-packages/" + "a-folder-with-a-long-name/" * 2 + "libdeep.so"
        for sample, path in (
            ("nv-mixed.so", deep),
            ("amd-mixed.so", "amd.so"),
            ("sycl-pvc.exe", "sycl"),
        ):
            shutil.copy(SAMPLES / sample, write(self.machine.root / "build" / path, ""))
        lines = self.lines("fits", "build", "--arch", DOZEN)
        self.assertEqual([line for line in lines if len(line) > 80 and " " in line], [])
        self.assertIn(f"[1] {deep}", lines)
        verdicts = {}
        for heading, row in re.findall(
            r"^ +(.*)\n(?:\w.*\n)*\[1\] \S*libdeep.so +(.*)", "\n".join(lines), re.M
        ):
            verdicts.update(zip(heading.split(), row.split()))
        results = self.machine.json("fits", f"build/{deep}", "--arch", DOZEN)["results"]
        judged = {result["arch"].split("_gpu_")[1]: result["verdict"] for result in results}
        self.assertEqual(verdicts, dict.fromkeys(DOZEN.split(","), "-") | judged)


class Progress(OnTerminal):
    def setUp(self):
        super().setUp()
        source = ROOT / "tests/c/fast_clock.c"
        self.expect(self.machine.execute("cc", "-shared", "-fPIC", source, "-o", "clock.so"))
        self.slowly = {
            "LD_PRELOAD": str(self.machine.root / "clock.so"),
            "ASAN_OPTIONS": self.machine.env["ASAN_OPTIONS"] + ":verify_asan_link_order=0",
        }
        for number in range(6):
            shutil.copy(SAMPLES / "nv-two.so", write(self.machine.root / f"lib/{number}.so", ""))

    def test_slow_work_shows_it_and_leaves_no_trace(self):
        for arguments, status in (
            (("list", "--from", FLEET), "reading records: 3 of 5"),
            (("doctor", "--from", FLEET), "reading records: 3 of 5"),
            (("arch", "--from", FLEET), "reading records: 3 of 5"),
            (("check", "sm_90", "--from", FLEET), "reading records: 3 of 5"),
            (("diff", FLEET, FLEET), "reading records: 3 of 10"),
            (("inspect", "lib"), "reading files: 3 so far"),
            (("fits", "lib", "--from", FLEET), "reading files: 3 so far"),
        ):
            with self.subTest(arguments):
                received = self.received(*arguments, env=self.slowly)
                self.assertEqual(re.search("\rarchquery: ([^\r]*)", received)[1], status)
                self.assertEqual(shown(received), shown(self.received(*arguments)))
                self.assertEqual(self.piped(*arguments, env=self.slowly), self.piped(*arguments))

    def test_work_of_under_a_second_shows_none(self):
        self.assertNotIn("\r", self.received("inspect", "lib/0.so", "lib/1.so", env=self.slowly))

    def test_it_is_not_mixed_into_a_machine_format(self):
        for name in ("json", "slurm"):
            arguments = ("list", "--format", name, "--from", FLEET)
            self.assertNotIn("\r", self.received(*arguments, env=self.slowly))
            self.assertIn("3 of 5", self.received(*arguments, "-o", "out", env=self.slowly))


class Picture(QuickCase):
    def test_the_committed_picture_is_what_the_script_makes(self):
        script = ROOT / "docs/make-picture.py"
        self.expect(self.machine.execute(sys.executable, script, ARCHQUERY, "made.svg"))
        self.assertEqual(
            (self.machine.root / "made.svg").read_text(),
            (ROOT / "docs/terminal.svg").read_text(),
            "run docs/make-picture.py",
        )
