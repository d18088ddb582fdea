"""A machine never gains or loses a GPU, in any order of views and with any one id missing."""

import random

from ..case import GIB, QuickCase, seeds
from ..workspace import write

NVIDIA_IDS = {0x2330: 90, 0x2335: 90, 0x20B2: 80}
AMD_IDS = {0x74A0: ("gfx942", 90402), 0x740F: ("gfx90a", 90010), 0x744C: ("gfx1100", 110000)}
INTEL_IDS = {0x0BD5: 0x30F0007, 0xE20B: 0x5004000, 0x56A0: 0x30DC008}
LOCATING_KEYS = ("pci", "pci_without_domain", "uuid")


class Sketch:
    """What each source would say of some cards, as lists of facts."""

    def __init__(self, chance):
        self.chance, self.reports, self.nodes = chance, {}, 0
        self.system = chance.choice(["linux", "linux", "linux", "windows", "wsl"])
        self.shares_one_bus = chance.random() < 0.3
        self.has_layer = chance.random() < 0.3
        self.count = chance.randint(1, 6)
        makers = chance.sample([self.nvidia, self.amd, self.intel], chance.randint(1, 3))
        for number in range(self.count):
            domain, bus = (number, 2) if self.shares_one_bus else (0, 2 + number)
            chance.choice(makers)(f"{domain:04x}:{bus:02x}:00.")

    def uuid(self):
        return f"{self.chance.getrandbits(128):032x}"

    def view(self, report, **facts):
        self.reports.setdefault(report, []).append({"type": "gpu", **facts})

    def card(self, address, vendor, device, driver, **facts):
        if self.system != "wsl":
            facts |= {"pci": address + "0", "vendor_id": vendor, "device_id": device}
            function = {"pci_class": 0x30000, "kernel_driver": driver, "access": "open", **facts}
            self.reports.setdefault("kernel", []).append(function)
        if self.has_layer:
            self.view("opencl\ndriver libOpenCLOn12.so", vendor_id=vendor, platform=0)

    def nvidia(self, address):
        device, capability = self.chance.choice(list(NVIDIA_IDS.items()))
        uuid = self.uuid()
        facts = {"vendor_id": 0x10DE, "pci": address + "0", "compute_capability": capability}
        self.card(address, 0x10DE, device, "nvidia", uuid=self.chance.choice([uuid, None]))
        instances = self.chance.choice([0, 0, 1, 3]) if self.system == "linux" else 0
        mode = "enabled" if instances else None
        self.view("nvml", **facts, device_id=device, uuid=uuid, mig_mode=mode)
        for own in [self.uuid() for _ in range(instances)] or [uuid]:
            self.view("cuda", **facts, device_id=device, uuid=own)
        if not instances:
            self.view("opencl\ndriver libnvidia-opencl.so.1", **facts, uuid=uuid, platform=0)

    def amd(self, address):
        device, (name, target) = self.chance.choice(list(AMD_IDS.items()))
        self.card(address, 0x1002, device, "amdgpu")
        can_split = name == "gfx942" and self.system == "linux"
        unique_id = self.chance.choice([self.uuid()[:16], None])
        for piece in range(self.chance.choice([1, 2, 4]) if can_split else 1):
            facts = {"vendor_id": 0x1002, "pci": f"{address}{piece}", "unique_id": unique_id}
            self.view("hip", **facts, name=name, memory_total=GIB)
            self.view(
                "opencl\ndriver libamdocl64.so",
                vendor_id=0x1002,
                device_id=device,
                name=name,
                platform=0,
                pci_without_domain=f"0000{address[4:]}{piece}",
            )
            if self.system == "linux":
                self.nodes += 1
                node = {"kfd_node": self.nodes, "gfx_target_version": target, "access": "open"}
                self.view("kernel", **facts, **node, device_id=device, kernel_driver="amdgpu")

    def intel(self, address):
        device, ip = self.chance.choice(list(INTEL_IDS.items()))
        self.card(address, 0x8086, device, "xe")
        ids = f"8680{device & 0xFF:02x}{device >> 8:02x}0000{address[2:4]}00{address[5:7]}"
        start = self.chance.choice([ids, self.uuid()[:16]]).ljust(30, "0")
        tiles = self.chance.choice([[0], [1, 2]]) if device == 0x0BD5 else [0]
        facts = {"vendor_id": 0x8086, "device_id": device, "ip_version": ip, "platform": 0}
        for report in ("level_zero", "opencl\ndriver libigdrcl.so"):
            for tile in tiles:
                self.view(report, **facts, pci=address + "0", uuid=f"{start}{tile:02x}")

    def record(self, lacking=None, key=None):
        lines = ["archquery-record 1", "system " + self.system.replace("wsl", "linux\ntraits wsl")]
        for report, views in self.chance.sample(list(self.reports.items()), len(self.reports)):
            lines += [f"source {report}", "status ok"]
            for facts in self.chance.sample(views, len(views)):
                kept = {**facts, key: None} if facts is lacking else facts
                lines += ["device", *(f"{k} {v}" for k, v in kept.items() if v is not None)]
        return "\n".join([*lines, "end\n"])

    def records(self):
        yield "whole", self.record()
        for report, views in self.reports.items():
            for number, facts in enumerate(views):
                for key in filter(facts.get, LOCATING_KEYS):
                    yield f"{report.split()[-1]}-{number}-{key}", self.record(facts, key)


class Merging(QuickCase):
    def test_the_count_holds(self):
        for seed in seeds(60):
            sketch = Sketch(random.Random(seed))
            for name, text in sketch.records():
                write(self.machine.root / f"{seed}/{name}", text)
            for machine in self.machine.json("list", "--from", seed)["machines"]:
                if len(machine["devices"]) != sketch.count:
                    text = (self.machine.root / str(seed) / machine["name"]).read_text()
                    self.fail(
                        f"seed {seed}, {machine['name']}: {len(machine['devices'])} GPUs and not "
                        f"{sketch.count}: {text.replace(chr(10), '|')}"
                    )
