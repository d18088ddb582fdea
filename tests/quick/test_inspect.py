"""Reading binaries: every format, folders, and files that are damaged or hostile."""

import gzip
import io
import os
import random
import resource
import struct
import tarfile
import zipfile

from ..binaries import (
    FATBIN_MAGIC,
    SAMPLES,
    archive,
    bundle,
    compressed_bundle,
    elf,
    fatbin,
    patched,
    sample,
    samples,
    unusual_binaries,
    zstd_frame,
)
from ..case import QuickCase, seeds
from ..workspace import ARCHQUERY

MIB = 1 << 20
KINDS = {"sass": "native", "amd": "native", "intel": "native", "ptx": "jit", "bc": "link"}
SPELLINGS = {
    "spirv": ("spirv", "jit"),
    "amd:amdgcnspirv": ("amdgcnspirv", "jit"),
    "lto:90": ("lto_90", "link"),
    "intel-core:18": ("gen12lp", "native"),
}
# The containers without kernels, by their place in a sample's list.
EMPTY = {
    "nv-default.exe": 1,
    "nv-link-stub.exe": 1,
    "nv-no-kernels.o": 0,
    "nv-large-data.fatbin": 0,
    "amd-no-kernels.hipfb": 0,
}


def expected_targets(row):
    counts = {}
    for place, container in enumerate(row["targets"].split("|")):
        for word in container.split() if EMPTY.get(row["file"]) != place else []:
            prefix, _, name = word.partition(":")
            key = SPELLINGS.get(word) or (name, KINDS[prefix])
            counts[key] = counts.get(key, 0) + 1
    return counts


class InspectCase(QuickCase):
    def put(self, name, data):
        path = self.machine.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return name

    def targets(self, data, **options):
        (file,) = self.machine.json("inspect", self.put("file", data), **options)["files"]
        return {target["target"]: target["containers"] for target in file["targets"]}

    def expect_refusal(self, data, cause, **options):
        for verb in (["inspect"], ["fits", "--arch", "sm_90,gfx90a,pvc"]):
            self.expect(self.machine.run(*verb, self.put("file", data), **options), 2, "", cause)


