"""Writes the enum and the C tables. src/catalog/catalog.h declares what is defined here."""

from __future__ import annotations

from .architectures import (
    CODE_LAYOUTS,
    FEATURES,
    VENDOR_LISTS,
    VENDOR_TEXTS,
    Architecture,
    PciGroup,
    Vendor,
    key_weight,
)
from .c_text import BANNER, array, bits, boolean, string, switch, vendor_constant


def enum_header(vendors: list[Vendor]) -> str:
    constants = "".join(
        f"    {a.constant} = {a.id:#x},\n" for vendor in vendors for a in vendor.architectures
    )
    return (
        f"{BANNER}#ifndef ARCHQUERY_ARCHS_H\n#define ARCHQUERY_ARCHS_H\n\n"
        "/* Ids are permanent and mean no order. A newer library may return one that this header\n"
        " * lacks, so give every switch a default. */\n"
        f"typedef enum aq_arch {{\n    AQ_ARCH_UNKNOWN = 0,\n{constants}"
        "    AQ_ARCH_FORCE_32_BITS_ = 0x7fffffff\n} aq_arch;\n\n#endif\n"
    )


def features(owner: Architecture | PciGroup) -> str:
    return f"{bits('AQ_FEATURE_', owner.has)},\n     {bits('AQ_FEATURE_', owner.lacks)}"


def feature_names() -> list[str]:
    """By bit number. The checks hold this order against the public header's."""
    checks = (
        f"_Static_assert({bits('AQ_FEATURE_', [name])} == 1 << {bit}, {string(name)});\n"
        for bit, name in enumerate(FEATURES)
    )
    return [
        array(f"const char *const aqi_feature_names[{len(FEATURES)}]", map(string, FEATURES)),
        "".join(checks),
    ]


def row(a: Architecture) -> str:
    runs = "".join(other.constant + ", " for other in a.runs)
    lists = (a.aliases, a.families, a.variants)
    return (
        f"{{{a.constant}, {vendor_constant(a.vendor)}, {a.code:#x}, "
        f"{string(a.name)}, {string(a.title)},\n"
        f"     {', '.join(string(' '.join(words)) for words in lists)},\n"
        f"     {features(a)},\n"
        f"     {sum(set(a.sub_group_sizes))}, {bits('AQI_TRAIT_', a.traits)}, "
        f"{a.same_chip.constant if a.same_chip else 'AQ_ARCH_UNKNOWN'},\n"
        f"     (const aq_arch[]){{{runs}AQ_ARCH_UNKNOWN}}}}"
    )


def pci_row(a: Architecture, group: PciGroup) -> str:
    revisions = "".join(f"{{{number}, {ip:#x}}}, " for number, ip in group.revisions.items())
    return (
        f"{{{a.constant}, {boolean(group.exact)}, {boolean(group.stepping_in_register)}, "
        f"{boolean(group.one_tile)}, {group.revision_mask:#x}, {features(group)}, "
        f"(const aqi_revision[]){{{revisions}{{0, 0}}}}}}"
    )


def initialiser(vendor: str, members: dict[str, str]) -> str:
    lines = "".join(f"\n        .{key} = {value}," for key, value in members.items())
    return f"[{vendor_constant(vendor)}] = {{{lines}}}"


def no_vendor_row() -> str:
    texts = dict.fromkeys([*VENDOR_TEXTS, *VENDOR_LISTS], string(""))
    return initialiser("", {"name": string("unknown"), **texts, "key_weight": "1"})


def vendor_row(vendor: Vendor) -> str:
    fields = ", ".join(f"{{{weight}, {largest}}}" for largest, weight in CODE_LAYOUTS[vendor.name])
    return initialiser(
        vendor.name,
        {
            "name": string(vendor.name),
            "pci_vendor": f"{vendor.pci_vendor:#x}",
            **{key: string(text) for key, text in vendor.texts.items()},
            "node_can_be_unknown": boolean(vendor.node_can_be_unknown),
            "code_fields": f"{{{fields}}}",
            "key_weight": str(key_weight(vendor.name)),
            "from_key": f"{vendor.name}_from_key",
        },
    )


def from_key(vendor: Vendor) -> str:
    return switch(
        f"static aq_arch {vendor.name}_from_key(uint32_t key)",
        "key",
        (([f"{a.key:#x}"], a.constant) for a in vendor.architectures if a.code),
        "AQ_ARCH_UNKNOWN",
    )


