"""Reads and checks the vendors' tables."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from .document import Fields, TableError, Unique, Value, read

VENDOR_FILES = {
    "intel_gpu": "intel.yaml",
    "nvidia_gpu": "nvidia.yaml",
    "amd_gpu": "amd.yaml",
    "cpu": "cpu.yaml",
}
FEATURES = (
    "fp64",
    "fp16",
    "bf16",
    "matrix",
    "integrated",
    "graph",
    "limited_graph",
    "mutable_command_lists",
    "immediate_command_lists",
    "tf32",
    "fp8",
    "fp4",
)
TRAITS = ("legacy_driver", "no_level_zero", "any_pci_class", "multi_tile", "misreported")
TARGETS = ("ocloc", "sycl", "kokkos", "kokkos_integrated")
VARIANTS = ("a", "f", "sramecc", "xnack")
VENDOR_TEXTS = (
    "title",
    "opencl_library",
    "legacy_library",
    "sycl_backend",
    "target_prefix",
    "name_toolchain",
    "usual_tool",
    "legacy_package",
    "npu_package",
)
VENDOR_LISTS = ("kernel_drivers", "other_kernel_modules", "npu_kernel_drivers", "npu_libraries")
STEPPING_BITS = 14

# Each dotted field's limit and its weight in the code that the driver reports.
CODE_LAYOUTS = {
    "intel_gpu": ((1023, 1 << 22), (255, 1 << STEPPING_BITS), (63, 1)),
    "nvidia_gpu": ((99, 10), (9, 1)),
    "amd_gpu": ((99, 10000), (15, 100), (15, 1)),
    "cpu": ((255, 1),),
    "gc_ip": ((255, 1 << 16), (255, 1 << 8), (255, 1)),
}


def key_weight(vendor: str) -> int:
    """Only Intel's steppings share one architecture."""
    return 1 << STEPPING_BITS if vendor == "intel_gpu" else 1


def key_of(vendor: str, code: int) -> int:
    """The code without its stepping."""
    return code // key_weight(vendor)


@dataclass
class PciGroup:
    ids: list[int]
    exact: bool
    stepping_in_register: bool
    one_tile: bool
    revision_mask: int
    revisions: dict[int, int]
    has: list[str]
    lacks: list[str]


@dataclass
class Architecture:
    vendor: str
    name: str
    id: int
    title: str
    code: int
    code_text: str
    steppings: dict[str, int]
    aliases: dict[str, int]
    families: list[str]
    variants: list[str]
    gc_ip_versions: list[int]
    has: list[str]
    lacks: list[str]
    sub_group_sizes: list[int]
    targets: dict[str, str]
    since: dict[str, int]
    until: dict[str, int]
    traits: list[str]
    pci: list[PciGroup]
    source: str
    runs: list[Architecture] = field(default_factory=list)
    same_chip: Architecture | None = None

    @property
    def short_name(self) -> str:
        return self.name.removeprefix(self.vendor + "_")

    @property
    def constant(self) -> str:
        return "AQ_ARCH_" + self.name.upper()

    @property
    def key(self) -> int:
        return key_of(self.vendor, self.code)


@dataclass
class Vendor:
    name: str
    pci_vendor: int
    texts: dict[str, str]
    node_can_be_unknown: bool
    npu_pci: list[int]
    obsolete_pci: list[int]
    architectures: list[Architecture]


def parse_code(value: Value, layout: str) -> int:
    parts = CODE_LAYOUTS[layout]
    shape = ".".join("N" * len(parts))
    text = value.matching(shape.replace(".", r"\.").replace("N", r"\d+"), f"of the form {shape}")
    numbers = [int(number) for number in text.split(".")]
    if any(number > limit for number, (limit, _) in zip(numbers, parts)):
        raise value.error(f"a field of {text} is out of range")
    return sum(number * weight for number, (_, weight) in zip(numbers, parts))


