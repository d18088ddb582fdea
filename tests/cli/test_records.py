"""Records: replay, tolerance, refusal and anonymity."""

import random
import socket

from ..case import A100, BMG, GIB, H100, MI250, PVC, Case
from ..workspace import write

VERBS = (
    "list",
    "list --verbose",
    "list --json --verbose",
    "list --format ids",
    "list --format lit",
    "list --format nfd",
    "list --format slurm",
    "list --format prometheus",
    "list --format ctest",
    "list --select cuda:*",
    "arch",
    "arch --all",
    "arch --for sycl",
    "arch --for nvcc",
    "check pvc",
    "check sm_90",
    "check bmg",
    "doctor",
    "doctor --json",
    "record",
)


class Replay(Case):
    def setUp(self):
        super().setUp()
        self.machine.gpu(PVC["pci"], "8086:0bd5", revision=0x2F)
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.gpu(A100["pci"], "10de:20b0")
        self.machine.gpu(MI250["pci"], "1002:740c")
        self.machine.level_zero({**PVC, "total": GIB, "free": 5})
        self.machine.cuda(H100, A100)
        self.machine.nvml({**H100, "total": GIB, "free": 7}, A100)
        self.machine.opencl(PVC, MI250)

    def check_replay(self, env):
        record = self.machine.record("machine.record", env=env)
        with_nothing = self.new_machine()
        for verb in VERBS:
            live = self.machine.run(*verb.split(), env=env)
            self.expect(
                with_nothing.run(*verb.split(), "--from", record),
                live.returncode,
                live.stdout.rstrip("\n"),
            )

    def test_every_verb_with_masks(self):
        self.check_replay({"CUDA_VISIBLE_DEVICES": "0", "ONEAPI_DEVICE_SELECTOR": "!opencl:*"})

    def test_every_verb_with_a_crash(self):
        self.machine.level_zero(fault="crash", at="init")
        self.expect(self.machine.run("record"))
        self.check_replay({"ZE_AFFINITY_MASK": "0"})

    def test_an_anonymous_record_keeps_the_devices_and_hides_the_machine(self):
        self.machine.level_zero(
            *({**BMG, "pci": None, "uuid": f"86800be2{'77' * 11}{tile:02x}"} for tile in (1, 2))
        )
        env = {"CUDA_VISIBLE_DEVICES": "0,GPU-a2a2a2a2"}
        record = self.machine.record("public.record", "--anonymous", env=env)
        for secret in (
            f"host {socket.gethostname()}",
            "a1a1",
            "a2a2",
            "7777",
            str(self.machine.root),
        ):
            self.assertNotIn(secret, record.read_text())
        self.assertEqual(
            [len(d["views"]) for d in self.machine.devices("--from", record)],
            [len(d["views"]) for d in self.machine.devices(env=env)],
        )


class Writing(Case):
    def test_writing_and_reading_changes_nothing(self):
        generator = random.Random(7)

        def text():
            alphabet = [*b' \t\r\n\\x41#="', 0x1B, 0x7F, 0x80, 0xFF]
            return bytes(generator.choices(alphabet, k=generator.randrange(1, 30)))

        for _ in range(30):
            machine = self.new_machine()
            cards = [
                {
                    "name": text(),
                    "ip": generator.getrandbits(32),
                    "id": generator.getrandbits(16),
                    "total": generator.getrandbits(63),
                    "uuid": generator.randbytes(16).hex(),
                }
                for _ in range(generator.randrange(5))
            ]
            machine.level_zero(*cards)
            machine.opencl(*cards, version=text(), platform=text())
            record = machine.record("first.record", "--label", "rack=a b")
            self.assertEqual(machine.run("record", "--from", record).stdout, record.read_text())
            self.assertEqual(machine.devices("--from", record), machine.devices())

    def test_a_label_can_be_replaced(self):
        record = write(
            self.machine.root / "r",
            self.machine.run("record", "--label", " rack = a ", "--label", "row=1").stdout,
        )
        relabelled = self.machine.record("s", "--from", record, "--label", "rack=b=c")
        self.assertEqual(
            self.machine.json("--from", relabelled)["labels"], {"rack": "b=c", "row": "1"}
        )
