"""Records as people save them, broken ones, and anonymous ones."""

from ..case import QuickCase
from ..workspace import ROOT


class Reading(QuickCase):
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
