"""`doctor` under AMD's and Intel's real runtimes: silent when they work, and right when they do not."""

import shutil

from ..case import Case
from ..simulated import SimulatedMachine


class Doctor(Case):
    machine_type = SimulatedMachine

    def problems(self, machine, **env):
        findings = machine.json("doctor", env=env)["findings"]
        return [finding for finding in findings if finding["severity"] == "problem"]

    def expect_cause(self, machine, code, pattern, **env):
        (problem,) = self.problems(machine, **env)
        self.assertEqual(problem["code"], code, problem)
        self.assertRegex(problem["message"], pattern)
        self.assertNotIn("likely", problem["message"])

    def amd(self, release="5.7", target="gfx90a", opencl=True, **details):
        machine = self.new_machine()
        for _ in range(2):
            machine.amd_gpu(target, **details)
        machine.rocm(release, opencl)
        return machine

    def intel(self, product="acm_g10", **details):
        machine = self.new_machine()
        machine.intel_gpu(product, **details)
        machine.intel_drivers("system")
        return machine

    def test_a_healthy_amd_machine_has_no_advice(self):
        for opencl in (True, False):
            text = self.expect(self.amd(opencl=opencl).run("doctor", "--strict")).stdout
            self.assertEqual(len(text.splitlines()), 2, text)

    def test_nodes(self):
        for make in (self.amd, self.intel):
            self.expect_cause(make(node="denied"), "no_permission", "renderD128")
            (problem,) = self.problems(make(node="missing"))
            self.assertIn(problem["code"], ("not_in_container", "no_device_node"))

    def test_masks(self):
        self.expect_cause(self.amd(), "hidden", "HIP_VISIBLE_DEVICES='x'", HIP_VISIBLE_DEVICES="x")
        self.expect_cause(
            self.amd(), "hidden", "ROCR_VISIBLE_DEVICES='7'", ROCR_VISIBLE_DEVICES="7"
        )
        self.expect_cause(self.intel(), "hidden", "ZE_AFFINITY_MASK='7'", ZE_AFFINITY_MASK="7")

    def test_a_malformed_override(self):
        for value in ("gfx1030", "10.3", '"10.3.0"', "10.3.0.0", "10.9.9"):
            self.expect_cause(
                self.amd(), "override", "names no target", HSA_OVERRIDE_GFX_VERSION=value
            )

    def test_a_runtime_that_is_older_than_the_gpu(self):
        self.expect_cause(self.amd("5.2", "gfx1100"), "driver_too_old", "it is 5.2")
        self.expect_cause(self.intel("bmg_g21"), "driver_too_old", "it is 1.3.24595")

    def test_a_new_loader_with_the_systems_old_tracing_layer(self):
        machine = self.intel()
        machine.new_level_zero_loader()
        loader = machine.root / "lib/libze_loader.so.1"
        if not loader.exists():
            self.skipTest("only conda-forge's loader runs beside the system's libraries")
        real = shutil.copy(loader.resolve(), machine.root / "lib")
        loader.unlink()
        loader.symlink_to(real)
        (machine.root / "lib/libze_tracing_layer.so.1").unlink()
        self.expect_cause(machine, "version_mismatch", r"libze_tracing_layer\.so\.1\.8")
