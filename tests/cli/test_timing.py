"""Timing never changes an answer."""

import random

from ..allotments import masks_in
from ..case import A100, BMG, DG2, GIB, H100, MI250, Case, seeds
from ..machine import Machine

REQUIREMENTS = (
    "fp64 && memory >= 8G",
    "gpu",
    "sm_90",
    "xe2",
    "arch >= sm_80 && cuda",
    "opencl && matrix",
    "fp16",
    "gfx90a",
    "!ip_zero && level_zero",
    "sm_30",
)
OTHER_OPTIONS = ((), (), (), ("--xfail", "bmg"), ("--count", "2"), ("--select", "opencl:0"))
VARIABLES = {
    "CUDA_VISIBLE_DEVICES": "1",
    "ZE_AFFINITY_MASK": "0",
    "GPU_DEVICE_ORDINAL": "1",
    "HIP_VISIBLE_DEVICES": "1",
    "ONEAPI_DEVICE_SELECTOR": "cuda:*;opencl:1",
}


def build_mixed_machine(machine, chance, delays):
    def slowly():
        if chance.random() < 0.08:
            return {"at": "init", "fault": chance.choice(("crash", "error"))}
        return {"at": "init", "fault": "slow", "ms": delays.choice((0, 0, 10, 40, 80))}

    def some(*cards):
        chosen = [card for card in cards if chance.random() < 0.7]
        return [{**card, "total": chance.choice((4, 12)) * GIB} for card in chosen]

    intel, nvidia, amd = some(BMG, DG2), some(H100, A100), some(MI250)
    if chance.random() < 0.8:
        for vendor, cards in (("8086", intel), ("10de", nvidia), ("1002", amd)):
            for card in cards:
                machine.gpu(card["pci"], f"{vendor}:{card.get('id', 0x740F):04x}")
        for card in amd:
            machine.kfd(1, card["pci"], 90010)
    nvidia_views = [{**card, "vendor": 0x10DE} for card in nvidia]
    for install in (
        lambda: machine.level_zero(*intel, **slowly()),
        lambda: machine.cuda(*nvidia, **slowly()),
        lambda: machine.hip(*amd, **slowly()),
        lambda: machine.nvml(*nvidia, **slowly()),
        lambda: machine.opencl(*intel, file="libigdrcl.so", mask="ZE_AFFINITY_MASK", **slowly()),
        lambda: machine.opencl(
            *nvidia_views, file="libnvidia-opencl.so.1", mask="CUDA_VISIBLE_DEVICES", **slowly()
        ),
        lambda: machine.opencl(*amd, file="libamdocl64.so", mask="GPU_DEVICE_ORDINAL", **slowly()),
    ):
        if chance.random() < 0.8:
            install()
    machine.env |= dict(chance.sample(sorted(VARIABLES.items()), chance.choice((0, 0, 1, 2))))


class Timing(Case):
    def test_a_slow_cuda_does_not_cost_the_test_its_gpu(self):
        self.machine.level_zero({**BMG, "total": 12 * GIB})
        self.machine.cuda({**H100, "total": 80 * GIB}, fault="slow", at="init", ms=600)
        self.expect(
            self.machine.run("run", "--requires", "fp64 && memory >= 8G", "true"), error=r"\A\Z"
        )

    def test_delays_change_neither_verdict_nor_variables(self):
        for seed in seeds(30):
            with self.subTest(seed=seed), Machine() as machine:
                chance = random.Random(seed)
                build_mixed_machine(machine, chance, random.Random(-seed))
                record = machine.record("record")
                suite = {"ARCHQUERY_SUITE": str(machine.root / "suite")}
                (machine.root / "suite").mkdir()
                live, replay = machine.run("arch"), machine.run("arch", "--from", record)
                self.assertEqual((live.returncode, live.stdout), (replay.returncode, replay.stdout))
                for requirement in chance.sample(REQUIREMENTS, 3):
                    options = ("--requires", requirement, *chance.choice(OTHER_OPTIONS))
                    for command in (("run", *options, "env"), ("check", requirement)):
                        replay = machine.run(command[0], "--from", record, *command[1:])
                        for env in ({}, suite):
                            live = machine.run(*command, env=env)
                            self.assertEqual(
                                (live.returncode, masks_in(live.stdout)),
                                (replay.returncode, masks_in(replay.stdout)),
                                f"{command} {env}\n{live.stderr}\n{replay.stderr}",
                            )


