"""The model of the masks, and `run`, against the real runtimes."""

from ..trials import TrialCase


class Trials(TrialCase):
    def test_hip_5_2(self):
        self.try_rocm("5.2", 12)

    def test_hip_5_7(self):
        self.try_rocm("5.7", 16)

    def test_intel(self):
        self.try_intel("system", 20)
