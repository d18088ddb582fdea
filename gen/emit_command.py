"""Writes the C tables that src/cli/command.h declares."""

from __future__ import annotations

from collections.abc import Iterable

from .c_text import BANNER, array, boolean, string
from .command import Command, Lines, Operand, Option, Use, Verb

INCLUDES = '#include "cli/option_values.h"\n#include "cli/verbs/verbs.h"\n'
END = "{0}"


def text(lines: Lines) -> str:
    return string("\n".join(lines))


def string_or_null(words: str) -> str:
    return string(words) if words else "NULL"


def operand_row(operand: Operand | None) -> str:
    if not operand:
        return "{.kind = OPERAND_NONE}"
    texts = (operand.name, operand.choice_list, " ".join(operand.words))
    return f"{{OPERAND_{operand.kind.upper()}, {', '.join(map(string_or_null, texts))}}}"


def option_row(option: Option) -> str:
    members = [
        string(option.name),
        f"'{option.letter}'" if option.letter else "0",
        boolean(option.value is not None),
        boolean(option.repeats),
        boolean(option.is_general),
        f"offsetof(options, {option.member})" if option.member else "0",
        option.parser or "NULL",
    ]
    return f"{{{', '.join(members)}}}"


def use_row(use: Use, options: list[Option]) -> str:
    option = f"&known_options[{options.index(use.option)}]"
    return f"{{{option}, {operand_row(use.value)}, {text(use.says)}}}"


def help_rows(rows: dict[str, Lines]) -> list[str]:
    return [f"{{{string(term)}, {text(says)}}}" for term, says in rows.items()]


def nested_array(c_type: str, rows: Iterable[str]) -> str:
    return f"(const {c_type}[]){{" + "".join(f"\n         {row}," for row in rows) + f" {END}}}"


def verb_row(verb: Verb, function: str, command: Command) -> str:
    examples = {line: [purpose] for purpose, line in verb.examples.items()}
    variables = {each.name: each.says for each in command.variables if verb.name in each.verbs}
    members = {
        "name": string(verb.name),
        "run": function,
        "arguments": operand_row(verb.arguments),
        "options": nested_array("option_use", (use_row(u, command.options) for u in verb.uses)),
        "always_answers": boolean(verb.always_answers),
        "summary": string(verb.summary),
        "about": text(verb.about),
        "usage": text(verb.usage),
        "examples": nested_array("help_row", help_rows(examples)),
        "statuses": nested_array("help_row", help_rows(verb.statuses)),
        "variables": nested_array("help_row", help_rows(variables)),
        "explains_expressions": boolean(verb.explains_expressions),
    }
    return "{" + ",\n     ".join(f".{name} = {value}" for name, value in members.items()) + "}"


def command_tables(command: Command) -> str:
    verbs = [verb_row(verb, f"verb_{verb.name}", command) for verb in command.verbs]
    expressions = command.expressions
    return "\n".join(
        [
            BANNER + INCLUDES,
            array("const option known_options[]", [*map(option_row, command.options), END]),
            array("const verb verbs[]", [*verbs, END]),
            f"const verb help_verb =\n    {verb_row(command.overview, 'NULL', command)};\n",
            f"const char expression_syntax[] = {string(expressions.about)};",
            f"const char expression_words[] = {string(' '.join(expressions.words))};",
            array("const help_row expression_rows[]", [*help_rows(expressions.rows), END]),
        ]
    )