class Formats(InspectCase):
    def test_every_sample_gives_its_targets(self):
        rows = samples()
        files = self.machine.json("inspect", *(SAMPLES / row["file"] for row in rows))["files"]
        self.assertGreater(len(rows), 75)
        for row, file in zip(rows, files, strict=True):
            found = {(t["target"], t["kind"]): t["containers"] for t in file["targets"]}
            self.assertEqual(found, expected_targets(row), row["file"])

    def test_text_and_exit_status(self):
        self.put("lib.so", sample("nv-mixed.so"))
        lines = [
            "lib.so",
            "  sm_80       native  1 container",
            "  sm_86       native  1 container",
            "  sm_90       native  1 container",
            "  compute_90  jit     1 container",
        ]
        self.expect(self.machine.run("inspect", "lib.so"), 0, "\n".join(lines))
        for data in (
            sample("host-only.exe"),
            sample("nv-no-kernels.o"),
            b"",
            b"MZ is a text" * 9,
            b"CCOB text",
        ):
            self.expect(self.machine.run("inspect", self.put("none", data)), 1, "none: no GPU code")
        self.expect(self.machine.run("inspect", "missing"), 2, "", "missing: No such file")
        self.expect(self.machine.run("inspect"), 2, "", "needs a file")

    def test_kinds_that_no_sample_is(self):
        two = {"gfx90a": 1, "gfx1100": 1}
        expected = {
            "zlib.hipfb": two,
            "two-old-zlib.hipfb": {"gfx90a": 2, "gfx1100": 2},
            "two-old-zstd.hipfb": {"gfx11-generic": 2},
            "stored.hipfb": two,
            "big.obj": {"sm_80": 1, "sm_90": 1, "compute_90": 1},
            "kernel.spv": {"spirv": 1},
            "device.bc": {"amdgcn": 1},
            "record.bin": {"sm_80": 1, "sm_90": 1},
            "targets.txt": {},
        }
        self.assertEqual(
            {name: self.targets(data) for name, data in unusual_binaries().items()}, expected
        )

    def test_a_shader_is_no_compute_code(self):
        self.assertEqual(
            self.targets(struct.pack("<7I", 0x07230203, 0x10000, 0, 9, 0, 0x20011, 1)), {}
        )

    def test_ptx_as_people_save_it(self):
        text = sample("nv-sm_90a.ptx")
        for data in (b"\xef\xbb\xbf" + text, text.replace(b"\n", b"\r\n"), b"/* { */\n\n" + text):
            self.assertEqual(self.targets(data), {"compute_90a": 1})

    def test_a_processor_that_is_newer_than_the_tables_is_named_by_its_metadata(self):
        newer = patched(sample("amd-v6.hsaco"), 48, "B", 0xF0).replace(b"gfx90a", b"gfx9ff")
        self.assertEqual(self.targets(newer), {"gfx9ff:sramecc+:xnack-": 1})

    def test_ids_with_three_and_four_fields(self):
        code = sample("amd-v4.hsaco")
        ids = ("hip-amdgcn-amd-amdhsa-gfx906", "hipv4-amdgcn-amd-amdhsa-unknown-gfx11-generic")
        found = self.targets(bundle(*((name, code) for name in ids)))
        self.assertEqual(found, {"gfx906": 1, "gfx11-generic": 1})

    def test_a_fatbin_in_data_is_found_at_any_place_and_a_lookalike_is_not(self):
        real, lookalike = sample("nv-compress-size.fatbin"), FATBIN_MAGIC + struct.pack("<Q", 64)
        for place in (0, 1, *range((128 << 10) - 9, (128 << 10) + 2)):
            data = bytes(place) + real + lookalike + b"\xed" * 99 + real + lookalike
            self.assertEqual(self.targets(elf((".rodata", data)))["sm_90"], 2, place)

    def test_kernels_in_any_entry_count(self):
        empty = sample("nv-sm_90.cubin").replace(b".text.", b".data.")
        self.assertEqual(self.targets(fatbin((2, 90, empty))), {})
        both = fatbin((2, 90, empty), (2, 100, sample("nv-sm_100.cubin")))
        self.assertEqual(self.targets(both), {"sm_90": 1, "sm_100": 1})

    def test_code_that_is_elsewhere_or_cannot_be_read_is_not_no_code(self):
        for data, doubt in (
            (elf((".hip_fatbin", bytes(8)), (".rocm_kpack_ref", b"\x82")), "kept elsewhere"),
            (patched(sample("amd-mixed.so"), 40, "<Q", 0), "table of sections was removed"),
            (compressed_bundle(b"", 0, 1, version=9), "newer than archquery"),
            (elf(("__CLANG_OFFLOAD_BUNDLE__openmp-spir64", b"x")), "icx's OpenMP"),
            (elf(("__CLANG_OFFLOAD_BUNDLE__sycl-spir64", b"x")), "descriptors"),
            (b"BC\xc0\xde__hip_fatbin_wrapper", "not linked yet"),
        ):
            self.assertIn(
                doubt, self.expect(self.machine.run("inspect", self.put("file", data)), 77).stdout
            )
            self.assertIn(
                doubt, self.expect(self.machine.run("fits", "file", "--arch", "gfx90a"), 77).stdout
            )

    def test_without_the_decompressors(self):
        for name in ("libzstd.so.1", "liblz4.so.1"):
            self.put(f"lib/{name}", b"")
        self.machine.env["LD_LIBRARY_PATH"] = str(self.machine.root / "lib")
        for name, arch, status, reason in (
            ("amd-ccob3.o", "gfx90a", 77, "install libzstd"),
            ("sycl-compressed.exe", "pvc", 77, "install libzstd"),
            ("nv-compress-size.fatbin", "sm_90", 0, "has code"),
            ("nv-compress-speed.fatbin", "sm_75", 77, "may have no kernels"),
            ("nv-compress-none.fatbin", "sm_75", 1, "rebuild"),
        ):
            result = self.expect(self.machine.run("fits", SAMPLES / name, "--arch", arch), status)
            self.assertIn(reason, result.stdout)

    def test_a_file_cannot_steer_the_terminal(self):
        name = self.put("\x1b[2J", bundle(("hipv4-amdgcn-amd-amdhsa--gfx\x1b[2J\xff", b"code")))
        for verb in (["inspect"], ["inspect", "--json"], ["fits", "--arch", "gfx90a"]):
            result = self.machine.run(*verb, name)
            self.assertNotIn("\x1b", result.stdout + result.stderr)


