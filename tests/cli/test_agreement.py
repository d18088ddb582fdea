"""aq_scan, in a program's own process, sees what the command's children see."""

import random

from ..agreement import assert_agreement
from ..case import A100, BMG, GIB, H100, MI250, PVC, Case


def add_intel(machine, chance):
    cards = [
        {**card, "total": 32 * GIB} for card in chance.sample([PVC, BMG], chance.randint(1, 2))
    ]
    for card in cards:
        node = chance.choice(["open", "open", "denied", "missing"])
        machine.gpu(card["pci"], f"8086:{card['id']:04x}", node, files={"numa_node": "1\n"})
    if chance.random() < 0.8:
        machine.level_zero(*cards[: chance.randint(0, 2)])
    if chance.random() < 0.8:
        machine.opencl(*cards[: chance.randint(0, 2)], file="libigdrcl.so")


def add_nvidia(machine, chance):
    cards = chance.sample([H100, A100], chance.randint(1, 2))
    for card in cards:
        machine.gpu(card["pci"], f"10de:{card['id']:04x}")
    if chance.random() < 0.8:
        machine.cuda(
            *cards[: chance.randint(0, 2)],
            at=chance.choice([None, "init"]),
            fault="error",
            code=803,
        )
    if chance.random() < 0.8:
        machine.nvml(*cards)


def add_amd(machine, chance):
    machine.gpu(MI250["pci"], "1002:740f")
    machine.kfd(1, MI250["pci"], 90010)
    if chance.random() < 0.8:
        machine.opencl(*[MI250][: chance.randint(0, 1)], file="libamdocl64.so")


VARIABLES = {
    "GPU_DEVICE_ORDINAL": "1",
    "ROCR_VISIBLE_DEVICES": "",
    "CUDA_VISIBLE_DEVICES": "1",
    "ZE_AFFINITY_MASK": "0",
    "HSA_OVERRIDE_GFX_VERSION": "10.3.0",
    "ONEAPI_DEVICE_SELECTOR": "opencl:*",
}


class Agreement(Case):
    def opencl_status(self):
        listing = assert_agreement(self, self.machine)
        return {source["name"]: source["status"] for source in listing["sources"]}["opencl"]

    def test_a_driver_that_leaves_out_its_gpu_has_failed_unless_a_variable_hides_it(self):
        self.machine.gpu(MI250["pci"], "1002:740f")
        self.machine.kfd(1, MI250["pci"], 90010)
        self.machine.opencl(file="libamdocl64.so")
        self.assertEqual(self.opencl_status(), "error")
        self.machine.env["GPU_DEVICE_ORDINAL"] = "1"
        self.assertEqual(self.opencl_status(), "no_device")

    def test_on_intels_real_driver_beside_pocl(self):
        self.machine.intel("system", "pvc")
        self.machine.pocl()
        self.assertEqual(self.opencl_status(), "ok")

    def test_on_mixed_machines(self):
        for seed in range(40):
            with self.subTest(seed=seed):
                chance, machine = random.Random(seed), self.new_machine()
                for add in chance.sample([add_intel, add_nvidia, add_amd], chance.randint(1, 3)):
                    add(machine, chance)
                machine.env |= dict(chance.sample(sorted(VARIABLES.items()), chance.randint(0, 2)))
                assert_agreement(self, machine)
