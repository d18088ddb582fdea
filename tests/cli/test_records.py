"""Records: replay, tolerance, refusal and anonymity."""

import random
import socket

from ..case import A100, BMG, GIB, H100, MI250, PVC, Case
from ..machine import ROOT, write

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


class Reading(Case):
    GOOD = (ROOT / "tests/data/version-1.record").read_text()

    def read(self, content):
        path = self.machine.root / "given.record"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.machine.run("list", "--json", "--verbose", "--from", path)

    def test_version_1_opens_whole(self):
        """It holds every key of its version. Never edit it."""
        result = self.expect(
            self.machine.run("record", "--from", ROOT / "tests/data/version-1.record")
        )
        self.assertEqual(result.stdout.splitlines()[1:], self.GOOD.splitlines()[1:])
        self.expect(
            self.machine.run("arch", "--all", "--for", "ocloc", "--from", "-", input=self.GOOD),
            0,
            "-device pvc",
        )

    def test_as_people_save_it(self):
        expected = self.read(self.GOOD).stdout
        self.assertIn("intel_gpu_pvc", expected)
        for variant in (
            self.GOOD.replace("\n", "\r\n"),
            "\ufeff" + self.GOOD,
            self.GOOD.replace("\n", " \t\n"),
            "\n\n" + self.GOOD.replace("\n", "\n\n  "),
            self.GOOD.rstrip(),
            self.GOOD.replace("vendor_id 0x", "Vendor_ID \t0X").replace("status ok", "STATUS Ok"),
            self.GOOD.replace("device\n", "device\n# a comment\ncolour blue\n"),
            self.GOOD.replace(
                "source cuda", "source metal\nstatus shiny\ndevice\ntype gpu\nsource cuda"
            ),
        ):
            self.assertEqual(self.read(variant).stdout, expected)

    def test_what_is_no_record_gets_its_cause(self):
        for content, cause in (
            ("", "empty"),
            (self.GOOD[: len(self.GOOD) // 2], "truncated"),
            (self.GOOD[: self.GOOD.index("0x8086") + 2], "truncated"),
            (self.read(self.GOOD).stdout, "JSON"),
            (self.GOOD.replace("record 1", "record 2"), "version 2 is newer"),
            (self.GOOD.encode("utf-16"), "UTF-16"),
            (self.GOOD.replace("\n", "\r"), "carriage return"),
            ("hello\n", "not a record"),
            (self.GOOD * 2, r"line \d+: text after the end"),
            (self.GOOD.replace("0x8086", "intel", 1), r"line \d+: not a number"),
            (self.GOOD.replace("device\n", "device\n" * 9000, 1), "more than 8192 devices"),
            (self.GOOD + "#" * (17 << 20), "16 MiB"),
        ):
            self.expect(self.read(content), 2, "", f"given.record: .*{cause}")
        self.expect(self.machine.run("--from", "nowhere"), 2, "", "nowhere: No such file")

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

    def test_an_anonymous_record_loses_the_folders_and_keeps_the_cause(self):
        for detail, kept in {
            "/lib/libc.so.6: version `GLIBC_2.38' not found (required by /opt/intel/libigdrcl.so)": "libc.so.6: version `GLIBC_2.38' not found (required by libigdrcl.so)",
            "/home/A B C (work)/lib/liba.so.1: I/O error": "liba.so.1: I/O error",
            "/home/ann/liba.so needs ../ann/libb.so and/or ann/libc.so": "liba.so needs libb.so and/or libc.so",
            "C:\\x5cUsers\\x5cA B\\x5cze.dll: Windows error 126": "ze.dll: Windows error 126",
            "cannot read /sys/bus/pci/devices": "cannot read /sys/bus/pci/devices",
            "no room for /" + "x" * 236 + "/secre": "no room for\\x20",
        }.items():
            record = f"archquery-record 1\nsource opencl\nstatus error\ndetail {detail}\nend\n"
            result = self.machine.run("record", "--anonymous", "--from", "-", input=record)
            self.assertIn(f"\ndetail {kept}\n", result.stdout)

    def test_a_label_can_be_replaced(self):
        record = write(
            self.machine.root / "r",
            self.machine.run("record", "--label", " rack = a ", "--label", "row=1").stdout,
        )
        relabelled = self.machine.record("s", "--from", record, "--label", "rack=b=c")
        self.assertEqual(
            self.machine.json("--from", relabelled)["labels"], {"rack": "b=c", "row": "1"}
        )
