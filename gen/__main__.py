"""Usage: python3 -m gen [--out DIR]. Without --out, it refreshes the committed output."""

from __future__ import annotations

import argparse
import hashlib
import sys
from pathlib import Path

from . import emit_c, emit_command, emit_docs, emit_drivers, emit_man, emit_tools
from .architectures import read_vendors
from .binaries import binary_tables
from .causes import cause_tables
from .command import read_command
from .command_lists import choice_lists, placeholder_lists
from .document import TableError
from .drivers import read_drivers
from .products import product_tables
from .toolchains import read_toolchains, toolchain_tables
from .tools import read_tools
from .xfail import read_rules

ROOT = Path(__file__).resolve().parent.parent
HEADER = "include/archquery/archs.h"
STAMP = "gen/generated.sha256"


def render() -> dict[str, str]:
    tables = ROOT / "tables"
    vendors = read_vendors(tables, ROOT / HEADER)
    toolchains = read_toolchains(tables / "toolchains.yaml", vendors)
    tools = read_tools(tables / "tools.yaml", [toolchain.name for toolchain in toolchains])
    rules = read_rules(tables / "xfail.yaml")
    drivers = read_drivers(tables)
    command = read_command(tables / "command.yaml", placeholder_lists(drivers, rules))
    return {
        HEADER: emit_c.enum_header(vendors),
        "src/catalog/generated/architectures.c": emit_c.architecture_tables(vendors),
        "src/catalog/generated/spellings.c": emit_c.spelling_tables(vendors),
        "src/catalog/generated/tools.c": emit_tools.tool_tables(tools, rules),
        "src/catalog/generated/toolchains.c": toolchain_tables(toolchains),
        "src/catalog/generated/products.c": product_tables(tables / "products.yaml", vendors),
        "src/catalog/generated/drivers.c": emit_drivers.driver_tables(drivers),
        "src/catalog/generated/binaries.c": binary_tables(tables / "binaries.yaml", vendors),
        "src/catalog/generated/causes.c": cause_tables(tables, vendors),
        "src/cli/generated/command.c": emit_command.command_tables(command),
        "docs/archquery.1": emit_man.man_page(command, choice_lists(ROOT, tools)),
        "docs/architectures.md": emit_docs.architectures_page(vendors),
    }


def stamp(outputs: dict[str, str]) -> str:
    """What src/cmake/project/Generate.cmake checks before it trusts the committed output."""
    inputs = sorted([*ROOT.glob("tables/*.yaml"), *ROOT.glob("gen/*.py")])
    contents = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in inputs}
    contents |= {
        name: text.encode() for name, text in outputs.items() if name.endswith((".c", ".h"))
    }
    return "".join(
        f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in contents.items()
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m gen", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT, metavar="DIR")
    out: Path = parser.parse_args().out
    try:
        outputs = render()
        outputs[STAMP] = stamp(outputs)
        for name, text in outputs.items():
            path = out / name
            # An untouched file keeps its time, so that the build does not repeat itself.
            if not path.exists() or path.read_bytes() != text.encode():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
    except (TableError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
