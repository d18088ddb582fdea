"""The command line itself: lookup and options."""

from ..case import QuickCase


class Lookup(QuickCase):
    def test_the_first_word_is_the_canonical_name(self):
        for key in (
            "PVC",
            "xe-pvc",
            "12.60.7",
            "12.60.63",
            "0x030f0007",
            "8086:0BD5",
            "0x8086:0x0bd5",
            "[8086:0bd5]",
            " pvc\r",
        ):
            self.assertEqual(
                self.expect(self.machine.run("lookup", key)).stdout.split()[0], "intel_gpu_pvc"
            )
        self.assertEqual(len(self.machine.run("lookup", "xe2").stdout.splitlines()), 3)
        self.assertGreater(len(self.machine.json("lookup")["architectures"]), 100)

    def test_commas_separate_keys_as_they_do_for_arch(self):
        found = self.machine.json("lookup", "pvc,sm_90")["architectures"]
        self.assertEqual([row["arch"] for row in found], ["intel_gpu_pvc", "nvidia_gpu_sm_90"])

    def test_what_it_cannot_name(self):
        for key, (status, message) in {
            "40.1.0": (1, "intel_gpu_40_1_0"),
            "0x000c0801": (1, "old encoding"),
            "8086:ffff": (1, "not in the tables"),
            "8086:7d1d": (1, "NPU"),
            "8086:b090": (77, "probably intel_gpu_ptl_u"),
            "bmg_g12": (2, "did you mean 'bmg_g21'"),
        }.items():
            self.expect(self.machine.run("lookup", key), status, "", message)


class ArchAsJson(QuickCase):
    def test_a_script_can_tell_how_the_question_ended(self):
        for arguments, status, flags in (
            ("sm_90 --for nvcc", "ok", "-arch=sm_90"),
            ("sm_90 sm_80 --for kokkos", "ambiguous", None),
            ("pvc --for nvcc", "none", None),
        ):
            self.expect_fields(
                self.machine.json("arch", *arguments.split()), status=status, flags=flags
            )


class Options(QuickCase):
    def test_version(self):
        self.assertRegex(self.machine.run("--version").stdout, r"^archquery \d+\.\d+\.\d+\n$")

    def test_bad_usage_names_the_cause(self):
        for arguments, message in {
            "lsit": "did you mean 'list'",
            "--fromat json": "did you mean '--format'",
            "--format": "needs a value",
            "--format xml": "choices are: text",
            "--sources cuda,metal": "unknown source 'metal'",
            "--form json": "bad option '--form'",
            "--timeout 0": "above 0",
            "--timeout nan": "above 0",
            "check pvc --count 1x": "whole number",
            "check pvc --count 0": "whole number",
            "check pvc xe2": "quote it",
            "list --for sycl": "does not go with 'list'",
            "arch --format lit": "only 'list' has formats",
            "list pvc": "no arguments",
            "--where pvc --where xe2": "given twice",
            "record --label rack": "KEY=VALUE",
            "run": "needs a command",
            "diff a": "two records",
        }.items():
            self.expect(self.machine.run(*arguments.split()), 2, "", message)

    def test_a_space_inside_a_number_is_refused(self):
        for command in (
            "list --timeout",
            "check pvc --count",
            "arch sm_90 --for nvcc --tool-version",
        ):
            self.expect(self.machine.run(*command.split(), "12 8"), 2, "", "not '12 8'")
