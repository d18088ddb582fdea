"""Reads and checks tables/command.yaml, whose first comment describes the keys."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from .document import Fields, Unique, Value, read

VALUE_KINDS = ("text", "path", "word", "words", "expression", "command")
KINDS_WITH_CHOICES = ("word", "words")
# What `archquery --choices` takes.
CHOICE_LISTS = ("verb", "option", "format", "source", "tool", "name", "list")
USUAL = "usual"
NAME = r"[a-z]+(-[a-z]+)*"

Lines = list[str]


@dataclass
class Operand:
    """An option's value, or a verb's arguments."""

    name: str
    kind: str
    choice_list: str
    words: list[str]


@dataclass
class Option:
    name: str
    letter: str
    member: str
    parser: str
    value: Operand | None
    repeats: bool
    is_general: bool
    says: Lines


@dataclass
class Use:
    """An option as one verb takes it."""

    option: Option
    value: Operand | None
    says: Lines

    @property
    def is_usual(self) -> bool:
        return (self.value, self.says) == (self.option.value, self.option.says)


@dataclass
class Verb:
    name: str
    summary: str
    about: Lines
    examples: dict[str, str]
    usage: Lines
    arguments: Operand | None
    uses: list[Use]
    statuses: dict[str, Lines]
    always_answers: bool
    explains_expressions: bool


@dataclass
class Expressions:
    about: str
    rows: dict[str, Lines]
    words: list[str]


@dataclass
class Variable:
    name: str
    verbs: list[str]
    says: Lines


@dataclass
class Command:
    overview: Verb
    details: Lines
    options: list[Option]
    verbs: list[Verb]
    expressions: Expressions
    variables: list[Variable]


def lines_of(value: Value) -> list[Value]:
    lines = value.items() if value.is_list() else [value]
    if not lines:
        raise value.error("expected at least one line")
    return lines


def read_lines(value: Value) -> Lines:
    return [line.text() for line in lines_of(value)]


def fill_in(value: Value, lists: dict[str, list[str]]) -> str:
    """The text, with each {placeholder} replaced by its list."""

    def words_of(placeholder: re.Match[str]) -> str:
        if placeholder[1] not in lists:
            raise value.error(f"unknown placeholder {placeholder[0]}")
        return ", ".join(lists[placeholder[1]])

    return re.sub(r"\{(\w+)\}", words_of, value.text())


def read_operand(row: Fields, key: str) -> Operand | None:
    if key not in row:
        return None
    fields = row[key].fields("name kind", "list words")
    operand = Operand(
        name=fields.text("name"),
        kind=fields["kind"].choice(VALUE_KINDS),
        choice_list=fields["list"].choice(CHOICE_LISTS) if "list" in fields else "",
        words=[word.word() for word in fields.each("words")],
    )
    has_choices = bool(operand.choice_list or operand.words)
    if has_choices != (operand.kind in KINDS_WITH_CHOICES):
        raise row[key].error("the kinds word and words need `list` or `words`; no other has them")
    return operand


def read_options(values: list[Value]) -> dict[str, Option]:
    spellings = Unique("option")
    options = {}
    for value in values:
        row = value.fields("name says", "letter sets parser value repeats general")
        name = row["name"].matching(NAME, "an option's name, such as dry-run")
        spellings.claim(f"--{name}", row["name"])
        if "letter" in row:
            spellings.claim(row["letter"].matching("[a-zA-Z]", "one letter"), row["letter"])
        if ("sets" in row) == ("parser" in row):
            raise value.error("an option needs either `sets` or `parser`")
        options[name] = Option(
            name=name,
            letter=row.text("letter"),
            member=row.text("sets"),
            parser=row.text("parser"),
            value=read_operand(row, "value"),
            repeats=row.flag("repeats"),
            is_general=row.flag("general"),
            says=read_lines(row["says"]),
        )
    return options


def read_use(name: Value, wording: Value, options: dict[str, Option]) -> Use:
    if name.text() not in options:
        raise name.error(f"unknown option '{name.text()}'")
    option = options[name.text()]
    if wording.is_mapping():
        if not option.value:
            raise wording.error(f"--{option.name} takes no value")
        row = wording.fields("says value")
        return Use(option, read_operand(row, "value"), read_lines(row["says"]))
    says = read_lines(wording)
    return Use(option, option.value, option.says if says == [USUAL] else says)


def read_status(status: Value, wording: Value, usual: dict[str, Lines]) -> Lines:
    says = read_lines(wording)
    if says != [USUAL]:
        return says
    if status.text() not in usual:
        raise status.error(f"the status {status.text()} has no usual wording")
    return usual[status.text()]


def read_verb(
    value: Value, names: Unique, options: dict[str, Option], statuses: dict[str, Lines]
) -> Verb:
    row = value.fields(
        "name summary about examples usage options statuses",
        "arguments always_answers explains_expressions",
    )
    names.claim(row["name"].matching("[a-z]+", "a verb in small letters"), row["name"])
    if not row.pairs("examples"):
        raise row["examples"].error("a verb needs an example")
    return Verb(
        name=row.text("name"),
        summary=row.text("summary"),
        about=read_lines(row["about"]),
        examples={purpose.text(): command.text() for purpose, command in row.pairs("examples")},
        usage=read_lines(row["usage"]),
        arguments=read_operand(row, "arguments"),
        uses=[
            *(read_use(name, wording, options) for name, wording in row.pairs("options")),
            Use(options["help"], None, options["help"].says),
        ],
        statuses={
            status.text(): read_status(status, wording, statuses)
            for status, wording in row.pairs("statuses")
        },
        always_answers=row.flag("always_answers"),
        explains_expressions=row.flag("explains_expressions"),
    )


def read_expressions(value: Value, lists: dict[str, list[str]]) -> Expressions:
    fields = value.fields("about rows")
    expressions = Expressions(fields.text("about"), rows={}, words=[])
    for each in fields.each("rows"):
        row = each.fields("title", "words says")
        shown = row.get("says") or row.get("words")
        if not shown:
            raise each.error("a row needs `words`, `says` or both")
        expressions.rows[row.text("title")] = [fill_in(line, lists) for line in lines_of(shown)]
        if "words" in row:
            expressions.words += fill_in(row["words"], lists).split(", ")
    return expressions


def read_variable(value: Value, verbs: list[Verb], lists: dict[str, list[str]]) -> Variable:
    row = value.fields("name says", "verbs")
    return Variable(
        name=fill_in(row["name"], lists),
        verbs=[name.choice([verb.name for verb in verbs]) for name in row.each("verbs")],
        says=read_lines(row["says"]),
    )


def read_command(path: Path, lists: dict[str, list[str]]) -> Command:
    """`lists` has what the table's placeholders stand for."""
    table = read(path).fields("overview details options statuses verbs expressions variables")
    options = read_options(table.each("options"))
    if "help" not in options:
        raise table["options"].error("the option 'help' is missing")
    statuses = {status.text(): read_lines(says) for status, says in table.pairs("statuses")}
    names = Unique("verb")
    overview = read_verb(table["overview"], names, options, statuses)
    verbs = [read_verb(value, names, options, statuses) for value in table.each("verbs")]
    used = {use.option.name for verb in (overview, *verbs) for use in verb.uses}
    for name, value in zip(options, table.each("options")):
        if name not in used:
            raise value.error(f"no verb takes --{name}")
    return Command(
        overview=overview,
        details=read_lines(table["details"]),
        options=list(options.values()),
        verbs=verbs,
        expressions=read_expressions(table["expressions"], lists),
        variables=[read_variable(value, verbs, lists) for value in table.each("variables")],
    )