class KernelAlone(Case):
    """Each driver here hangs, so an answer shows that it was not awaited."""

    def setUp(self):
        super().setUp()
        self.machine.gpu(H100["pci"], "10de:2330", uuid=H100["uuid"])
        self.machine.cuda(H100, fault="hang", at="init")
        self.machine.opencl(file="libthird.so", fault="hang", at="init")

    def answer(self, *arguments):
        return self.machine.run(*arguments, "--timeout", "30", timeout=20)

    def expect_fault(self, *arguments):
        self.expect(self.machine.run(*arguments, "--timeout", "0.3"), 99)

    def test_a_requirement_that_no_gpu_present_can_meet(self):
        self.machine.env["CUDA_VISIBLE_DEVICES"] = "0"
        for requirement in ("sm_80", "amd_gpu", "hip", "fp4 && memory > 1GB"):
            self.expect(self.answer("check", requirement), 1, "", "no usable GPU satisfies")
        skipped = self.machine.run("run", "--requires", "sm_80", "true", timeout=20)
        self.expect(skipped, 77, "", "SKIP: no usable GPU satisfies 'sm_80'\n")

    def test_a_fault_still_counts_where_a_gpu_may_match(self):
        for requirement in ("sm_90", "!fp16", "memory > 1GB", "cpu"):
            self.expect_fault("check", requirement)
        self.expect_fault("check", "sm_80", "--strict")
        self.machine.gpu(A100["pci"], "10de:fffe")
        self.expect_fault("check", "sm_80")

    def test_arch_under_a_mask_where_all_gpus_are_equal(self):
        for bus, node in (("2a", "open"), ("3a", "denied")):
            self.machine.gpu(f"0000:{bus}:00.0", "10de:2330", node)
        self.machine.env["CUDA_VISIBLE_DEVICES"] = "0"
        self.expect(self.answer("arch"), 0, "nvidia_gpu_sm_90")
        self.machine.gpu(A100["pci"], "10de:20b0")
        self.expect_fault("arch")

    def test_arch_under_one_uuid_where_the_gpus_differ(self):
        self.machine.gpu(A100["pci"], "10de:20b0", uuid=A100["uuid"])
        self.machine.env["CUDA_VISIBLE_DEVICES"] = "GPU-a2a2"
        self.expect(self.answer("arch"), 0, "nvidia_gpu_sm_80")
        for doubtful in ("GPU-a2a2,GPU-a1a1", "MIG-a2a2", "GPU-ffff"):
            self.machine.env["CUDA_VISIBLE_DEVICES"] = doubtful
            self.expect_fault("arch")

    def test_arch_under_rocrs_mask_where_the_gpus_differ(self):
        self.machine.hip(fault="hang", at="init")
        for node, (ids, version) in enumerate((("740f", 90010), ("744c", 110000)), 1):
            self.machine.gpu(f"0000:c{node}:00.0", f"1002:{ids}")
            self.machine.kfd(node, f"0000:c{node}:00.0", version)
        arch = ("arch", "--where", "amd_gpu")
        self.machine.env["HIP_VISIBLE_DEVICES"] = "0"
        self.expect_fault(*arch)  # HIP does not count a GPU that is too new for it
        self.machine.env["ROCR_VISIBLE_DEVICES"] = "1"
        self.expect(self.answer(*arch), 0, "amd_gpu_gfx1100")
        del self.machine.env["HIP_VISIBLE_DEVICES"]
        self.machine.env["ROCR_VISIBLE_DEVICES"] = "1,0"
        self.expect(self.answer(*arch), 0, "amd_gpu_gfx90a\namd_gpu_gfx1100")

    def test_arch_under_a_mask_on_cards_with_tiles(self):
        self.machine.level_zero(fault="hang", at="init")
        for bus in "34":
            self.machine.gpu(f"0000:0{bus}:00.0", "8086:0bd5", revision=0x2F)
        self.machine.env["ZE_AFFINITY_MASK"] = "1"
        self.expect(self.answer("arch", "--where", "intel_gpu"), 0, "intel_gpu_pvc")
        self.machine.env["ZE_AFFINITY_MASK"] = "3"  # a tile, if the driver counts those
        self.expect_fault("arch", "--where", "intel_gpu")
