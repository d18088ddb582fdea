"""What is asked of every release of AMD's real HIP."""

import re

from .binaries import SAMPLES
from .case import Case, table
from .simulated import SimulatedMachine
from .workspace import BUILD

LOADING_LOG = (
    ("(?i)using spir-?v code object|Failed to compile to ll", "jit"),
    ("(?i)Using Code Object V|using (native|generic) code object", "native"),
    ("Unable to find code object|Cannot find CO in the bundle|No compatible code objects", "none"),
)


class SimulatedCase(Case):
    """For a test under the vendors' real runtimes."""

    machine_type = SimulatedMachine


class HipCase(SimulatedCase):
    def check_loading(self, release, samples, gpus):
        """Each GPU is a target with variables. Gives the outcomes that were seen."""
        seen = set()
        for target, env in gpus:
            self.machine = machine = self.new_machine()
            machine.rocm(release, opencl=False)
            machine.amd_gpu(target)
            results = machine.json("fits", *(SAMPLES / name for name in samples), env=env)[
                "results"
            ]
            for name, result in zip(samples, results, strict=True):
                if "the HIP found here" in result["reason"]:
                    continue
                with self.subTest(target=target, env=env, sample=name):
                    self.assertEqual(
                        result["verdict"], self.choice_of_hip(name, env), result["reason"]
                    )
                    seen.add(result["verdict"])
        return seen

    def choice_of_hip(self, sample, env):
        """HIP chooses an image, and then fails to make a queue here. Its log tells how far it got."""
        data = (SAMPLES / sample).read_bytes()
        start = re.search(b"__CLANG_OFFLOAD_BUNDLE__|CCOB", data).start()
        (self.machine.root / "bundle").write_bytes(data[start:])
        log = self.machine.execute(
            BUILD / "tests/load_hip", "bundle", env={**env, "AMD_LOG_LEVEL": "3"}, errors="replace"
        ).stderr
        for pattern, verdict in LOADING_LOG:
            if re.search(pattern, log):
                return verdict
        return log[-2000:]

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
