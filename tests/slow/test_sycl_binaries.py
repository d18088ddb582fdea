"""`fits` against what DPC++ and Intel's real driver do with real programs."""

import os
import shlex
import shutil

from ..case import Case, table
from ..machine import Machine
from ..workspace import ROOT, TOOLS

GEN = "-fsycl-targets=spir64_gen -Xs"
BUILDS = [
    "",
    f"{GEN} '-device pvc'",
    f"{GEN} '-device pvc -exclude_ir'",
    f"{GEN} '-device bmg-g21 -exclude_ir'",
    f"{GEN} '-device pvc,bmg-g21 -exclude_ir'",
    f"{GEN} '-device pvc,bmg -exclude_ir'",
    "-fsycl-targets=intel_gpu_pvc,intel_gpu_bmg_g21",
    "-fsycl-targets=intel_gpu_pvc,spir64",
    f"{GEN} '-device dg2,mtl,ptl -exclude_ir' --offload-compress",
    f"{GEN} '-device pvc,dg2' -fPIE -pie",
    f"{GEN} '-device 20.1.4 -exclude_ir'",
    "-fsycl-targets=intel_gpu_dg2_g10,intel_gpu_mtl_u,intel_gpu_12_60_7",
    "-fsycl-targets=spir64_gen,spir64 -Xsycl-target-backend=spir64_gen '-device pvc -exclude_ir'",
    "--offload-new-driver",
    "-fpreview-breaking-changes",
    "-DDOUBLES -fsycl-device-code-split=per_kernel",
]
GPUS = [
    "12.0.0",
    "12.55.8",
    "12.56.5",
    "12.60.3",
    "12.60.7",
    "12.71.4",
    "12.74.4",
    "20.1.0",
    "20.2.0",
    "20.4.4",
    "30.3.1",
    "30.4.4",
]


def products():
    """ARCHQUERY_EVERY_PRODUCT takes all that the driver can simulate."""
    every = [row["product"] for row in table("intel-simulated.tsv") if row["driver"] == "current"]
    return every if os.environ.get("ARCHQUERY_EVERY_PRODUCT") else GPUS


class SyclPrograms(Case):
    def build_all(self):
        machine = self.machine
        machine.dpcpp()
        machine.intel("current", "12.60.7")
        ocloc = max((TOOLS / "intel/usr/bin").glob("ocloc-*"))
        (machine.root / "bin").mkdir()
        (machine.root / "bin/ocloc").symlink_to(ocloc)
        machine.env["PATH"] = f"{machine.root}/bin:{machine.env['PATH']}"
        del machine.env["NEOReadDebugKeys"]
        for number, flags in enumerate(BUILDS):
            source = ROOT / "tests/slow/launch.cpp"
            machine.icpx("-fsycl", *shlex.split(flags), source, "-o", f"program-{number}")
        return [machine.root / f"program-{number}" for number in range(len(BUILDS))]

    def what_happens(self, machine, program):
        """The driver stores what it compiles, which tells JIT from native code."""
        cache = machine.root / "cache"
        shutil.rmtree(cache, ignore_errors=True)
        cache.mkdir()
        env = {"NEO_CACHE_PERSISTENT": "1", "NEO_CACHE_DIR": str(cache)}
        result = machine.execute(program, env={**env, "ONEAPI_DEVICE_SELECTOR": "opencl:gpu"})
        self.assertRegex(result.stdout, "^(launched|refused)", result.stderr)
        if result.stdout.startswith("refused"):
            return "refused"
        return "jit" if list(cache.rglob("*.cl_cache")) else "native"

    def test_the_verdict_is_what_happens(self):
        programs, seen = self.build_all(), set()
        for product in products():
            with Machine() as machine:
                machine.intel("current", product)
                results = machine.json("fits", *programs)["results"]
                # On Crescent Island the driver stores nothing, so there JIT looks like native code.
                jit = self.what_happens(machine, programs[0])
                self.assertEqual(jit, "native" if product == "35.11.0" else "jit")
                outcomes = {"native": "native", "jit": jit, "none": "refused", "partial": "refused"}
                for flags, program, result in zip(BUILDS, programs, results, strict=True):
                    happens = self.what_happens(machine, program)
                    seen.add(happens)
                    with self.subTest(product=product, flags=flags):
                        self.assertEqual(outcomes[result["verdict"]], happens, result["reason"])
        self.assertEqual(seen, {"native", "jit", "refused"})
