"""Malformed expressions, and the logic of three values."""

import random

from ..case import QuickCase
from ..workspace import write

TRUE, FALSE, UNKNOWN = 0, 1, 77


class Errors(QuickCase):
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


class TruthTable(QuickCase):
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
