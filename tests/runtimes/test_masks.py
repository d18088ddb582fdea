"""The model of the masks, and `run`, against the real runtimes."""

import random

from ..simulated import SimulatedMachine
from ..trials import TrialCase


class Trials(TrialCase):
    def test_hip_5_2(self):
        self.try_rocm("5.2", 12)

    def test_hip_5_7(self):
        self.try_rocm("5.7", 16)

    def test_intel(self):
        self.try_intel("system", 20)

    def test_intel_22_43_counts_cards_whatever_the_hierarchy_says(self):
        with SimulatedMachine() as machine:
            runtimes = machine.intel_drivers("system")
            machine.intel_gpu("dg1", 0x03, "open")
            machine.intel_gpu("acm_g10", 0x13, "open")
            machine.env["ZE_FLAT_DEVICE_HIERARCHY"] = "FLAT"
            self.try_machine(machine, runtimes, {"ZE_AFFINITY_MASK": "1.0"}, random.Random(0))

    def test_a_card_of_which_rocr_leaves_a_partition_may_shift_hips_numbers(self):
        with SimulatedMachine() as machine:
            runtimes = machine.rocm("5.2", opencl=False)
            machine.amd_gpu("gfx90a")
            machine.amd_gpu("gfx942", partitions=4)
            masks = {"ROCR_VISIBLE_DEVICES": "2,3,0,1", "HIP_VISIBLE_DEVICES": "2"}
            self.try_machine(machine, runtimes, masks, random.Random(0))
