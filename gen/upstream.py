"""Prints what the given copies of upstream lists have that the tables lack.

Exits 1 if there is something new, 0 if not, and 2 on bad input.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from .__main__ import HEADER, ROOT
from .architectures import STEPPING_BITS, Vendor, read_vendors
from .document import TableError

# pci.ids has no classes, so GPUs are told from other functions by their names.
GPU_NAMES = {
    "intel_gpu": r"Graphics|\bArc\b|\bIris\b|GPU",
    "nvidia_gpu": r"^(G[KMPVAHBR]|TU|AD)\d",
    "amd_gpu": r"Radeon|Instinct",
}
OTHER_FUNCTIONS = r"Audio|USB|Bridge|NVSwitch|UCSI|Secondary|Port\b|Host|Memory Controller"
# Each vendor's ids below this belong to parts that are older than the tables.
OLDEST_ID = {"intel_gpu": 0x0B00, "nvidia_gpu": 0x0FC0, "amd_gpu": 0x1100}


def new_ip_versions(path: Path, intel: Vendor) -> Iterator[str]:
    known = {code for a in intel.architectures for code in (a.code, *a.steppings.values())}
    products = {a.key: a.name for a in intel.architectures}
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    constants = re.findall(r"^\s*(\w+)\s*=\s*(0[xX][0-9a-fA-F]{7,8})\b", text, re.MULTILINE)
    if not constants:
        raise TableError(f"{path}:1: no `NAME = 0x...` IP versions; is this Intel's platforms.h?")
    for name, digits in constants:
        code = int(digits, 16)
        if code not in known:
            product = products.get(code >> STEPPING_BITS)
            what = f"stepping of {product}" if product else "architecture"
            yield f"new {what}: {code >> 22}.{code >> STEPPING_BITS & 255}.{code & 63} {name}"


def new_pci_ids(path: Path, vendors: list[Vendor]) -> Iterator[str]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    sections = dict(
        re.findall(r"^([0-9a-fA-F]{4}) .*\n((?:(?:[\t#].*|\s*)\n)*)", text + "\n", re.MULTILINE)
    )
    if not sections:
        raise TableError(f"{path}:1: no vendor lines; is this pci.ids?")
    devices = {int(vendor, 16): lines for vendor, lines in sections.items()}
    for vendor in vendors:
        if vendor.name not in GPU_NAMES:
            continue
        known = {i for a in vendor.architectures for group in a.pci for i in group.ids}
        known |= {*vendor.npu_pci, *vendor.obsolete_pci}
        lines = devices.get(vendor.pci_vendor, "")
        for digits, name in re.findall(r"^\t([0-9a-fA-F]{4}) +(.*)", lines, re.MULTILINE):
            device = int(digits, 16)
            is_gpu = re.search(GPU_NAMES[vendor.name], name) and not re.search(
                OTHER_FUNCTIONS, name
            )
            if is_gpu and device not in known and device >= OLDEST_ID[vendor.name]:
                yield f"new PCI id: {vendor.pci_vendor:04x}:{device:04x} {name.strip()}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m gen.upstream", description=__doc__)
    parser.add_argument("--platforms", type=Path, metavar="platforms.h")
    parser.add_argument("--pci-ids", type=Path, metavar="pci.ids")
    arguments = parser.parse_args()
    if not arguments.platforms and not arguments.pci_ids:
        parser.error("give --platforms, --pci-ids or both")
    news: list[str] = []
    try:
        vendors = read_vendors(ROOT / "tables", ROOT / HEADER)
        if arguments.platforms:
            intel = next(vendor for vendor in vendors if vendor.name == "intel_gpu")
            news += new_ip_versions(arguments.platforms, intel)
        if arguments.pci_ids:
            news += new_pci_ids(arguments.pci_ids, vendors)
    except (TableError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    print("\n".join(news) or "nothing new")
    return 1 if news else 0


if __name__ == "__main__":
    sys.exit(main())
