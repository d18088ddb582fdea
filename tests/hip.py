"""What is asked of every release of AMD's real HIP."""

from .case import Case, table
from .simulated import SimulatedMachine


class SimulatedCase(Case):
    """For a test under the vendors' real runtimes."""

    machine_type = SimulatedMachine


class HipCase(SimulatedCase):
    def check_every_target(self, release, version=None):
        """Most of these GPUs have a PCI id that no table knows. Gives how many HIP accepted."""
        rows = [
            row for row in table("hip-targets.tsv") if (version or release) in row["hip"].split()
        ]
        for start in range(0, len(rows), 8):
            self.machine = machine = self.new_machine()
            machine.rocm(release, opencl=False)
            cards = [machine.amd_gpu(row["target"]) for row in rows[start : start + 8]]
            names = [f"amd_gpu_{card.arch}" for card in cards]
            for env in ({}, {"HSA_OVERRIDE_GFX_VERSION": "9.0.0"}):
                with self.subTest(names=names, env=env):
                    ids = [f"[hip:gpu:{number}] {name}" for number, name in enumerate(names)]
                    self.assertEqual(machine.ids(env=env), ids)
                    self.assertEqual(
                        [reply["arch"] for reply in machine.ask("hip", env=env)], names
                    )
        return len(rows)
