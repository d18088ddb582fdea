"""Turns tables/products.yaml into the C tables that src/catalog/products.h declares."""

from __future__ import annotations

import re
from pathlib import Path

from .architectures import Architecture, Vendor, by_short_name
from .c_text import BANNER, array, string, wrap
from .document import Fields, Unique, Value, read

NAME_PATTERN = r"[A-Za-z0-9][A-Za-z0-9 ()+-]{0,28}"


def words_of(name: str) -> list[str]:
    return re.findall(r"[^ ()-]+", name.lower())


def product_row(name: Value, kind: str, a: Architecture, optional_words: set[str]) -> str:
    text = name.matching(NAME_PATTERN, "a name of at most 29 letters, digits, spaces and ()+-")
    # A code name is whole or nothing: "Ultra" alone is no Blackwell Ultra.
    words = words_of(text) if kind == "PRODUCT" else []
    mask = sum(1 << i for i, word in enumerate(words) if word in optional_words)
    return f"{{{a.constant}, {mask:#x}, AQI_{kind}, {string(text)}}}"


def names_in(row: Fields) -> list[tuple[Value, str, list[Value]]]:
    """Each name, with its kind and its PCI ids."""
    names = [(name, "PRODUCT", ids.items()) for name, ids in row.pairs("products")]
    for key, kind in (("chips", "CHIP"), ("code_names", "CODE_NAME")):
        for name in row.each(key):
            names.append((name, kind, []))
    return names


def text_array(name: str, values: list[Value]) -> str:
    texts = [string(value.text().lower()) for value in values]
    return array(f"const char *const {name}[]", [*texts, "NULL"])


def product_tables(path: Path, vendors: list[Vendor]) -> str:
    top = read(path).fields("source optional_words ignored_words not_alone architectures")
    optional_words = {
        word.text().lower() for word in top.each("optional_words") + top.each("ignored_words")
    }
    architectures = by_short_name(vendors)
    names = Unique("name")
    rows: list[str] = []
    ids: list[str] = []
    for key, value in top.pairs("architectures"):
        if key.word() not in architectures:
            raise key.error(f"no architecture is named {key.text()}")
        a = architectures[key.word()]
        for name, kind, devices in names_in(value.fields("", "products chips code_names")):
            names.claim((a.name, name.text().lower()), name)
            ids += [f"{{{device.pci_id():#06x},~{len(rows)}}}," for device in devices]
            rows.append(product_row(name, kind, a, optional_words))
    return "\n".join(
        [
            BANNER + '#include "catalog/products.h"\n',
            array("const aqi_product aqi_products[]", [*rows, "{.arch = AQ_ARCH_UNKNOWN}"]),
            "const aqi_product_id aqi_product_ids[] = {",
            wrap(" ".join(ids), 4).replace("~", " ") + "\n};",
            "const size_t aqi_product_id_count = AQI_COUNT(aqi_product_ids);\n",
            text_array("aqi_ignored_product_words", top.each("ignored_words")),
            text_array("aqi_numbers_of_no_product", top.each("not_alone")),
        ]
    )
