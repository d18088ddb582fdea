"""Writes the C tables that src/catalog/tools.h declares."""

from __future__ import annotations

from .c_text import BANNER, array, boolean, string, vendor_constant
from .tools import EACH_TEMPLATES, Form, Tool
from .xfail import Rule


def form_row(form: Form) -> str:
    vendors = " | ".join(f"1U << {vendor_constant(vendor)}" for vendor in form.vendors)
    texts = [form.templates[key] for key in ("item", "before", "join")] + [form.note]
    each = [form.templates[key] for key in EACH_TEMPLATES]
    return (
        f"\n        {{{vendors}, {boolean(form.alone)}, {boolean(form.covers_all)}, {form.since}, "
        f"{', '.join(map(string, texts))}, {{{', '.join(map(string, each))}}}}},"
    )


def tool_row(tool: Tool) -> str:
    texts = (tool.name, tool.prefix, tool.join, tool.between, tool.settings_since)
    toolchains = ", ".join(
        f"[{vendor_constant(vendor)}] = {string(name)}" for vendor, name in tool.toolchains.items()
    )
    return (
        f"{{{', '.join(map(string, texts))}, {{{toolchains or 'NULL'}}}, "
        f"AQI_TAKES_{tool.takes.upper()}, AQI_PTX_FOR_{tool.ptx.upper()}, "
        f"AQI_GENERIC_AS_{tool.generic_targets.upper()}, "
        f"{boolean(tool.obeys_selector)}, {boolean(tool.drops_variants)}, {len(tool.forms)}, "
        f"(const aqi_form[]){{{''.join(map(form_row, tool.forms))}}}}}"
    )


def rule_row(rule: Rule) -> str:
    texts = (rule.name, rule.group, rule.expression, rule.reason)
    return "{" + ",\n     ".join(map(string, texts)) + "}"


def tool_tables(tools: list[Tool], rules: list[Rule]) -> str:
    return "\n".join(
        [
            BANNER + '#include "catalog/tools.h"\n',
            array("const aqi_tool aqi_tools[]", [*map(tool_row, tools), "{.name = NULL}"]),
            array(
                "const aqi_xfail_rule aqi_xfail_rules[]", [*map(rule_row, rules), "{.name = NULL}"]
            ),
        ]
    )
