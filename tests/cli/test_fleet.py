"""Folders of records: summaries, drift, and the formats of schedulers and monitors."""

import json
import re
import shutil

from ..case import BMG, GIB, H100, PVC, Case
from ..machine import Machine
from ..workspace import write


def record_of(*cards, label="pool=ci", **settings):
    with Machine() as machine:
        machine.level_zero(*cards, **settings)
        return machine.run("record", "--label", label).stdout


class Fleet(Case):
    def fleet(self, folder, **records):
        for name, text in records.items():
            write(self.machine.root / folder / f"{name}.record", text)
        return folder


class Summary(Fleet):
    def setUp(self):
        super().setUp()
        usual, arc = record_of(PVC), record_of(BMG, label="pool=desk")
        self.fleet(
            "fleet",
            a=usual,
            b=usual,
            c=usual,
            old=record_of(PVC, build=24595),
            lost=record_of(),
            d=arc,
            e=arc,
        )

    def test_it_names_the_outliers(self):
        text = self.expect(self.machine.run("list", "--from", "fleet")).stdout
        self.assertRegex(
            text, r"7 machines, 6 GPUs[\s\S]* 3 +3 +intel_gpu_pvc +Max 1550 +level_zero 1.3.32567"
        )
        self.assertEqual(
            re.findall(r"^  (\w+):", text.split("Outliers:")[1], re.M), ["lost", "old"]
        )

    def test_json_has_every_machine_and_groups_by_label(self):
        report = self.machine.json("--from", "fleet", "--by", "Pool")
        self.assertEqual(
            [machine["name"] for machine in report["machines"]],
            ["a", "b", "c", "d", "e", "lost", "old"],
        )
        self.assertEqual(
            [(row["group"], row["machines"]) for row in report["summary"]],
            [("ci", 1), ("ci", 3), ("desk", 2)],
        )

    def test_arch_builds_for_all_and_check_names_those_that_fail(self):
        self.expect(
            self.machine.run("arch", "--from", "fleet", "--for", "ocloc"), 0, "-device pvc,bmg-g21"
        )
        self.expect(self.machine.run("check", "driver >= 26032", "--from", "fleet"), 1, "lost\nold")
        self.assertIn(
            "lost: problem: machine: no hardware",
            self.machine.run("doctor", "--from", "fleet").stdout,
        )

    def test_one_bad_file_is_reported_and_the_others_are_used(self):
        self.fleet("fleet", broken="archquery-record 1\n")
        write(self.machine.root / "fleet/.draft", "")
        for verb, shown in (
            ("list", "7 machines"),
            ("list --json", '"complete": false\n}'),
            ("arch", "intel_gpu_pvc"),
        ):
            result = self.expect(
                self.machine.run(*verb.split(), "--from", "fleet"),
                2,
                error=r"\Aarchquery: fleet/broken.record: .*truncated.*\n\Z",
            )
            self.assertIn(shown, result.stdout)


