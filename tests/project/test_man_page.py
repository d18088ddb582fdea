"""docs/archquery.1, as man shows it."""

import re

from ..case import QuickCase
from ..help_pages import choices, examples_in, help_pages, words_in
from ..workspace import ROOT


class ManPage(QuickCase):
    def rendered(self, width):
        command = ("man", "--warnings=w", "-l", ROOT / "docs/archquery.1")
        result = self.machine.execute(*command, env={"MANWIDTH": str(width)})
        return self.expect(result, error=r"\A\Z").stdout

    def test_it_renders_without_warnings_and_has_every_choice(self):
        words = words_in(self.rendered(80))
        for kind in ("verb", "option", "format", "source", "tool", "list"):
            self.assertEqual(set(choices(self.machine, kind)) - words, set())

    def test_its_examples_can_be_copied(self):
        page = self.rendered(200)
        for help_page in help_pages(self.machine).values():
            for example in examples_in(help_page):
                self.assertIn(example, page)

    def test_it_has_every_variable_that_the_command_reads(self):
        code = "".join(path.read_text() for path in (ROOT / "src/cli").rglob("*.c"))
        read = set(re.findall(r'"(ARCHQUERY_[A-Z_]+)"', code))
        self.assertIn("ARCHQUERY_TIMEOUT", read)
        wanted = read | {"NO_COLOR", "CUDA_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL"}
        self.assertEqual(wanted - words_in(self.rendered(80).partition("ENVIRONMENT")[2]), set())
