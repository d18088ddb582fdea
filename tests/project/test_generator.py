"""The tables, their generator, and the build's guard against stale output."""

import importlib.util
import re
import sys

from ..case import QuickCase
from ..needs import lack
from ..workspace import ROOT, write
from .consumer import copy_sources

NEW_ROW = """
  - name: intel_gpu_new
    id: 0x10fff
    title: A "new" part
    code: 40.10.0
    aliases: [Next-One]
    pci: [{ids: [fffe]}]
    source: invented
"""


class Generator(QuickCase):
    def setUp(self):
        super().setUp()
        if not importlib.util.find_spec("yaml"):
            raise lack("PyYAML")
        self.source = copy_sources(self.machine.root / "source")
        self.intel = self.source / "tables/intel.yaml"
        self.command = self.source / "tables/command.yaml"

    def python(self, *arguments):
        return self.machine.execute(
            "env", "-C", self.source, sys.executable, "-B", "-m", *arguments
        )

    def test_the_committed_output_is_fresh(self):
        self.expect(self.python("gen", "--out", "out"))
        outputs = [path for path in (self.source / "out").rglob("*") if path.is_file()]
        self.assertGreaterEqual(len(outputs), 7)
        for path in outputs:
            committed = ROOT / path.relative_to(self.source / "out")
            self.assertEqual(committed.read_text(), path.read_text(), "run: python3 -m gen")

    def test_a_new_row_works_after_a_rebuild_and_a_bad_one_stops_it(self):
        def build():
            return self.machine.execute(
                "cmake", "--build", "build", "--target", "archquery_cli", "-j2"
            )

        self.expect(
            self.machine.execute(
                "cmake", "-S", self.source, "-B", "build", "-DCMAKE_BUILD_TYPE=None"
            )
        )
        self.expect(build())
        good = self.intel.read_text() + NEW_ROW
        self.intel.write_text(good)
        self.command.write_text(self.command.read_text().replace("Show this help", "New words"))
        self.expect(build())
        self.assertIn("New words", self.machine.execute("build/archquery", "--help").stdout)
        self.assertNotIn(b"New words", (self.machine.root / "build/libarchquery.a").read_bytes())
        self.expect(
            self.machine.execute("build/archquery", "arch", "40.10.3", "next_one", "8086:fffe"),
            0,
            "intel_gpu_new",
        )
        self.intel.write_text(good.replace("40.10.0", "12.60.9"))
        for _ in range(2):
            self.expect(build(), 2, error=r"intel.yaml:\d+: duplicate code 12.60.9")

    def expect_faults(self, table, *faults):
        good = table.read_text()
        for old, new, cause in faults:
            table.write_text(good.replace(old, new))
            line = good[: good.index(old)].count("\n") + 1
            self.expect(self.python("gen"), 1, error=f"{table.name}:{line}: .*{re.escape(cause)}")

    def test_faults_in_the_table_of_the_command(self):
        self.expect_faults(
            self.command,
            ("dry-run: usual", "wet-run: usual", "unknown option 'wet-run'"),
            ("letter: v", "letter: h", "duplicate option h"),
            ("name: doctor", "name: check", "duplicate verb check"),
            ("name: all\n    sets: all", "name: all", "either `sets` or `parser`"),
            (
                "- name: xfail",
                "- {name: new, sets: all, says: x}\n  - name: xfail",
                "no verb takes",
            ),
            ("kind: word, list: tool", "kind: word", "need `list` or `words`"),
            ('"{features}"', '"{feathers}"', "unknown placeholder {feathers}"),
            ("verbs: [arch]", "verbs: [arc]", "not one of"),
            ("99: usual}", "98: usual}", "no usual wording"),
        )

    def test_faults_give_file_line_and_cause(self):
        good = self.intel.read_text()
        self.expect_faults(
            self.intel,
            ("code: 12.61.7", "code: 12.60.9", "duplicate code"),
            ("title: DG1", "titel: DG1", "unknown key 'titel'"),
            ("id: 0x10017", "id: 0x10fff", "renumbered id: intel_gpu_pvc was released as 0x10017"),
            ("ids: [0bd4]", "ids: [0bd5]", "duplicate PCI id"),
            ("aliases: [tgl]", "aliases: [skl]", "duplicate name"),
            ("code: 12.10.0", "code: 12.10", "not of the form N.N.N"),
            ("traits: [any_pci_class]", "traits: [shiny]", "not one of"),
            ("title: DG1", "title: DG1: x", "not allowed"),
        )
        self.intel.write_text(good[: good.index("  - name: intel_gpu_cri")])
        self.expect(self.python("gen"), 1, error="must keep its row: intel_gpu_cri")

    def test_a_table_saved_on_windows_reads_the_same(self):
        self.intel.write_bytes(b"\xef\xbb\xbf" + self.intel.read_bytes().replace(b"\n", b" \r\n"))
        self.expect(self.python("gen"))
        generated = "src/catalog/generated/architectures.c"
        self.assertEqual((self.source / generated).read_text(), (ROOT / generated).read_text())

    def test_upstream_lists_are_compared(self):
        platforms = write(
            self.machine.root / "platforms.h",
            "  PVC_XT_C0 = 0x030f0007,\r\n  BMG_X = 0x05004009,\r\n  NEXT = 0x0a000000,\r\n",
        )
        pci = write(
            self.machine.root / "pci.ids",
            "10de  NVIDIA\n\t2330  GH100 [H100]\n# note\n\t3fff  GR999 [New]\n\t\t10de 0001  Board\n\t3ffe  GR999 Audio\n8086  Intel\n",
        )
        expected = "new stepping of intel_gpu_bmg_g21: 20.1.9 BMG_X\nnew architecture: 40.0.0 NEXT\nnew PCI id: 10de:3fff GR999 [New]"
        self.expect(
            self.python("gen.upstream", "--platforms", platforms, "--pci-ids", pci), 1, expected
        )
        self.expect(self.python("gen.upstream", "--platforms", pci), 2, "", "platforms.h")
