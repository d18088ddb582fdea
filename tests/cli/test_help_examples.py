"""Every example of the help, run by a shell on a machine with a card of Intel's and two of NVIDIA's."""

import shutil

from ..case import A100, BMG, EXAMPLES, GIB, H100, Case
from ..help_pages import examples_in, help_pages
from ..workspace import ROOT, write

# A shell passes over a failure inside $(...), so the compilers' stand-in looks for the flags.
COMPILERS = """
    nvcc() { echo "$@" | grep -q sm_90; }
    icpx() { echo "$@" | grep -q intel_gpu_bmg_g21; }
"""
# These fail here because a record has too little memory, the test passes, and the records differ.
FAILING = {
    "archquery check --from fleet 'memory >= 64GB'": 1,
    "archquery run --xfail xe2 --reason 'driver bug' -- build/my_test": 1,
    "archquery diff fleet/pvc-01.record fleet/pvc-03.record": 1,
}


class Examples(Case):
    def machine_for(self, example):
        machine = self.new_machine()
        machine.cuda({**H100, "total": 80 * GIB}, {**A100, "total": 40 * GIB})
        machine.level_zero(BMG)
        for folder in ("fleet", "last-week"):
            shutil.copytree(EXAMPLES / "fleet", machine.root / folder)
        program = write(machine.root / "build/my_test", "#!/bin/sh\n")
        program.chmod(0o755)
        if "archquery run" not in example:
            shutil.copy(ROOT / "tests/data/binaries/nv-two.so", program)
        return machine

    def test_every_example_works(self):
        examples = [
            line for page in help_pages(self.machine).values() for line in examples_in(page)
        ]
        self.assertGreater(len(examples), 30)
        self.assertLessEqual(set(FAILING), set(examples))
        for example in examples:
            with self.subTest(example):
                result = self.machine_for(example).execute("sh", "-c", COMPILERS + example)
                self.expect(result, FAILING.get(example, 0))