def runs_of(ids: list[int]) -> list[tuple[int, int]]:
    """The first and the last of each run of consecutive ids."""
    known = set(ids)
    firsts = sorted(device for device in known if device - 1 not in known)
    lasts = sorted(device for device in known if device + 1 not in known)
    return list(zip(firsts, lasts))


def pci_tables(vendors: list[Vendor]) -> list[str]:
    def labels(vendor: Vendor, ids: list[int]) -> list[str]:
        return [f"{vendor.pci_vendor << 16 | device:#x}" for device in ids]

    groups = [(v, a, group) for v in vendors for a in v.architectures for group in a.pci]
    ranges = [
        f"{{{v.pci_vendor:#x}, {first:#x}, {last:#x}}}"
        for v in vendors
        for first, last in runs_of(v.obsolete_pci)
    ]
    subject = "(uint32_t)vendor << 16 | device"
    parameters = "(uint16_t vendor, uint16_t device)"
    return [
        array("static const aqi_pci_row pci_rows[]", (pci_row(a, group) for _, a, group in groups)),
        switch(
            f"const aqi_pci_row *aqi_pci_row_of{parameters}",
            subject,
            ((labels(v, group.ids), f"&pci_rows[{i}]") for i, (v, _, group) in enumerate(groups)),
            "NULL",
        ),
        switch(
            f"bool aqi_pci_is_npu{parameters}",
            subject,
            ((labels(v, v.npu_pci), "true") for v in vendors),
            "false",
        ),
        array("const aqi_pci_range aqi_obsolete_ranges[]", ranges),
        f"const size_t aqi_obsolete_range_count = {len(ranges)};\n",
    ]


def architecture_tables(vendors: list[Vendor]) -> str:
    rows = [a for vendor in vendors for a in vendor.architectures]
    names = {a.short_name: (a, a.code) for a in rows}
    names |= {alias: (a, code) for a in rows for alias, code in a.aliases.items()}
    parts = [
        BANNER + '#include "catalog/catalog.h"\n',
        *map(from_key, vendors),
        array(
            "const aqi_vendor_row aqi_vendors[AQI_VENDOR_COUNT]",
            [no_vendor_row(), *map(vendor_row, vendors)],
        ),
        *feature_names(),
        array("const aqi_row aqi_rows[]", map(row, rows)),
        f"const size_t aqi_row_count = {len(rows)};\n",
        array(
            "const aqi_alias aqi_aliases[]",
            (f"{{{string(n)}, {a.constant}, {code:#x}}}" for n, (a, code) in sorted(names.items())),
        ),
        f"const size_t aqi_alias_count = {len(names)};\n",
        switch(
            "const aqi_row *aqi_row_of(aq_arch arch)",
            "arch",
            (([a.constant], f"&aqi_rows[{i}]") for i, a in enumerate(rows)),
            "NULL",
        ),
    ]
    steppings = [
        f"{code:#x}"
        for v in vendors
        if v.name == "intel_gpu"
        for a in v.architectures
        for code in sorted({a.code, *a.steppings.values()})
    ]
    parts += [
        switch(
            "bool aqi_intel_stepping_is_listed(uint32_t ip)", "ip", [(steppings, "true")], "false"
        ),
        switch(
            "aq_arch aqi_amd_gpu_from_gc_ip(uint32_t version)",
            "version",
            (([f"{version:#x}" for version in a.gc_ip_versions], a.constant) for a in rows),
            "AQ_ARCH_UNKNOWN",
        ),
    ]
    return "\n".join(parts + pci_tables(vendors))


def spelling_tables(vendors: list[Vendor]) -> str:
    """In a file of their own, so that a static program which only names GPUs does not link them."""
    spellings = [
        f"{{{a.constant}, {string(key)}, {string(a.targets.get(key, ''))}, "
        f"{a.since.get(key, 0)}, {a.until.get(key, 0)}}}"
        for vendor in vendors
        for a in vendor.architectures
        for key in dict.fromkeys([*a.targets, *a.since, *a.until])
    ]
    return "\n".join(
        [
            BANNER + '#include "catalog/catalog.h"\n',
            array("const aqi_spelling aqi_spellings[]", [*spellings, "{.toolchain = NULL}"]),
        ]
    )
