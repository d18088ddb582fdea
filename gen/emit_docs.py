"""Writes docs/architectures.md."""

from __future__ import annotations

from .architectures import Architecture, Vendor

HEADER = """# Architectures

Generated from `tables/`. `archquery lookup NAME` prints the rest of a row. The code is Intel's IP
version (first the stepping that compilers mean by the name), NVIDIA's compute capability, AMD's
target version, or the number that Intel's CPU runtime reports. Only exact PCI ids are counted.
Which cubins an NVIDIA GPU also runs follows from a [rule](binaries.md#nvidia).
"""


def line(a: Architecture) -> str:
    cells = (
        f"`{a.name}`",
        a.title,
        ", ".join([a.code_text, *a.steppings]),
        ", ".join(alias for alias, code in a.aliases.items() if code == a.code),
        ", ".join(a.families),
        ", ".join(other.short_name for other in a.runs),
        str(sum(len(group.ids) for group in a.pci if group.exact)),
        a.source,
    )
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"


def architectures_page(vendors: list[Vendor]) -> str:
    page = HEADER
    for vendor in vendors:
        page += f"\n## {vendor.name}\n\n"
        page += "| Name | Product | Code | Aliases | Families | Also runs | PCI ids | Source |\n"
        page += "|---" * 8 + "|\n" + "".join(map(line, vendor.architectures))
    return page
