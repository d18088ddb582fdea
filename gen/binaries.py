"""Reads tables/binaries.yaml, and writes the C tables that src/catalog/binaries.h declares."""

from __future__ import annotations

from pathlib import Path

from .architectures import Vendor, parse_code, parse_version
from .c_text import BANNER, array, string
from .document import Fields, Unique, Value, read

LARGEST_NUMBER = 0xFFFFFFFF


def known_words(vendors: list[Vendor]) -> set[str]:
    """The names of architectures and families."""
    rows = [a for vendor in vendors for a in vendor.architectures]
    return {word for a in rows for word in (a.short_name, *a.families)}


def gpus(values: list[Value], known: set[str]) -> str:
    for value in values:
        if value.word() not in known:
            raise value.error(f"no architecture or family is named {value.text()}")
    return string(" ".join(value.word() for value in values))


def rising_versions(name: str, keys: list[int], pairs: list[tuple[Value, Value]]) -> str:
    for earlier, later, (place, _) in zip(keys, keys[1:], pairs[1:]):
        if later <= earlier:
            raise place.error("keep these in rising order")
    rows = [f"{{{key}, {parse_version(version)}}}" for key, (_, version) in zip(keys, pairs)]
    return array(f"const aqi_cuda_step {name}[]", [*rows, "{0, 0}"])


def numbered_targets(name: str, targets: list[tuple[Value, Value, str]]) -> str:
    numbers = Unique("number")
    rows = []
    for number, target, members in targets:
        numbers.claim(number.number(LARGEST_NUMBER), number)
        spelling = string(target.matching(r"[a-z][a-z0-9-]*", "a target's name"))
        rows.append(f"{{{number.number(LARGEST_NUMBER)}, {spelling}, {members}}}")
    return array(f"const aqi_numbered_target {name}[]", [*rows, "{0, NULL, NULL}"])


def version(name: str, value: Value) -> str:
    return f"const uint32_t {name} = {parse_version(value)};\n"


def cuda_tables(cuda: Fields, known: set[str]) -> list[str]:
    branches, ptx = cuda.pairs("branches"), cuda.pairs("ptx_versions")
    disputed = cuda["disputed"].fields("gpu cubins since")
    return [
        rising_versions(
            "aqi_cuda_branches", [key.number(LARGEST_NUMBER) for key, _ in branches], branches
        ),
        rising_versions("aqi_ptx_versions", [parse_version(key) for key, _ in ptx], ptx),
        version("aqi_cuda_for_zstd", cuda["zstd_needs"]),
        f"const aqi_dispute aqi_disputed_cubins = {{{gpus([disputed['gpu']], known)}, "
        f"{gpus(disputed.each('cubins'), known)}, {parse_version(disputed['since'])}}};\n",
    ]


def rocm_tables(rocm: Fields) -> list[str]:
    processors = [(number, name, string("")) for number, name in rocm.pairs("processors")]
    return [
        numbered_targets("aqi_amd_processors", processors),
        version("aqi_rocm_for_compression", rocm["compression_needs"]),
        version("aqi_rocm_for_code_object_6", rocm["code_object_6_needs"]),
        version("aqi_rocm_for_generic_targets", rocm["generic_targets_need"]),
        version("aqi_rocm_for_spirv", rocm["spirv_needs"]),
    ]


def intel_tables(intel: Fields, known: set[str]) -> list[str]:
    steppings = [f"{parse_code(ip, 'intel_gpu'):#x}" for ip in intel.each("portable_steppings")]
    without_fallback = gpus(intel.each("without_fallback"), known)
    tables = [
        array("const uint32_t aqi_portable_steppings[]", [*steppings, "0"]),
        f"const char aqi_gpus_without_fallback[] = {without_fallback};\n",
    ]
    for key in ("cores", "products"):
        rows = [value.fields("number name gpus") for value in intel.each(key)]
        targets = [(row["number"], row["name"], gpus(row.each("gpus"), known)) for row in rows]
        tables.append(numbered_targets(f"aqi_intel_{key}", targets))
    return tables


def binary_tables(path: Path, vendors: list[Vendor]) -> str:
    top = read(path).fields("cuda rocm intel")
    known = known_words(vendors)
    rocm_needs = "compression_needs code_object_6_needs generic_targets_need spirv_needs"
    return "\n".join(
        [
            BANNER + '#include "catalog/binaries.h"\n',
            *cuda_tables(
                top["cuda"].fields("branches ptx_versions zstd_needs disputed source"), known
            ),
            *rocm_tables(top["rocm"].fields(f"processors {rocm_needs} source")),
            *intel_tables(
                top["intel"].fields("portable_steppings without_fallback cores products source"),
                known,
            ),
        ]
    )