class Drift(Fleet):
    def kinds(self, old, new):
        result = self.machine.run(
            "diff",
            "--json",
            write(self.machine.root / "old", old),
            write(self.machine.root / "new", new),
        )
        kinds = [change["kind"] for change in json.loads(result.stdout)["changes"]]
        self.expect(result, 1 if kinds else 0)
        self.assertEqual(
            len(self.machine.run("diff", "old", "new").stdout.splitlines()), len(kinds)
        )
        return kinds

    def test_what_is_not_drift(self):
        card = {**PVC, "total": GIB, "free": 1}
        self.assertEqual(
            self.kinds(
                record_of(card, BMG), record_of({**BMG, "name": "renamed"}, {**card, "free": 2})
            ),
            [],
        )

    def test_cards_of_two_sizes_under_one_id_may_change_places(self):
        def cards(*places):
            return [{**PVC, "pci": f"0000:{bus}:00.0", "total": size * GIB} for bus, size in places]

        old, new = cards(("07", 80), ("08", 40)), cards(("03", 40), ("04", 80))
        self.assertEqual(self.kinds(record_of(*old), record_of(*new)), [])

    def test_what_is(self):
        before = record_of(PVC, BMG)
        self.assertEqual(
            self.kinds(before, record_of(PVC, BMG, build=33578)), ["driver_changed"] * 2
        )
        self.assertEqual(self.kinds(before, record_of(PVC)), ["gpu_lost"])
        self.assertEqual(
            self.kinds(record_of(PVC), record_of({**BMG, "pci": PVC["pci"]})),
            ["gpu_lost", "gpu_added"],
        )
        self.assertIn(
            "source_changed", self.kinds(before, record_of(PVC, fault="crash", at="init"))
        )

    def test_a_newly_unusable_gpu(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        self.assertEqual(
            self.kinds(
                self.machine.run("record").stdout,
                self.machine.run("record", env={"CUDA_VISIBLE_DEVICES": ""}).stdout,
            ),
            ["gpu_unusable"],
        )

    def test_folders(self):
        def on(host, text):
            return re.sub("host .*", f"host {host}", text)

        usual = record_of(PVC)
        self.fleet("old", a=usual, b=usual, gone=on("gone", usual), monday=on("x", usual))
        self.fleet("new", a=usual, b=record_of(), fresh=on("fresh", usual), tuesday=on("x", usual))
        expected = "b: gpu lost: 0000:03:00.0 intel_gpu_pvc: Max 1550\nfresh: machine added\ngone: machine missing"
        self.expect(self.machine.run("diff", "old", "new"), 1, expected)
        self.fleet("new", a="")
        self.expect(self.machine.run("diff", "old", "new"), 2, expected, "new/a.record")


class Formats(Case):
    def setUp(self):
        super().setUp()
        self.machine.level_zero({**PVC, "total": GIB, "free": 5}, {**PVC, "pci": "0000:83:00.0"})
        self.machine.opencl({"vendor": 0x1002, "name": "gfx90a"}, version="3649.0 (HSA1.1,LC)")

    def test_nfd_labels_follow_kubernetes_grammar(self):
        word = r"[A-Za-z0-9]([A-Za-z0-9._-]{0,61}[A-Za-z0-9])?"
        lines = self.machine.run("list", "--format", "nfd").stdout.splitlines()
        for line in lines:
            self.assertRegex(line, rf"^feature\.node\.kubernetes\.io/{word}={word}$")
        self.assertIn("feature.node.kubernetes.io/archquery.intel_gpu_pvc.count=2", lines)

    def test_slurm_gets_a_node_line(self):
        self.assertRegex(
            self.machine.run("list", "--format", "slurm").stdout,
            r"^NodeName=[\w-]+ Gres=gpu:3 Features=amd_gpu_gfx90a,intel_gpu_pvc\n$",
        )

    def test_node_exporter_serves_the_text_file(self):
        self.expect(self.machine.run("list", "--format", "prometheus", "-o", "archquery.prom"))
        self.expect(self.machine.execute("sh", "-c", "promtool check metrics <archquery.prom"))
        # The server and its client share the machine's private network namespace.
        script = """prometheus-node-exporter --web.listen-address=127.0.0.1:9100 --collector.disable-defaults \\
            --collector.textfile --collector.textfile.directory=. 2>/dev/null &
        curl -s --retry 20 --retry-connrefused --retry-delay 1 http://127.0.0.1:9100/metrics; kill $!"""
        served = self.machine.execute("sh", "-c", script).stdout
        self.assertIn("node_textfile_scrape_error 0", served)
        self.assertIn(
            'archquery_device_memory_free_bytes{arch="intel_gpu_pvc",device="0000:03:00.0"} 5\n',
            served,
        )
        self.assertEqual(served.count("\narchquery_device_memory_free_bytes"), 1)

    def test_lit_runs_a_suite_gated_by_the_features(self):
        config = """import lit.formats, subprocess
config.name, config.suffixes, config.test_format = "gated", [".test"], lit.formats.ShTest(True)
config.available_features |= set(subprocess.check_output("archquery list --format lit --where pvc", shell=True, text=True).split())"""
        write(self.machine.root / "suite/lit.cfg.py", config)
        write(
            self.machine.root / "suite/runs.test",
            "REQUIRES: arch-intel_gpu_pvc, aspect-fp64, sg-32, level_zero\nRUN: true\n",
        )
        write(
            self.machine.root / "suite/gated.test",
            "REQUIRES: sg-8 || arch-amd_gpu_gfx90a\nRUN: false\n",
        )
        write(self.machine.root / "suite/fails.test", "XFAIL: arch-intel_gpu_pvc\nRUN: false\n")
        lit = shutil.which("lit.py", path="/usr/lib/llvm-14/build/utils/lit")
        output = self.expect(
            self.machine.execute("/usr/bin/python3", lit, "-v", "-j1", "suite")
        ).stdout
        self.assertCountEqual(
            re.findall(r"^(\w+): gated :: (\w+)", output, re.M),
            [("PASS", "runs"), ("UNSUPPORTED", "gated"), ("XFAIL", "fails")],
        )
