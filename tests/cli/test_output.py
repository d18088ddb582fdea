"""-o FILE: an answer is never lost, and never replaces a better one."""

import os
import shutil
import stat
import struct
import subprocess
import unittest

from ..case import EXAMPLES, PVC, Case
from ..workspace import ARCHQUERY, write

ACCESS_LIST = "system.posix_acl_access"


class Output(Case):
    def test_a_full_disk_or_a_closed_stream_fails(self):
        for redirection in (">/dev/full", ">&-", "-o /dev/full", "-o missing/file"):
            self.expect(
                self.machine.execute("sh", "-c", f"archquery list {redirection}"),
                2,
                "",
                "cannot write",
            )

    def test_a_file_is_replaced_whole_or_not_at_all(self):
        target = write(self.machine.root / "out/archs", "old\n")
        target.chmod(0o640)
        (self.machine.root / "link").symlink_to(target)
        with target.open() as reader:
            self.expect(self.machine.run("arch", "-o", "link"), 1)
            self.assertEqual(target.read_text(), "old\n")
            self.expect(self.machine.run("arch", "pvc", "-o", "link"), 0, "")
            self.assertEqual((reader.read(), target.read_text()), ("old\n", "intel_gpu_pvc\n"))
        self.assertEqual(
            (os.listdir(target.parent), stat.S_IMODE(target.stat().st_mode)), (["archs"], 0o640)
        )

    def shell(self, script):
        return self.expect(self.machine.execute("sh", "-c", script)).stdout

    def test_a_driver_that_ends_its_process_costs_no_output(self):
        for fault in ("exit", "terminate"):
            self.machine.opencl(PVC, fault=fault, at="load")
            self.expect(self.machine.run("record", "-o", "out"))
            self.assertRegex(
                (self.machine.root / "out").read_text(), r"status crashed[\s\S]*\nend\n$"
            )
            self.expect(self.machine.run("list", "--format", "prometheus", "-o", "out"), 99)
            self.assertIn("archquery_complete 0", (self.machine.root / "out").read_text())

    def test_an_open_stream_is_written_to_and_not_replaced(self):
        (self.machine.root / "link").symlink_to("/dev/fd/1")
        for name, number in (
            ("/dev/fd/1", 1),
            ("/dev/fd/2", 2),
            ("/proc/self/fd/7", 7),
            ("link", 1),
            ("log", 1),
        ):
            script = f"{{ echo a >&{number}; archquery arch pvc -o {name}; echo b >&{number}; }} {number}>log; cat log"
            self.assertEqual(self.shell(script), "a\nintel_gpu_pvc\nb\n", name)

    def test_links_stay(self):
        script = "mkdir d; ln -s d/middle link; ln -s new d/middle; archquery arch pvc -o link; test -L link -a -L d/middle && cat d/new"
        self.assertEqual(self.shell(script), "intel_gpu_pvc\n")
        script = "seq 99 >one; ln one two; archquery arch pvc -o one; cat two"
        self.assertEqual(self.shell(script), "intel_gpu_pvc\n")
        self.shell("ln -s loop loop")
        self.expect(self.machine.run("arch", "pvc", "-o", "loop"), 2, "", "symbolic links")

    def test_a_file_that_cannot_be_replaced_is_overwritten(self):
        mounted = write(self.machine.root / "outside", "old")
        self.machine.mounts.append((mounted, write(self.machine.root / "inside", "")))
        locked_in = write(self.machine.root / "closed/file", "old")
        locked_in.parent.chmod(0o555)
        self.addCleanup(locked_in.parent.chmod, 0o755)
        for name, file in (("inside", mounted), ("closed/file", locked_in)):
            self.expect(self.machine.run("arch", "-o", name), 1)
            self.assertEqual(file.read_text(), "old")
            self.expect(self.machine.run("arch", "pvc", "-o", name))
            self.assertEqual(file.read_text(), "intel_gpu_pvc\n")
        self.assertEqual([*self.machine.root.glob(".aq-*")], [])

    @unittest.skipUnless(os.getuid() == 0, "only root can give a file to another user")
    def test_the_owner_and_the_access_list_stay(self):
        target = write(self.machine.root / "out", "old")
        os.chown(target, 1234, 4321)
        owner, named_user, group, mask, others, no_id = 1, 2, 4, 16, 32, 0xFFFFFFFF
        entries = (
            (owner, 6, no_id),
            (named_user, 4, 77),
            (group, 0, no_id),
            (mask, 4, no_id),
            (others, 0, no_id),
        )
        access = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)
        os.setxattr(target, ACCESS_LIST, access)
        subprocess.run([ARCHQUERY, "arch", "pvc", "-o", target], check=True)
        self.assertEqual(
            (
                target.stat().st_uid,
                target.stat().st_gid,
                os.getxattr(target, ACCESS_LIST),
                target.read_text(),
            ),
            (1234, 4321, access, "intel_gpu_pvc\n"),
        )

    def test_an_answer_that_lacks_a_machine_replaces_nothing(self):
        fleet = shutil.copytree(EXAMPLES / "fleet", self.machine.root / "fleet")
        write(fleet / "cut.record", (fleet / "pvc-01.record").read_text()[:300])
        target = write(self.machine.root / "out", "old")
        for verb in (
            "list --format slurm",
            "list",
            "list --json",
            "arch",
            "arch --for spack",
            "check pvc",
            "doctor",
        ):
            self.expect(self.machine.run(*verb.split(), "--from", fleet, "-o", target), 2)
            self.assertEqual(target.read_text(), "old", verb)
        self.expect(self.machine.run("diff", EXAMPLES / "fleet", fleet, "--json", "-o", target), 2)
        self.assertEqual(target.read_text(), "old")
