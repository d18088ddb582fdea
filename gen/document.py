"""YAML values that remember their file and line, so that every complaint can point at its cause."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

MAX_TABLE_BYTES = 4 << 20


class TableError(Exception):
    """A fault in the input, as `file:line: cause`."""


@dataclass(frozen=True)
class Value:
    path: Path
    node: yaml.Node

    @property
    def place(self) -> str:
        return f"{self.path}:{self.node.start_mark.line + 1}"

    def error(self, cause: str) -> TableError:
        return TableError(f"{self.place}: {cause}")

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode) or not self.node.value:
            raise self.error("expected a single, non-empty value")
        return str(self.node.value)

    def matching(self, pattern: str, expected: str) -> str:
        if not re.fullmatch(pattern, self.text()):
            raise self.error(f"'{self.text()}' is not {expected}")
        return self.text()

    def word(self) -> str:
        """A name, folded as the runtime folds it."""
        name = self.matching(r"[A-Za-z][\w-]{0,46}", "a name of letters, digits, '_' and '-'")
        return name.lower().replace("-", "_")

    def choice(self, allowed: Collection[str]) -> str:
        if self.word() not in allowed:
            raise self.error(f"'{self.text()}' is not one of: {', '.join(allowed)}")
        return self.word()

    def flag(self) -> bool:
        return self.choice(("yes", "no", "true", "false")) in ("yes", "true")

    def number(self, limit: int) -> int:
        text = self.matching(r"0[xX][0-9a-fA-F]+|\d+", "a number").lower()
        number = int(text, 16 if text.startswith("0x") else 10)
        if number > limit:
            raise self.error(f"{text} is above {limit:#x}")
        return number

    def pci_id(self) -> int:
        return int(self.matching(r"(0[xX])?[0-9a-fA-F]{4}", "four hexadecimal digits"), 16)

    def pci_ids(self) -> range:
        """One id, or a range such as 0008-0dff."""
        if "-" not in self.text():
            return range(self.pci_id(), self.pci_id() + 1)
        text = self.matching(r"[0-9a-fA-F]{4}-[0-9a-fA-F]{4}", "a range such as 0008-0dff")
        first, last = (int(end, 16) for end in text.split("-"))
        if first > last:
            raise self.error(f"the range {text} runs backwards")
        return range(first, last + 1)

    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    def items(self) -> list[Value]:
        if not self.is_list():
            raise self.error("expected a list, such as [a, b]")
        return [Value(self.path, item) for item in self.node.value]

    def pairs(self) -> list[tuple[Value, Value]]:
        if not self.is_mapping():
            raise self.error("expected `key: value` pairs")
        pairs = [(Value(self.path, key), Value(self.path, value)) for key, value in self.node.value]
        keys = Unique("key")
        for key, _ in pairs:
            keys.claim(key.text().lower(), key)
        return pairs

    def fields(self, required: str, optional: str = "") -> Fields:
        known = required.split() + optional.split()
        found = Fields()
        for key, value in self.pairs():
            if key.text().lower() not in known:
                raise key.error(f"unknown key '{key.text()}'; known keys: {', '.join(known)}")
            found[key.text().lower()] = value
        for name in required.split():
            if name not in found:
                raise self.error(f"missing key '{name}'")
        return found


class Fields(dict[str, Value]):
    """A mapping's values, with the defaults of optional keys."""

    def each(self, key: str) -> list[Value]:
        return self[key].items() if key in self else []

    def pairs(self, key: str) -> list[tuple[Value, Value]]:
        return self[key].pairs() if key in self else []

    def text(self, key: str) -> str:
        return self[key].text() if key in self else ""

    def flag(self, key: str, default: bool = False) -> bool:
        return self[key].flag() if key in self else default


class Unique:
    """Refuses a second use of a key, and says where the first one is."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.places: dict[object, str] = {}

    def claim(self, key: object, at: Value) -> None:
        if key in self.places:
            raise at.error(f"duplicate {self.kind} {at.text()}, first used at {self.places[key]}")
        self.places[key] = at.place


def read(path: Path) -> Value:
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise TableError(f"{path}:1: larger than {MAX_TABLE_BYTES} bytes")
    try:
        # BaseLoader keeps every scalar as text; the default loader reads 12.10 as 12.1.
        node = yaml.compose(path.read_bytes(), Loader=yaml.BaseLoader)  # type: ignore[no-untyped-call]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise TableError(f"{path}:{line}: {error.problem}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise TableError(f"{path}:1: {error}") from error
    if node is None:
        raise TableError(f"{path}:1: the file is empty")
    return Value(path, node)