class Folders(InspectCase):
    def paths(self, *arguments):
        return [file["path"] for file in self.machine.json("inspect", *arguments)["files"]]

    def test_each_file_with_code_comes_once_and_in_order(self):
        for name in ("nv-two.so", "host-only.exe", "deep/er/amd-two.o"):
            self.put(f"top/{name}", sample(os.path.basename(name)))
        self.put("top/libdevice.bc", unusual_binaries()["device.bc"])
        self.put("outside.so", sample("nv-rdc.so"))
        top = self.machine.root / "top"
        for name, target in (
            ("same.so", "nv-two.so"),
            ("loop", "."),
            ("gone", "x"),
            ("z.so", "../outside.so"),
        ):
            (top / name).symlink_to(target)
        os.mkfifo(top / "pipe")
        self.assertEqual(self.paths("top/"), ["top/deep/er/amd-two.o", "top/nv-two.so", "top/z.so"])
        self.expect(self.machine.run("inspect", "top/pipe"), 2, "", "not a regular file")

    def test_a_folder_without_code(self):
        self.put("top/readme", b"text")
        self.expect(self.machine.run("inspect", "top"), 1, "", "no file there has GPU code")
        self.expect(self.machine.run("fits", "top", "--arch", "sm_90"), 77, "", "no file there")

    def test_a_damaged_file_fails_the_folder_and_the_others_are_still_told(self):
        self.put("top/a.so", sample("nv-two.so")[:9000])
        self.put("top/b.so", sample("nv-two.so"))
        result = self.expect(
            self.machine.run("fits", "top", "--arch", "sm_90"), 2, error="a.so: it is trunc"
        )
        self.assertRegex(result.stdout, r"\Atop/b.so: native")

    def test_archives_must_be_unpacked(self):
        wheel, tar = io.BytesIO(), io.BytesIO()
        with zipfile.ZipFile(wheel, "w") as opened:
            opened.write(SAMPLES / "nv-two.so", "lib.so")
        with tarfile.open(fileobj=tar, mode="w") as opened:
            opened.add(SAMPLES / "nv-two.so", "lib.so")
        debian = b"!<arch>\ndebian-binary   0"
        for data in (
            wheel.getvalue(),
            tar.getvalue(),
            gzip.compress(b"x"),
            zstd_frame(b"x"),
            debian,
        ):
            self.expect_refusal(data, "unpack it first")
        self.put("dist/a.whl", wheel.getvalue())
        self.expect(
            self.machine.run("fits", "dist", "--arch", "sm_90"), 77, "", "a.whl.*unpack it first"
        )

    def test_a_thin_archive_names_the_member_that_it_lacks(self):
        self.expect_refusal(sample("nv-thin.a"), "member nv-two.o: No such file")


