"""--help and the man page."""

import re

from ..case import QuickCase
from ..help_pages import choices, examples_in, help_pages, options_in, section, words_in
from ..terminal import on_terminal
from ..workspace import BUILD, ROOT

# Every verb accepts these, and shows them only if they matter to it.
GENERAL_OPTIONS = {"--choices", "--sources", "--timeout", "--version"}
# The parser reads an option's value before it asks whether the verb takes the option.
VALID_VALUES = {
    "--count": "1",
    "--for": "nvcc",
    "--format": "json",
    "--label": "a=b",
    "--ptx": "all",
    "--select": "cuda:0",
    "--tool-version": "12.8",
}


class Help(QuickCase):
    def setUp(self):
        super().setUp()
        self.pages = help_pages(self.machine)
        self.overview = self.pages.pop("help")

    def test_the_overview_is_short_and_has_a_line_for_each_verb(self):
        self.assertLess(len(self.overview.splitlines()), 40)
        lines = section(self.overview, "Verbs").splitlines()
        self.assertEqual([line.split()[0] for line in lines], list(self.pages))
        self.assertIn("archquery VERB --help", self.overview)
        for arguments in ("--help", "-h", "help", "help --help", "--help anything"):
            self.expect(self.machine.run(*arguments.split()), 0, self.overview.rstrip())

    def test_each_verb_has_its_own_page_with_examples_first(self):
        self.assertGreaterEqual(len(self.pages), 10)
        for verb, page in self.pages.items():
            headings = re.findall(r"^([\w ]+):$", page, re.M)
            self.assertEqual(headings[:4], ["Examples", "Usage", "Options", "Exit status"])
            for example in examples_in(page):
                self.assertIn(f"archquery {verb}", example)
            for arguments in ((verb, "--help"), (verb.upper(), "-h"), ("--help", verb)):
                self.expect(self.machine.run(*arguments), 0, page.rstrip(), r"\A\Z")

    def test_a_page_has_exactly_the_options_that_its_verb_takes(self):
        every_option = set(choices(self.machine, "option"))
        for verb, page in self.pages.items():
            for option in every_option - GENERAL_OPTIONS:
                # --choices answers before the verb does, and after its options were checked.
                line = (verb, "--choices", "verb", option, VALID_VALUES.get(option, "pvc"))
                is_refused = "does not go with" in self.machine.run(*line).stderr
                self.assertEqual(is_refused, option not in options_in(page), line)
        shown = set().union(*map(options_in, [self.overview, *self.pages.values()]))
        self.assertEqual(shown, every_option)

    def test_an_option_is_worded_for_its_verb(self):
        verbs = ("arch", "fits", "check", "run", "doctor")
        wordings = {re.search(r"^  --strict +(.*)", self.pages[verb], re.M)[1] for verb in verbs}
        self.assertEqual(len(wordings), len(verbs))

    def test_the_choices_of_an_option_are_shown(self):
        for verb, kind in (("list", "format"), ("list", "source"), ("arch", "tool")):
            self.assertIn(", ".join(choices(self.machine, kind)), self.pages[verb])
        self.assertNotIn("slurm", self.pages["doctor"])

    def is_expression(self, text):
        return self.machine.run("check", "--syntax-only", text).returncode == 0

    def test_check_and_run_list_the_words_of_expressions(self):
        apis = set(filter(self.is_expression, choices(self.machine, "source")))
        systems = re.search(r'SYSTEMS "(.*)"', (ROOT / "src/query/words.c").read_text())[1]
        wanted = {*apis, *systems.split(), "cuda", "macos", "freebsd", "fp8", "known_ip_zero"}
        for verb in ("check", "run"):
            self.assertEqual(wanted - words_in(section(self.pages[verb], "Expressions")), set())

    def test_an_unknown_verb_after_help_gets_a_suggestion(self):
        self.expect(self.machine.run("help", "chek"), 2, "", "did you mean 'check'")

    def test_help_after_the_command_of_run_belongs_to_that_command(self):
        for start in (["run", "--"], ["run"]):
            self.expect(self.machine.run(*start, "printf", "[%s]", "--help"), 0, "[--help]")

    def test_a_usage_error_points_to_the_help_of_its_verb(self):
        for arguments, page in {
            "check --frm x": "check --help",
            "fits --arch": "fits --help",
            "list --for sycl": "list --help",
            "arch --for make": "arch --help",
            "doctor pvc": "doctor --help",
            "chek": "--help",
        }.items():
            self.expect(self.machine.run(*arguments.split()), 2, "", f"see `archquery {page}`\n$")

    def test_a_pipe_gets_neither_wrapping_nor_colour(self):
        page = self.machine.run("help", "check", env={"COLUMNS": "40", "TERM": "xterm"}).stdout
        self.assertEqual(page, self.pages["check"])
        self.assertNotIn("\033", page)

    def on_a_terminal(self, verb, columns):
        return on_terminal(self.machine, "help", verb, width=columns, env={"NO_COLOR": "1"})

    def test_a_narrow_terminal_wraps_all_but_the_commands(self):
        for verb, page in self.pages.items():
            shown = self.on_a_terminal(verb, 60)
            self.assertEqual(shown.split(), page.split())
            too_long = {line.strip() for line in shown.splitlines() if len(line) > 60}
            self.assertLessEqual(too_long, set(examples_in(page)))

    def test_the_library_has_no_help_text(self):
        self.assertIn(b"Show this help", (BUILD / "archquery").read_bytes())
        self.assertNotIn(b"Show this help", (BUILD / "libarchquery.a").read_bytes())
