"""Writes docs/archquery.1."""

from __future__ import annotations

import re
from collections import Counter

from .command import Command, Lines, Use, Verb

HEADER = r""".\" Generated from tables/command.yaml by gen/. Do not edit.
.TH ARCHQUERY 1 "" archquery "User Commands"
.\" Hyphenation would split the names of options and architectures.
.nh
.ad l
.SH NAME
archquery \- tell which compute architecture each GPU is"""
FOOTER = """.SH SEE ALSO
The manual in share/doc/archquery, under the installation's prefix."""

Choices = dict[str, list[str]]


def escaped(text: str) -> str:
    """Left alone, roff prints dashes and quotes that a shell does not take."""
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    text = re.sub(r"`(.*?)`", r"\\fB\1\\fR", text)
    return r"\&" + text if text.startswith(".") else text


def bold(text: str) -> str:
    return rf"\fB{escaped(text)}\fR"


def item(term: str, says: Lines) -> Lines:
    return [".TP", term, "\n.br\n".join(map(escaped, says))]


def items(rows: dict[str, Lines]) -> Lines:
    return [line for term, says in rows.items() for line in item(bold(term), says)]


def examples(verb: Verb) -> Lines:
    lines = []
    for purpose, command in verb.examples.items():
        lines += [".PP", escaped(f"{purpose}:"), ".RS", bold(command), ".RE"]
    return lines


def usage(start: str, verb: Verb) -> str:
    return "\n.br\n".join(f"{bold(start)} {escaped(rest)}" for rest in verb.usage)


def option_item(use: Use, choices: Choices) -> Lines:
    term = bold(f"--{use.option.name}")
    if use.option.letter:
        term = f"{bold(f'-{use.option.letter}')}, {term}"
    if not use.value:
        return item(term, use.says)
    words = use.value.words or choices.get(use.value.choice_list)
    says = [*use.says, f"Choices: {', '.join(words)}"] if words else use.says
    return item(rf"{term} \fI{escaped(use.value.name)}\fR", says)


def common_uses(command: Command) -> list[Use]:
    """Options that several verbs word alike are described once, as are the overview's."""
    usual = [use for verb in command.verbs for use in verb.uses if use.is_usual]
    verb_counts = Counter(use.option.name for use in usual)
    shared = [use for use in usual if verb_counts[use.option.name] > 1]
    by_name = {use.option.name: use for use in shared + command.overview.uses}
    return [by_name[name] for name in sorted(by_name)]


def verb_section(verb: Verb, common: list[Use], choices: Choices) -> Lines:
    lines = [f".SS {verb.name}", usage(f"archquery {verb.name}", verb), ".PP"]
    lines += [*map(escaped, verb.about), *examples(verb)]
    for use in verb.uses:
        if use not in common:
            lines += option_item(use, choices)
    shared = ", ".join(bold(f"--{use.option.name}") for use in verb.uses if use in common)
    lines += [".PP", f"Common options: {shared}.", ".PP", "Exit status:"]
    return [*lines, ".RS", ".PD 0", *items(verb.statuses), ".PD", ".RE"]


def man_page(command: Command, choices: Choices) -> str:
    overview, common = command.overview, common_uses(command)
    lines = [HEADER, ".SH SYNOPSIS", usage("archquery", overview)]
    lines += [".SH DESCRIPTION", *map(escaped, overview.about + command.details)]
    lines += [".SH EXAMPLES", *examples(overview)]
    lines += [".SH VERBS", f"The default is {bold(command.verbs[0].name)}."]
    lines += [f"{bold('archquery help')} VERB shows the examples and options of one verb."]
    for verb in command.verbs:
        lines += verb_section(verb, common, choices)
    lines += [".SH COMMON OPTIONS"]
    for use in common:
        lines += option_item(use, choices)
    lines += [".SH EXPRESSIONS", escaped(command.expressions.about)]
    lines += items(command.expressions.rows)
    lines += [".SH ENVIRONMENT", *items({each.name: each.says for each in command.variables})]
    lines += [".SH EXIT STATUS", *items(overview.statuses), FOOTER]
    return "\n".join(lines) + "\n"
