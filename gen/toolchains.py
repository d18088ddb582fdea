"""Turns tables/toolchains.yaml into the C tables that src/catalog/toolchains.h declares."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .architectures import Vendor, by_short_name, parse_version
from .c_text import BANNER, array, boolean, string
from .document import Fields, Unique, Value, read

VERSION_KEYS = ("oldest", "newest", "settings_since", "generic_option_until")


@dataclass
class Bounds:
    since: str = ""
    until: str = ""
    never: bool = False


@dataclass
class Toolchain:
    name: str
    texts: list[str]
    bounds: dict[str, Bounds]


def version_text(value: Value) -> str:
    parse_version(value)
    return value.text()


def target_names(vendors: list[Vendor]) -> set[str]:
    architectures = by_short_name(vendors)
    names = set(architectures)
    for name, a in architectures.items():
        names |= {name + variant for variant in a.variants if len(variant) == 1}
        names |= {alias for alias, code in a.aliases.items() if code != a.code}
        names |= {family for family in a.families if family.endswith("_generic")}
    return names


def read_bounds(row: Fields, targets: set[str]) -> dict[str, Bounds]:
    bounds: dict[str, Bounds] = defaultdict(Bounds)
    seen = Unique("bound for")

    def bounds_of(target: Value, key: str) -> Bounds:
        if target.word() not in targets:
            raise target.error(f"no target is named {target.text()}")
        seen.claim((key, target.word()), target)
        return bounds[target.word()]

    for version, listed in row.pairs("since"):
        for target in listed.items():
            bounds_of(target, "since").since = version_text(version)
    for version, listed in row.pairs("until"):
        for target in listed.items():
            bounds_of(target, "until").until = version_text(version)
    for target in row.each("never"):
        bounds_of(target, "since").never = True
    return bounds


def read_toolchains(path: Path, vendors: list[Vendor]) -> list[Toolchain]:
    names = Unique("toolchain")
    toolchains = []
    for value in read(path).fields("toolchains").each("toolchains"):
        row = value.fields(
            "name title oldest newest source",
            "since until never settings_since generic_option generic_option_until",
        )
        names.claim(row["name"].word(), row["name"])
        versions = [version_text(row[key]) if key in row else "" for key in VERSION_KEYS]
        toolchains.append(
            Toolchain(
                name=row["name"].word(),
                texts=[row.text("title"), *versions, row.text("generic_option")],
                bounds=read_bounds(row, target_names(vendors)),
            )
        )
    return toolchains


def toolchain_row(toolchain: Toolchain) -> str:
    bounds = "".join(
        f"\n        {{{string(target)}, {string(b.since)}, {string(b.until)}, {boolean(b.never)}}},"
        for target, b in toolchain.bounds.items()
    )
    texts = ", ".join(map(string, [toolchain.name, *toolchain.texts]))
    return f'{{{texts}, (const aqi_bounds[]){{{bounds}\n        {{.target = ""}}}}}}'


def toolchain_tables(toolchains: list[Toolchain]) -> str:
    rows = [*map(toolchain_row, toolchains), "{.name = NULL}"]
    return "\n".join(
        [
            BANNER + '#include "catalog/toolchains.h"\n',
            array("const aqi_toolchain aqi_toolchains[]", rows),
        ]
    )
