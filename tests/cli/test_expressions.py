"""`check`, and the expressions that it, `run` and --where share."""

import random

from ..case import A100, BMG, GIB, H100, PVC, Case
from ..machine import write

TRUE, FALSE, UNKNOWN = 0, 1, 77


class Words(Case):
    def expect_values(self, values, *options):
        record = self.machine.record("machine.record")
        found = {
            text: self.machine.run("check", text, "--from", record, *options).returncode
            for text in values
        }
        self.assertEqual(found, values)

    def test_words_and_comparisons(self):
        self.machine.level_zero({**PVC, "total": 48 * GIB}, build=37020)
        self.machine.pocl()
        true = "pvc|XE-HPC|intel_gpu&&linux|12.60.7|level_zero|fp64|sg-16|cpu|x86_64|arch>dg1|arch != sm_90|memory >= 48G|memory < 48.5 GiB| ( pvc )\r\n"
        false = "!pvc|xe2|opencl|sg_8|wsl|windows|ip_zero|unknown|arch >= sm_30|arch < sm_30|memory > 48G|npu|known_ip_zero"
        self.expect_values(
            dict.fromkeys(true.split("|"), TRUE) | dict.fromkeys(false.split("|"), FALSE)
        )

    def test_an_unnamed_gpu_is_unknown_only_where_it_could_be_either(self):
        self.machine.level_zero({"id": 0})
        self.expect_values(
            {
                "pvc": UNKNOWN,
                "!pvc": UNKNOWN,
                "xe2": UNKNOWN,
                "sm_90": FALSE,
                "!hopper": TRUE,
                "pvc || ip_zero": TRUE,
                "pvc && cuda": FALSE,
                "unknown": TRUE,
            }
        )

    def test_one_intel_driver_in_three_spellings(self):
        self.machine.level_zero(PVC, build=37020)
        self.machine.opencl(PVC, version="26.05.037020")
        for backend in ("level_zero", "opencl"):
            values = {
                f"driver == {version}": TRUE
                for version in ("37020", "1.14.37020", "26.05.037020", "17010844")
            }
            self.expect_values(
                values
                | {
                    "driver < 26032": FALSE,
                    "driver >= 31.0.101.5522": UNKNOWN,
                    "driver > 550": UNKNOWN,
                },
                "--select",
                f"{backend}:*",
            )

    def test_other_schemes(self):
        self.machine.opencl(PVC, version="31.0.101.5522")
        self.machine.cuda(H100)
        self.machine.nvml(H100)
        self.expect_values(
            {
                "pvc && driver > 101.5186": TRUE,
                "pvc && driver >= 32.0.101.8860": FALSE,
                "pvc && driver > 27.20.100.9316": TRUE,
                "pvc && driver > 26032": UNKNOWN,
                "cuda && driver == 580": TRUE,
                "cuda && driver < 580.95.05": FALSE,
            }
        )

    def test_a_version_without_a_build_number_is_unknown(self):
        self.machine.opencl(PVC, version="1.0.0")
        self.expect_values({"driver < 26032": UNKNOWN})

    def test_count_asks_for_devices_not_views(self):
        self.machine.level_zero(PVC, {"id": 0})
        self.machine.opencl(PVC)
        self.expect_values({"gpu": TRUE, "pvc": UNKNOWN, "opencl": FALSE}, "--count", "2")

    def test_where_narrows_list_and_arch(self):
        self.machine.level_zero(BMG)
        self.machine.cuda(H100, A100)
        self.machine.pocl()
        self.expect(
            self.machine.run("arch", "--where", "arch >= sm_90 || xe2"),
            0,
            "intel_gpu_bmg_g21\nnvidia_gpu_sm_90",
        )
        self.assertEqual(
            self.machine.ids("--where", "!nvidia_gpu"), ["[level_zero:gpu:0] intel_gpu_bmg_g21"]
        )


class Errors(Case):
    def test_a_malformed_expression_points_at_the_place(self):
        for text, position in {
            "": 1,
            "pvc &&": 7,
            "pvc & xe2": 5,
            "(pvc": 5,
            "pvc)": 4,
            "pvc xe2": 5,
            "fp64 > 1": 1,
            "memory > 16": 10,
            "memory > lots": 10,
            "memory > 7 9G": 10,
            "memory > 7 .5G": 10,
            "memory > 16G B": 10,
            "driver > 550 54": 14,
            "driver < 23.13": 10,
            "arch > xe2": 8,
        }.items():
            result = self.expect(self.machine.run("check", text), 2, "", f"position {position}:")
            self.assertEqual(result.stderr.splitlines()[-1], " " * (position + 1) + "^")

    def test_a_misspelt_word_gets_a_suggestion(self):
        for typed, meant in {
            "pcv": "pvc",
            "levelzero": "level_zero",
            "sm_91": r"sm_\d\d",
            "gfx90x": "gfx90.",
            "ip_zer0": "ip_zero",
        }.items():
            self.expect(self.machine.run("check", typed), 2, "", f"did you mean '{meant}'")

    def test_limits(self):
        def check(text):
            return self.machine.run("check", "--syntax-only", text)

        self.expect(check("(" * 64 + "pvc" + ")" * 64))
        self.expect(check("(" * 65 + "pvc" + ")" * 65), 2, "", "more than 64 deep")
        self.expect(check("!" * 4000 + "pvc"), 2, "", "more than 64 deep")
        self.expect(check("pvc||" * 818 + "pvc"))
        self.expect(check("pvc||" * 20000 + "pvc"), 2, "", "longer than 4096")


class TruthTable(Case):
    """Kleene's logic, with false as 0, unknown as 1 and true as 2."""

    ATOMS = {"cuda": 0, "sm_90": 0, "pvc": 1, "memory > 1G": 1, "ip_zero": 2, "linux": 2}

    def random_expression(self, generator, depth):
        """Gives its text, its value, and how tightly it binds."""
        kind = generator.choice(("atom", "!", "&&", "||", "&&", "||")) if depth else "atom"
        if kind == "atom":
            return (*generator.choice(list(self.ATOMS.items())), 3)
        binding = {"||": 1, "&&": 2, "!": 3}[kind]
        operands = [self.random_expression(generator, depth - 1) for _ in range(2)]
        (a, x), (b, y) = (
            (f"({text})" if binds < binding else text, value) for text, value, binds in operands
        )
        if kind == "!":
            return f"!{a}", 2 - x, binding
        return f"{a} {kind} {b}", (min if kind == "&&" else max)(x, y), binding

    def test_random_expressions(self):
        facts = "archquery-record 1\nsystem linux\nsource level_zero\nstatus ok\ndevice\ntype gpu\nvendor_id 0x8086\nend\n"
        record = write(self.machine.root / "machine.record", facts)
        generator = random.Random(1)
        for _ in range(300):
            text, value, _ = self.random_expression(generator, 4)
            self.expect(
                self.machine.run("check", text, "--from", record), (FALSE, UNKNOWN, TRUE)[value]
            )
