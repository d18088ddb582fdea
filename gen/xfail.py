"""Reads tables/xfail.yaml, and turns each rule into an expression."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from .document import Unique, Value, read


@dataclass
class Rule:
    name: str
    group: str
    expression: str
    reason: str


def read_range(value: Value) -> str:
    bounds = value.fields("", "from below")
    if not bounds:
        raise value.error("a range needs `from`, `below` or both")
    version = r"\d{5,8}|\d+(\.\d+){2,3}"
    return " && ".join(
        f"driver {'>=' if key == 'from' else '<'} {bound.matching(version, 'a driver version')}"
        for key, bound in bounds.items()
    )


def read_rules(path: Path) -> list[Rule]:
    names = Unique("rule")
    rules = []
    for value in read(path).fields("rules").each("rules"):
        row = value.fields("name group system backend drivers reason source")
        names.claim(row["name"].word(), row["name"])
        system = row["system"].choice(("linux", "windows", "wsl"))
        backend = row["backend"].choice(("level_zero", "opencl"))
        ranges = " || ".join(read_range(each) for each in row.each("drivers"))
        if not ranges:
            raise row["drivers"].error("a rule needs a driver range")
        expression = f"intel_gpu && {system} && {backend} && ({ranges})"
        rules.append(Rule(row["name"].word(), row["group"].word(), expression, row.text("reason")))
    return rules
