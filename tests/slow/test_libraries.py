"""`inspect` against the vendors' tools on real libraries.

ARCHQUERY_LIBRARIES names more of them, separated as in PATH.
"""

import collections
import os
import re
import shutil
import struct

from ..case import QuickCase
from ..needs import need_file
from ..workspace import TOOLS

PEERS = TOOLS / "peers/bin"


def has_code(path):
    """The tools list entries without kernels too, so each that they extract is looked into."""
    data = path.read_bytes()
    if path.suffix == ".ptx":
        return re.search(rb"\.entry|\.visible\s+\.func", data)
    if struct.unpack_from("<H", data, 18)[0] == 224:
        return b".kd\0" in data
    return b"\0.text." in data


class Libraries(QuickCase):
    def ours(self, library):
        (file,) = self.machine.json("inspect", library)["files"]
        counts = collections.Counter()
        for target in file["targets"]:
            # cuobjdump's file names leave out the `f`.
            counts[re.sub(r"(?<=\d)f$", "", target["target"])] += target["containers"]
        return counts

    def extracted(self, library, *command):
        folder = self.machine.root / "parts"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / "lib").symlink_to(library.resolve())
        self.machine.execute("sh", "-c", 'cd parts && exec "$@" lib', "sh", *command)
        return [path for path in folder.iterdir() if path.name != "lib" and path.stat().st_size]

    def check(self, library):
        """Gives how many entries the tools found, and how many of those have kernels."""
        cuobjdump, objdump = (
            need_file(PEERS / name, name) for name in ("cuobjdump", "llvm-objdump")
        )
        theirs, ours, listed = collections.Counter(), self.ours(library), 0
        for command in (
            [cuobjdump, "-xelf", "all"],
            [cuobjdump, "-xptx", "all"],
            [objdump, "--offloading"],
        ):
            for part in self.extracted(library, *command):
                target = re.search(r"(sm_\d+a?)f?\.(cubin|ptx)$|--(gfx.*)$", part.name)
                listed += bool(target)
                if target and has_code(part):
                    name = target[3] or target[1]
                    theirs[name.replace("sm_", "compute_") if target[2] == "ptx" else name] += 1
        print(library.name, listed, theirs.total(), "more:", dict(ours - theirs), flush=True)
        self.assertEqual(theirs - ours, {}, library)
        return listed, theirs.total()

    def test_every_entry_with_kernels_is_found(self):
        listed, with_kernels = self.check(TOOLS / "cublas/lib/libcublas.so.12")
        self.assertTrue(listed > with_kernels > 1000)
        self.assertGreater(self.check(next(TOOLS.glob("hip-libraries/**/librocrand.so.1")))[1], 50)

    def test_the_containers_in_data_are_found_too(self):
        library = TOOLS / "cublas/lib/libcublasLt.so.12"
        listed = self.machine.execute(PEERS / "cuobjdump", "-lelf", library).stdout
        self.assertNotIn("sm_100a", listed)
        self.assertGreater(self.ours(library)["sm_100a"], 0)

    def test_more_libraries(self):
        for name in filter(None, os.environ.get("ARCHQUERY_LIBRARIES", "").split(os.pathsep)):
            with self.subTest(name):
                self.check(need_file(name, "a library"))
