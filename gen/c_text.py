"""Pieces of C."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

BANNER = "/* Generated from tables/ by gen/. Do not edit. */\n/* clang-format off */\n"


def string(text: str) -> str:
    plain = [
        chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in text.encode()
    ]
    return '"' + "".join(plain) + '"'


def bits(prefix: str, names: Iterable[str]) -> str:
    return " | ".join(prefix + name.upper() for name in names) or "0"


def boolean(value: bool) -> str:
    return str(value).lower()


def vendor_constant(name: str) -> str:
    return "AQI_" + (name.removesuffix("_gpu").upper() or "NO_VENDOR")


def wrap(text: str, indent: int) -> str:
    """For lines that hold no string literal."""
    return textwrap.fill(text, 100, initial_indent=" " * indent, subsequent_indent=" " * indent)


def switch(
    signature: str, subject: str, cases: Iterable[tuple[list[str], str]], default: str
) -> str:
    lines = [signature, "{", f"    switch ({subject}) {{"]
    for labels, result in cases:
        if labels:
            text = " ".join(f"case~{label}:" for label in labels) + f" return~{result};"
            lines.append(wrap(text, 4).replace("~", " "))
    return "\n".join([*lines, f"    default: return {default};", "    }", "}", ""])


def array(declaration: str, items: Iterable[str]) -> str:
    return f"{declaration} = {{\n" + "".join(f"    {item},\n" for item in items) + "};\n"
