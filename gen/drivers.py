"""Reads and checks tables/variables.yaml and tables/drivers.yaml."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from .architectures import VENDOR_FILES
from .document import Unique, Value, read

ROLES = (
    "recorded",
    "mask",
    "second_mask",
    "opencl_mask",
    "address_order",
    "hierarchy",
    "target_override",
    "debug_switch",
    "override",
    "selector",
    "ignored",
    "loader_order",
    "wsl_switch",
)
RULES = (
    "empty_hides_all",
    "takes_uuids",
    "skips_bad_entries",
    "skips_repeats",
    "fails_on_repeats",
    "ends_at_another_kind",
    "keeps_order",
    "counts_fastest_first",
    "counts_by_address",
    "may_count_tiles",
    "counts_integrated_last",
    "counts_kfd_nodes",
    "counts_omitted_gpus",
    "counts_unsupported_gpus",
    "must_leave_one",
    "fails_if_one_is_denied",
    "is_unread",
    "takes_suffix",
)
NUMBER_GRAMMARS = ("plain", "leading", "c_integer", "dotted")
UUID_GRAMMARS = ("hex_digits", "any_case", "exact_case")
MOST_VERSION_FIELDS = 4
LARGEST_NUMBER = 0xFFFFFFFF


@dataclass
class Variable:
    name: str
    role: str
    vendor: str
    numbers: str
    uuids: str
    rules: list[str]
    windows_rules: list[str]
    since: dict[str, str]
    value: str
    other_values: list[str]
    fallback: str


@dataclass
class Source:
    name: str
    package: str
    folders: list[str]


@dataclass
class VersionShape:
    example: str
    scheme: str
    vendor: str
    fields: list[tuple[int, int]]
    more_fields: bool
    compare: tuple[int, int]


@dataclass
class Drivers:
    variables: list[Variable]
    sources: list[Source]
    version_shapes: list[VersionShape]
    third_party_drivers: list[str]


def read_variable(value: Value, names: Unique) -> Variable:
    row = value.fields(
        "name role source",
        "vendor numbers uuids rules windows_rules since value other_values fallback",
    )
    name = row["name"].matching(r"[A-Za-z_]\w*", "a variable's name")
    names.claim(name, row["name"])
    rules = [rule.choice(RULES) for rule in row.each("rules")]
    if row["role"].text().endswith("mask") and "numbers" not in row:
        raise value.error("a mask needs `numbers`")
    return Variable(
        name=name,
        role=row["role"].choice(ROLES),
        vendor=row["vendor"].choice(VENDOR_FILES) if "vendor" in row else "",
        numbers=row["numbers"].choice(NUMBER_GRAMMARS) if "numbers" in row else "none",
        uuids=row["uuids"].choice(UUID_GRAMMARS) if "uuids" in row else "none",
        rules=rules,
        windows_rules=[rule.choice(RULES) for rule in row.each("windows_rules")],
        since={
            rule.choice(rules): version.matching(r"[\d.]+", "a driver's version")
            for rule, version in row.pairs("since")
        },
        value=row.text("value"),
        other_values=[each.text() for each in row.each("other_values")],
        fallback=row.text("fallback"),
    )


def read_source(value: Value, names: Unique) -> Source:
    row = value.fields("name package", "folders")
    names.claim(row["name"].word(), row["name"])
    folders = [each.matching(r"[/$]\S+", "a folder") for each in row.each("folders")]
    return Source(row["name"].word(), row.text("package"), folders)


def read_range(value: Value) -> tuple[int, int]:
    text = value.matching(r"any|\d{1,9}-\d{0,9}", "a range such as 0-99, 1000- or any")
    if text == "any":
        return 0, LARGEST_NUMBER
    lowest, highest = text.split("-")
    return int(lowest), int(highest or LARGEST_NUMBER)


def read_version_shape(value: Value) -> VersionShape:
    row = value.fields("example scheme vendor fields compare", "more_fields")
    if not 1 <= len(row.each("fields")) <= MOST_VERSION_FIELDS:
        raise row["fields"].error(f"a version has 1 to {MOST_VERSION_FIELDS} fields")
    first, last = read_range(row["compare"])
    if not 1 <= first <= last <= MOST_VERSION_FIELDS:
        raise row["compare"].error(f"fields are numbered from 1 to {MOST_VERSION_FIELDS}")
    return VersionShape(
        example=row.text("example"),
        scheme=row["scheme"].word(),
        vendor=row["vendor"].choice(VENDOR_FILES),
        fields=[read_range(field) for field in row.each("fields")],
        more_fields=row.flag("more_fields"),
        compare=(first, last),
    )


def read_drivers(tables: Path) -> Drivers:
    variables = read(tables / "variables.yaml").fields("variables").each("variables")
    top = read(tables / "drivers.yaml").fields("sources version_shapes third_party_drivers")
    variable_names, source_names = Unique("variable"), Unique("source")
    return Drivers(
        [read_variable(each, variable_names) for each in variables],
        [read_source(each, source_names) for each in top.each("sources")],
        [read_version_shape(each) for each in top.each("version_shapes")],
        [
            each.matching(r"[a-z0-9 ]+", "lower-case text")
            for each in top.each("third_party_drivers")
        ],
    )
