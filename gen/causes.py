"""Reads causes.yaml and support.yaml, and writes what src/catalog/causes.h declares."""

from __future__ import annotations

from pathlib import Path

from .architectures import VENDOR_FILES, Vendor, parse_version
from .c_text import BANNER, array, bits, boolean, string, vendor_constant
from .document import Fields, Unique, Value, read

SITUATIONS = ("unbound", "omitted", "npu_omitted", "no_runtime", "no_gpu")
PLACES = ("host", "container", "wsl", "windows")
LINUX_PLACES = ["host", "container"]
ADVICE_KEYS = "vendor in_container in_wsl in_windows on_host"
MODULES = ("open", "proprietary", "out_of_tree")
ERROR_MASK = 0xFFFFFFFF


def initialiser(members: dict[str, str]) -> str:
    return "{" + ",\n     ".join(f".{key} = {text}" for key, text in members.items()) + "}"


def advice(row: Fields) -> dict[str, str]:
    usual = row["next"].text()
    in_container = f"on the host, {usual}" if row.flag("on_host") else usual
    steps = [
        usual,
        row.text("in_container") or in_container,
        row.text("in_wsl") or usual,
        row.text("in_windows") or usual,
    ]
    return {
        "name": string(row["name"].word()),
        "vendor": vendor_constant(row["vendor"].choice(VENDOR_FILES) if "vendor" in row else ""),
        "next": "{" + ", ".join(map(string, steps)) + "}",
    }


def advice_row(value: Value) -> str:
    return initialiser(advice(value.fields("name next", ADVICE_KEYS)))


def cause_row(value: Value, names: Unique) -> str:
    row = value.fields("name when finding says next", f"places check {ADVICE_KEYS}")
    names.claim(row["name"].word(), row["name"])
    places = [place.choice(PLACES) for place in row.each("places")] or LINUX_PLACES
    return initialiser(
        {
            "advice": initialiser(advice(row)),
            "situations": bits("AQI_WHEN_", [each.choice(SITUATIONS) for each in row.each("when")]),
            "places": bits("1 << AQI_PLACE_", places),
            "finding": f"AQI_FINDING_{row['finding'].word().upper()}",
            "says": string(row["says"].text()),
            "check": string(row.text("check")),
            "is_on_host": boolean(row.flag("on_host")),
        }
    )


def error_rows(source: Value, errors: Value, causes: Unique) -> list[str]:
    codes, rows = Unique("error code"), []
    for row in (each.fields("code name", "finding causes") for each in errors.items()):
        code = int(row["code"].matching(r"-?\d+|0x[0-9a-f]+", "a number"), 0) & ERROR_MASK
        codes.claim(code, row["code"])
        for cause in row.each("causes"):
            if cause.word() not in causes.places:
                raise cause.error(f"no cause is named {cause.text()}")
        finding = row["finding"].word() if "finding" in row else "driver_error"
        names = " ".join(cause.word() for cause in row.each("causes"))
        rows.append(
            f"{{{string(source.word())}, {code:#x}, {string(row['name'].text())}, "
            f"AQI_FINDING_{finding.upper()}, {string(names)}}}"
        )
    return rows


def support_member(key: str, row: Fields, constants: dict[str, str]) -> str:
    if key in ("has_mig", "has_npu", "is_recent"):
        return boolean(row.flag(key))
    if key == "module":
        return f"AQI_MODULE_{row[key].choice(MODULES).upper()}"
    if key == "stand_in":
        return constants[row[key].choice(constants)]
    if key in ("first_kernel", "stand_in_before"):
        return str(parse_version(row[key]))
    return string(row[key].matching(r"[\w.]+", "a name or a version"))


def support_subject(value: Value, constants: dict[str, str]) -> tuple[str, str]:
    if ":" not in value.text():
        return "arch", constants[value.choice(constants)]
    return "pci_id", "0x" + value.matching(r"[0-9a-f]{4}:[0-9a-f]{4}", "an id").replace(":", "")


def support_rows(path: Path, vendors: list[Vendor]) -> list[str]:
    """Several groups may each say something of one GPU."""
    keys = (
        "first_driver last_driver kernel_driver first_kernel module stand_in stand_in_before "
        "has_mig has_npu is_recent"
    )
    constants = {a.short_name: a.constant for vendor in vendors for a in vendor.architectures}
    said = Unique("key for this GPU")
    merged: dict[tuple[str, str], dict[str, str]] = {}
    for group in (
        each.fields("for", keys) for each in read(path).fields("support").each("support")
    ):
        for name in group.each("for"):
            subject = support_subject(name, constants)
            for key in (key for key in keys.split() if key in group):
                said.claim((subject, key), name)
                merged.setdefault(subject, dict([subject]))[key] = support_member(
                    key, group, constants
                )
    return [initialiser(members) for members in merged.values()]


def cause_tables(tables: Path, vendors: list[Vendor]) -> str:
    top = read(tables / "causes.yaml").fields("causes advice errors")
    names = Unique("cause")
    causes = [cause_row(each, names) for each in top.each("causes")]
    errors = [row for pair in top.pairs("errors") for row in error_rows(*pair, names)]
    return "\n".join(
        [
            BANNER + '#include "catalog/causes.h"\n',
            array("const aqi_cause_row aqi_cause_rows[]", [*causes, "{.says = NULL}"]),
            array(
                "const aqi_advice_row aqi_advice_rows[]",
                [*map(advice_row, top.each("advice")), "{.name = NULL}"],
            ),
            array("const aqi_error_row aqi_error_rows[]", [*errors, "{.source = NULL}"]),
            array(
                "const aqi_support_row aqi_support_rows[]",
                [*support_rows(tables / "support.yaml", vendors), "{.arch = AQ_ARCH_UNKNOWN}"],
            ),
        ]
    )
