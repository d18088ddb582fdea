"""The compilers' samples, and files of kinds that no sample is, made from them."""

from __future__ import annotations

import struct
import sysconfig
import zlib
from pathlib import Path

from .case import table
from .workspace import ROOT

SAMPLES = ROOT / "tests/data/binaries"
BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
FATBIN_MAGIC = b"\x50\xed\x55\xba\x01\x00\x10\x00"


def samples():
    return table("binaries/samples.tsv")


def installed_libraries(*names):
    """Those of this Python's packages, such as PyTorch, that have these names."""
    packages = Path(sysconfig.get_path("platlib"))
    return [path for name in names for path in sorted(packages.rglob(name))[:1]]


def sample(name):
    return (SAMPLES / name).read_bytes()


def patched(data, offset, layout, *values):
    changed = bytearray(data)
    struct.pack_into(layout, changed, offset, *values)
    return bytes(changed)


def archive(members):
    parts = [b"!<arch>\n"]
    for name, data in members:
        header = f"{name + '/':16}{0:<12}{0:<6}{0:<6}{644:<8}{len(data):<10}`\n"
        parts += [header.encode(), data, b"\n" * (len(data) % 2)]
    return b"".join(parts)


def bundle(*entries):
    """Each entry is an id and its bytes."""
    offset = 32 + sum(24 + len(name) for name, _ in entries)
    head, body = BUNDLE_MAGIC + struct.pack("<Q", len(entries)), b""
    for name, data in entries:
        head += struct.pack("<3Q", offset + len(body), len(data), len(name)) + name.encode()
        body += data
    return head + body


def zstd_frame(data, zeros=0):
    """Stored blocks, and then blocks that each repeat a zero: a frame that needs no compressor."""
    block_size = 1 << 17
    blocks = [
        (0, len(data[at : at + block_size]), data[at : at + block_size])
        for at in range(0, len(data), block_size)
    ]
    blocks += [(1, min(block_size, zeros - at), b"\0") for at in range(0, zeros, block_size)]
    frame = [b"\x28\xb5\x2f\xfd\xc0\x38", struct.pack("<Q", len(data) + zeros)]
    for number, (kind, size, content) in enumerate(blocks, 1):
        frame += [(size << 3 | kind << 1 | (number == len(blocks))).to_bytes(3, "little"), content]
    return b"".join(frame)


def compressed_bundle(packed, size, method, version=3):
    if version == 1:
        return b"CCOB" + struct.pack("<HHI8x", 1, method, size) + packed
    return b"CCOB" + struct.pack("<HHQQ8x", version, method, 32 + len(packed), size) + packed


def fatbin(*entries):
    """Each entry is a kind, an architecture and its bytes."""
    body = b"".join(
        struct.pack("<HHIQ8xHHI32x", kind, 0x101, 64, len(data), 7, 1, code) + data
        for kind, code, data in entries
    )
    return FATBIN_MAGIC + struct.pack("<Q", len(body)) + body


def elf(*sections, kind=3, overlaps=0):
    """Each section is a name and its bytes. The last one's header can be repeated."""
    names, body, headers = b"\0.shstrtab\0", b"", [bytes(64)]
    for name, data in sections:
        place = 64 + len(body)
        headers.append(struct.pack("<IIQQQQ24x", len(names), 1, 2, place, place, len(data)))
        names += name.encode() + b"\0"
        body += data
    headers += headers[-1:] * overlaps
    headers.append(struct.pack("<IIQQQQ24x", 1, 3, 0, 0, 64 + len(body), len(names)))
    body += names
    head = (
        b"\x7fELF\2\1\1"
        + bytes(9)
        + struct.pack(
            "<HHI16xQIH4xHHH",
            kind,
            62,
            1,
            64 + len(body),
            0,
            64,
            64,
            len(headers),
            len(headers) - 1,
        )
    )
    return head + body + b"".join(headers)


def inside(data, magic, size):
    """The bytes of a sample from where a format begins."""
    return data[data.index(magic) :][:size]


def big_coff_object():
    """The sample's sections under the longer header of /bigobj."""
    data = sample("nv-compress-size.fatbin")
    header = struct.pack("<HHHHI", 0, 0xFFFF, 2, 0x8664, 0) + bytes.fromhex(
        "c7a1bad1eebaa94baf20faf66aa4dcb8"
    )
    header += struct.pack("<16xIII", 1, 96 + len(data), 0)
    section = b"/4".ljust(8, b"\0") + struct.pack("<8xII12xI", len(data), 96, 0x40000040)
    return header + section + data + struct.pack("<I", 15) + b".nv_fatbin\0"


def unusual_binaries():
    plain = sample("amd-bundle.hipfb")
    return {
        "zlib.hipfb": compressed_bundle(zlib.compress(plain), len(plain), 0),
        "two-old-zlib.hipfb": compressed_bundle(zlib.compress(plain), len(plain), 0, version=1) * 2,
        "two-old-zstd.hipfb": sample("amd-ccob1.hipfb") * 2,
        "stored.hipfb": compressed_bundle(zstd_frame(plain), len(plain), 1),
        "big.obj": big_coff_object(),
        "kernel.spv": inside(sample("sycl-jit.exe"), b"\x03\x02\x23\x07", 0x208),
        "device.bc": inside(sample("amd-rdc.o"), b"BC\xc0\xde", 0x1064),
        "record.bin": inside(sample("nv-openmp.o"), b"\x10\xff\x10\xad", 0x3340),
        "targets.txt": b"['sm_80', 'compute_90a'],gfx90a:xnack-;gfx11-generic bmg spirv",
    }
