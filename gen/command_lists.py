"""The lists that the help and the man page show, each taken from where it is defined."""

from __future__ import annotations

import re
from pathlib import Path

from .architectures import FEATURES
from .command import CHOICE_LISTS
from .document import TableError
from .drivers import Drivers
from .tools import Tool
from .xfail import Rule


def placeholder_lists(drivers: Drivers, rules: list[Rule]) -> dict[str, list[str]]:
    """What the placeholders of tables/command.yaml stand for."""
    return {
        "features": list(FEATURES),
        "known_platforms": list(dict.fromkeys(rule.group for rule in rules)),
        "masks": [each.name for each in drivers.variables if each.role.endswith("mask")],
    }


def names_in_c(path: Path, start: str, pattern: str) -> list[str]:
    """The matches of `pattern` in the paragraph of C that has `start`."""
    paragraph = path.read_text(encoding="utf-8").partition(start)[2].partition("\n\n")[0]
    names = re.findall(pattern, paragraph)
    if not names:
        raise TableError(f"{path}:1: the man page needs the list after '{start}'")
    return names


def choice_lists(root: Path, tools: list[Tool]) -> dict[str, list[str]]:
    """The short lists of `archquery --choices`, for the man page. The help asks the program."""
    return {
        "format": names_in_c(root / "src/cli/format/listing.c", "formats[] =", r'\{"([\w-]+)",'),
        "source": names_in_c(root / "src/sources/registry.h", "AQI_SOURCES(", r"SOURCE\((\w+)\)"),
        "tool": [tool.name for tool in tools],
        "list": list(CHOICE_LISTS),
    }
