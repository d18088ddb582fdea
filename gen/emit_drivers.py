"""Writes the C tables that src/catalog/drivers.h declares."""

from __future__ import annotations

from .c_text import BANNER, array, bits, boolean, string, vendor_constant
from .drivers import Drivers, Source, Variable, VersionShape


def variable_row(variable: Variable) -> str:
    starts = "".join(
        f"{{AQI_RULE_{rule.upper()}, {string(version)}}}, "
        for rule, version in variable.since.items()
    )
    members = {
        "name": string(variable.name),
        "role": f"AQI_ROLE_{variable.role.upper()}",
        "vendor": vendor_constant(variable.vendor),
        "numbers": f"AQI_NUMBERS_{variable.numbers.upper()}",
        "uuids": f"AQI_UUIDS_{variable.uuids.upper()}",
        "rules": bits("AQI_RULE_", variable.rules),
        "windows_rules": bits("AQI_RULE_", variable.windows_rules),
        "since": f"(const aqi_rule_start[]){{{starts}{{0, NULL}}}}",
        "value": string(variable.value),
        "other_values": string(" ".join(variable.other_values)),
        "fallback": string(variable.fallback),
    }
    return "{" + ", ".join(f".{key} = {text}" for key, text in members.items()) + "}"


def source_row(source: Source) -> str:
    texts = (source.name, source.package, " ".join(source.folders))
    return "{" + ", ".join(map(string, texts)) + "}"


def shape_row(shape: VersionShape) -> str:
    fields = ", ".join(f"{{{lowest}U, {highest}U}}" for lowest, highest in shape.fields)
    first, last = shape.compare
    return (
        f"{{{string(shape.example)}, {string(shape.scheme)}, {vendor_constant(shape.vendor)}, "
        f"{len(shape.fields)}, {{{fields}}}, {boolean(shape.more_fields)}, {first - 1}, {last}}}"
    )


def driver_tables(drivers: Drivers) -> str:
    return "\n".join(
        [
            BANNER + '#include "catalog/drivers.h"\n',
            array(
                "const aqi_variable_row aqi_variables[]",
                [*map(variable_row, drivers.variables), "{.name = NULL}"],
            ),
            array(
                "const aqi_source_row aqi_source_rows[]",
                [*map(source_row, drivers.sources), "{.name = NULL}"],
            ),
            array(
                "const aqi_version_shape aqi_version_shapes[]",
                [*map(shape_row, drivers.version_shapes), "{.scheme = NULL}"],
            ),
            array(
                "const char *const aqi_third_party_drivers[]",
                [*map(string, drivers.third_party_drivers), "NULL"],
            ),
        ]
    )
