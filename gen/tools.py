"""Reads and checks tables/tools.yaml."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from .architectures import TARGETS, TOOLCHAINS, VENDOR_FILES
from .document import Unique, Value, read

TEMPLATES = ("item", "before", "each", "join", "after")
PLACEHOLDERS = ("name", "number", "dotted", *TARGETS)


@dataclass
class Form:
    vendors: list[str]
    templates: dict[str, str]
    note: str
    alone: bool
    covers_all: bool


@dataclass
class Tool:
    name: str
    prefix: str
    join: str
    between: str
    toolchain: str
    takes: str
    obeys_selector: bool
    drops_variants: bool
    forms: list[Form]


def read_form(value: Value) -> Form:
    row = value.fields("vendors", " ".join(TEMPLATES) + " note alone covers_all")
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
    )


def read_tools(path: Path) -> list[Tool]:
    names = Unique("tool")
    tools = []
    for value in read(path).fields("tools").each("tools"):
        row = value.fields(
            "name forms source", "prefix join between toolchain takes obeys_selector drops_variants"
        )
        names.claim(row["name"].word(), row["name"])
        limits = ("one_compiler", "one_architecture")
        tools.append(
            Tool(
                name=row["name"].word().replace("_", "-"),
                prefix=row.text("prefix"),
                join=row.text("join"),
                between=row.text("between"),
                toolchain=row["toolchain"].choice(TOOLCHAINS) if "toolchain" in row else "",
                takes=row["takes"].choice(limits) if "takes" in row else "any",
                obeys_selector=row.flag("obeys_selector"),
                drops_variants=row.flag("drops_variants"),
                forms=[read_form(form) for form in row.each("forms")],
            )
        )
    return tools