def parse_version(value: Value) -> int:
    parts = value.matching(r"\d{1,4}(\.\d{1,2}){0,2}", "a version such as 12.8").split(".")
    return sum(int(part) * weight for part, weight in zip(parts, (10000, 100, 1)))


def parse_features(row: Fields) -> tuple[list[str], list[str]]:
    seen = Unique("feature")
    for value in row.each("has") + row.each("lacks"):
        seen.claim(value.choice(FEATURES), value)
    return [v.word() for v in row.each("has")], [v.word() for v in row.each("lacks")]


def parse_stepping(value: Value, vendor: str, code: int) -> int:
    stepping = parse_code(value, vendor)
    if vendor != "intel_gpu" or stepping >> STEPPING_BITS != code >> STEPPING_BITS:
        raise value.error(f"{value.text()} is not a stepping of this row's code")
    return stepping


class Reader:
    """Holds what must be unique across all the files."""

    def __init__(self, released_ids: dict[str, int]) -> None:
        self.released_ids = released_ids
        self.ids = Unique("id")
        self.codes = Unique("code")
        self.words = Unique("name")
        self.pci_ids = Unique("PCI id")
        self.rows: list[tuple[Architecture, Fields]] = []

    def pci_list(self, vendor: str, values: list[Value]) -> list[int]:
        for value in values:
            for device in value.pci_ids():
                self.pci_ids.claim((vendor, device), value)
        return [device for value in values for device in value.pci_ids()]

    def pci_group(self, value: Value, vendor: str, code: int) -> PciGroup:
        row = value.fields(
            "ids", "exact stepping_in_register one_tile revision_mask revisions has lacks note"
        )
        if ("revisions" in row) != ("revision_mask" in row):
            raise value.error("`revisions` and `revision_mask` go together")
        has, lacks = parse_features(row)
        return PciGroup(
            ids=self.pci_list(vendor, row.each("ids")),
            exact=row.flag("exact", True),
            stepping_in_register=row.flag("stepping_in_register"),
            one_tile=row.flag("one_tile"),
            revision_mask=row["revision_mask"].number(0xFF) if "revision_mask" in row else 0,
            revisions={
                revision.number(0xFF): parse_stepping(ip, vendor, code)
                for revision, ip in row.pairs("revisions")
            },
            has=has,
            lacks=lacks,
        )

    def permanent_id(self, row: Fields) -> int:
        number = row["id"].number(0x7FFFFFFE)
        released = self.released_ids.get(row["name"].word(), number)
        if released != number:
            raise row["id"].error(
                f"renumbered id: {row['name'].word()} was released as {released:#x}"
            )
        if number == 0:
            raise row["id"].error("id 0 means unknown")
        self.ids.claim(number, row["id"])
        return number

    def aliases(self, row: Fields, vendor: str, code: int) -> dict[str, int]:
        named = [(alias, code) for alias in row.each("aliases")]
        for stepping, aliases in row.pairs("steppings"):
            named += [(alias, parse_stepping(stepping, vendor, code)) for alias in aliases.items()]
        for alias, _ in named:
            self.words.claim(alias.word(), alias)
        return {alias.word(): stepping for alias, stepping in named}

    def architecture(self, value: Value, vendor: str) -> Architecture:
        row = value.fields(
            "name id title source" + ("" if vendor == "cpu" else " code"),
            "code aliases steppings families variants gc_ip_versions runs same_chip has lacks "
            "sub_group_sizes targets since until traits pci note",
        )
        if vendor != "cpu" and not row["name"].word().startswith(vendor + "_"):
            raise row["name"].error(f"a name in this file begins with {vendor}_")
        code = parse_code(row["code"], vendor) if "code" in row else 0
        if code:
            self.codes.claim((vendor, key_of(vendor, code)), row["code"])
        has, lacks = parse_features(row)
        for version in row.each("gc_ip_versions"):
            self.codes.claim(("gc_ip", parse_code(version, "gc_ip")), version)
        architecture = Architecture(
            vendor=vendor,
            name=row["name"].word(),
            id=self.permanent_id(row),
            title=row["title"].text(),
            code=code,
            code_text=row.text("code"),
            steppings={
                ip.text(): parse_stepping(ip, vendor, code) for ip, _ in row.pairs("steppings")
            },
            aliases=self.aliases(row, vendor, code),
            families=[family.word() for family in row.each("families")],
            variants=[variant.choice(VARIANTS) for variant in row.each("variants")],
            gc_ip_versions=[parse_code(v, "gc_ip") for v in row.each("gc_ip_versions")],
            has=has,
            lacks=lacks,
            sub_group_sizes=[
                int(size.matching("1|2|4|8|16|32|64|128", "a power of two up to 128"))
                for size in row.each("sub_group_sizes")
            ],
            targets={
                key.choice(TARGETS): text.matching(r"[\w.-]+", "a plain spelling")
                for key, text in row.pairs("targets")
            },
            since={key.choice(TARGETS): parse_version(v) for key, v in row.pairs("since")},
            until={key.choice(TARGETS): parse_version(v) for key, v in row.pairs("until")},
            traits=[trait.choice(TRAITS) for trait in row.each("traits")],
            pci=[self.pci_group(group, vendor, code) for group in row.each("pci")],
            source=row["source"].text(),
        )
        self.words.claim(architecture.short_name, row["name"])
        self.rows.append((architecture, row))
        return architecture

    def vendor(self, path: Path, name: str) -> Vendor:
        top = read(path).fields(
            "vendor architectures",
            " ".join(
                [
                    *VENDOR_TEXTS,
                    *VENDOR_LISTS,
                    "pci_vendor node_can_be_unknown npu_pci obsolete_pci",
                ]
            ),
        )
        lists = {
            key: " ".join(word.matching(r"[\w.-]+", "one word") for word in top.each(key))
            for key in VENDOR_LISTS
        }
        return Vendor(
            name=top["vendor"].choice((name,)),
            pci_vendor=top["pci_vendor"].pci_id() if "pci_vendor" in top else 0,
            texts={key: top.text(key) for key in VENDOR_TEXTS} | lists,
            node_can_be_unknown=top.flag("node_can_be_unknown"),
            npu_pci=self.pci_list(name, top.each("npu_pci")),
            obsolete_pci=self.pci_list(name, top.each("obsolete_pci")),
            architectures=[self.architecture(row, name) for row in top.each("architectures")],
        )

    def link(self) -> None:
        by_name = {name: a for a, _ in self.rows for name in (a.name, a.short_name)}

        def resolve(value: Value) -> Architecture:
            if value.word() not in by_name:
                raise value.error(f"no architecture is named {value.text()}")
            return by_name[value.word()]

        for architecture, row in self.rows:
            architecture.runs = [resolve(value) for value in row.each("runs")]
            if "same_chip" in row:
                architecture.same_chip = resolve(row["same_chip"])
            for family in row.each("families"):
                if family.word() in self.words.places:
                    raise family.error(f"{family.text()} already names an architecture")


def read_released_ids(header: Path) -> dict[str, int]:
    """The committed header is the record of the ids that programs were compiled with."""
    text = header.read_text(encoding="utf-8") if header.exists() else ""
    pairs = re.findall(r"AQ_ARCH_(\w+[A-Z0-9]) = (0x[0-9a-f]+),", text)
    return {name.lower(): int(number, 16) for name, number in pairs}


def read_vendors(tables: Path, header: Path) -> list[Vendor]:
    reader = Reader(read_released_ids(header))
    vendors = [reader.vendor(tables / file, name) for name, file in VENDOR_FILES.items()]
    removed = reader.released_ids.keys() - {architecture.name for architecture, _ in reader.rows}
    if removed:
        raise TableError(
            f"{header}:1: released, so it must keep its row: {', '.join(sorted(removed))}"
        )
    reader.link()
    return vendors


def by_short_name(vendors: list[Vendor]) -> dict[str, Architecture]:
    return {a.short_name: a for vendor in vendors for a in vendor.architectures}
