"""Needs one real NVIDIA GPU, a plain build, and a Python with pytest:

ARCHQUERY_BUILD=$PWD/build python3 -m unittest tests.hardware.test_nvidia_python
"""

import os
import sys

from ..case import QuickCase
from ..markers import EVERY_VERDICT, OUTCOMES, outcomes_of, package_around_build
from ..workspace import write

FORK_THEN_CUDA = """
import ctypes, os

@pytest.mark.gpu_requires("cuda")
def test_forks():
    import archquery
    assert archquery.check("cuda") and archquery.devices()
    child = os.fork()
    if child == 0:
        os._exit(ctypes.CDLL("libcuda.so.1").cuInit(0))
    assert os.waitpid(child, 0)[1] == 0
"""


class RealGpu(QuickCase):
    def test_every_verdict_and_a_test_that_forks_before_it_starts_cuda(self):
        self.machine.env = os.environ | {"PYTHONPATH": str(package_around_build(self.machine.root))}
        source = EVERY_VERDICT.format(present="cuda && arch >= sm_50", absent="gfx90a")
        write(self.machine.root / "test_it.py", f"import pytest\n{source}{FORK_THEN_CUDA}")
        options = ("-p", "archquery.pytest_plugin", "--junitxml=out.xml", "test_it.py")
        result = self.expect(self.machine.execute(sys.executable, "-m", "pytest", *options), 1)
        self.assertIn("archquery: nvidia_gpu_sm_", result.stdout)
        self.assertEqual(outcomes_of(self.machine.root / "out.xml"), OUTCOMES | {"forks": "passed"})