class Damage(InspectCase):
    def test_no_truncated_sample_gets_a_verdict(self):
        """The first bytes alone cannot tell a format, and a cut between PTX's functions leaves PTX."""
        names, generator = [], random.Random(1)
        for row in samples():
            data = sample(row["file"])
            if row["file"] in ("nv-thin.a", "nv-sm_90a.ptx"):
                continue
            end = len(data) - (32 if row["file"] == "intel-old.bin" else 1)  # which ends in padding
            cuts = [
                64,
                len(data) // 2,
                end,
                *(generator.randrange(200, end) for _ in seeds(3)),
            ]
            names += [self.put(f"cut/{row['file']}.{cut}", data[:cut]) for cut in set(cuts)]
        result = self.expect(self.machine.run("fits", "--arch", "sm_90,gfx90a,pvc", *names), 2, "")
        self.assertEqual(result.stderr.count("truncated"), len(names), result.stderr)

    def test_formats_without_a_size_show_a_cut_too(self):
        self.expect_refusal(sample("nv-sm_90a.ptx")[:-20], "truncated")
        self.expect_refusal(unusual_binaries()["kernel.spv"][:-4], "truncated")
        library = sample("nv-mixed.a")
        self.expect_refusal(library[: library.rindex(b"nv-sass-only.o/")], "truncated")

    def test_corrupt_headers_are_named(self):
        packed, plain = sample("nv-compress-size.fatbin"), sample("amd-bundle.hipfb")
        for data, cause in (
            (patched(packed, 8, "<Q", 1 << 63), "a fatbin runs past the end of the file"),
            (patched(packed, 20, "<I", 0), "an entry's header is too short"),
            (packed.replace(b"\x28\xb5\x2f\xfd", b"junk"), "cannot be decompressed"),
            (packed + b"junk", "neither a fatbin nor an offload bundle"),
            (fatbin((2, 90, b"junk")), "should be a cubin"),
            (patched(plain, 24, "<Q", 1 << 60), "malformed id|runs past"),
            (patched(sample("amd-ccob1.hipfb"), 8, "<I", 77), "two different sizes"),
            (patched(sample("nv-two.so"), 62, "<H", 999), "lacks the section that has their names"),
            (archive([("64.12.60.7", b"junk")]), "no binary for an Intel GPU"),
        ):
            with self.subTest(cause):
                self.expect_refusal(data, cause)

    def test_damage_in_an_entry_that_need_not_be_opened(self):
        for name, magic in (
            ("nv-compress-size.fatbin", b"\x28\xb5\x2f\xfd"),
            ("nv-compress-none.fatbin", b"\x7fELF"),
        ):
            first, _, rest = sample(name).partition(magic)
            self.expect_refusal(first + magic + rest.replace(magic, b"junk", 1), "corrupt")


class Limits(InspectCase):
    def capped(self):
        """A sanitizer reserves terabytes, so under one only the time is capped."""
        is_sanitized = b"__asan_init" in ARCHQUERY.read_bytes()

        def cap():
            resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
            if not is_sanitized:
                resource.setrlimit(resource.RLIMIT_AS, (64 * MIB, 64 * MIB))

        return {"preexec_fn": cap}

    def test_nesting(self):
        data = sample("nv-two.o")
        for _ in range(4):
            data = archive([("inner.a", data)])
        self.assertIn("sm_90", self.targets(data))
        for _ in range(1000):
            data = archive([("inner.a", data)])
        self.expect_refusal(data, "nested more deeply than the limit of 8", **self.capped())

    def test_a_thin_archive_that_names_itself(self):
        self.expect_refusal(b"!<thin>\n" + archive([("file", b"")])[8:], "thin archive inside")

    def test_a_huge_bundle_is_read_only_at_its_start(self):
        plain, zeros = sample("amd-bundle.hipfb"), 20_000 * MIB
        data = compressed_bundle(zstd_frame(plain, zeros), len(plain) + zeros, 1)
        self.assertIn("gfx90a", self.targets(data, **self.capped()))

    def test_a_bomb_that_must_be_read_to_its_end(self):
        plain, zeros = sample("amd-bundle.hipfb"), 4000 * MIB
        data = compressed_bundle(zstd_frame(plain, zeros), len(plain) + zeros, 1, version=1)
        self.expect_refusal(data, "more than the limit", **self.capped())

    def test_a_sycl_image_that_is_too_large(self):
        program = sample("sycl-compressed.exe")
        header = zstd_frame(b"", 300 * MIB)[:14]
        data = patched(program, program.index(header[:4]), "14s", header)
        self.expect_refusal(data, "limit of 256 MiB", **self.capped())

    def test_sections_that_overlap(self):
        self.expect_refusal(elf((".data", bytes(MIB)), overlaps=60000), "overlap", **self.capped())

    def test_too_many_images(self):
        self.expect_refusal(fatbin(*[(8, 90, b"")] * 1025), "limit of 1024 images")
        many = b"".join(fatbin((8, code, b"")) for code in range(5000))
        self.expect_refusal(many, "limit of 4096 kinds", **self.capped())

    def test_memory_does_not_grow_with_the_containers(self):
        data = fatbin((8, 90, b"")) * 300_000
        self.assertEqual(self.targets(data, **self.capped()), {"lto_90": 300_000})

    def test_folders_that_are_too_deep(self):
        self.put("d/" * 70 + "lib.so", b"")
        self.expect(self.machine.run("inspect", "d"), 2, "", "limit of 64 folders")
