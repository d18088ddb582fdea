"""Reads and checks tables/tools.yaml."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from .architectures import TARGETS, VENDOR_FILES, parse_version
from .document import Unique, Value, read

# In the order of aqi_ptx.
EACH_TEMPLATES = ("each", "without_ptx", "with_ptx", "only_ptx")
TEMPLATES = ("item", "before", "join", *EACH_TEMPLATES)
PLACEHOLDERS = ("name", "number", "dotted", *TARGETS)


@dataclass
class Form:
    vendors: list[str]
    templates: dict[str, str]
    note: str
    alone: bool
    covers_all: bool
    since: int


@dataclass
class Tool:
    name: str
    prefix: str
    join: str
    between: str
    settings_since: str
    toolchains: dict[str, str]
    takes: str
    ptx: str
    generic_targets: str
    obeys_selector: bool
    drops_variants: bool
    forms: list[Form]


def read_form(value: Value) -> Form:
    row = value.fields("vendors", " ".join(TEMPLATES) + " note alone covers_all since")
    for key in TEMPLATES:
        for placeholder in re.findall(r"\{([^}]*)\}?", row.text(key)):
            if placeholder not in PLACEHOLDERS or "{" + placeholder + "}" not in row.text(key):
                raise row[key].error(f"unknown placeholder {{{placeholder}}}")
    return Form(
        vendors=[vendor.choice(VENDOR_FILES) for vendor in row.each("vendors")],
        templates={key: row.text(key) for key in TEMPLATES},
        note=row.text("note"),
        alone=row.flag("alone"),
        covers_all=row.flag("covers_all"),
        since=parse_version(row["since"]) if "since" in row else 0,
    )


def read_tools(path: Path, toolchains: list[str]) -> list[Tool]:
    names = Unique("tool")
    tools = []
    for value in read(path).fields("tools").each("tools"):
        row = value.fields(
            "name forms source",
            "prefix join between toolchains takes ptx generic_targets obeys_selector "
            "drops_variants settings_since",
        )
        names.claim(row["name"].word(), row["name"])
        limits = ("one_compiler", "one_architecture")
        tools.append(
            Tool(
                name=row["name"].word().replace("_", "-"),
                prefix=row.text("prefix"),
                join=row.text("join"),
                between=row.text("between"),
                settings_since=row.text("settings_since"),
                toolchains={
                    vendor.choice(VENDOR_FILES): name.choice(toolchains)
                    for vendor, name in row.pairs("toolchains")
                },
                ptx=row["ptx"].choice(("none", "newest", "all")) if "ptx" in row else "default",
                generic_targets=row["generic_targets"].choice(("option", "name"))
                if "generic_targets" in row
                else "members",
                takes=row["takes"].choice(limits) if "takes" in row else "any",
                obeys_selector=row.flag("obeys_selector"),
                drops_variants=row.flag("drops_variants"),
                forms=[read_form(form) for form in row.each("forms")],
            )
        )
    return tools
