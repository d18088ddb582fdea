"""The markers gpu_requires and gpu_xfail. `archquery run --dry-run` gives each verdict, from one
record of this machine that is taken when the first marked test needs it.
"""

from __future__ import annotations

import os
import shlex
import tempfile
from collections.abc import Generator
from typing import Any, NamedTuple, cast

import pytest

from . import _command

JUDGE = "archquery-judge"
KINDS_OF_LOSS = ("gpu_lost", "gpu_unusable", "backend_lost")


class Question(NamedTuple):
    requires: str | None
    devices: int | None
    xfail: str | None
    reason: str | None

    def options(self) -> dict[str, object]:
        options: dict[str, object] = {"requires": self.requires, "count": self.devices}
        return options | {"xfail": self.xfail, "reason": self.reason, "dry-run": True}


class Judge:
    """Asks the command each distinct question once, and the drivers once for them all."""

    def __init__(self) -> None:
        self.record = ""
        self.variables: dict[str, str] = {}  # as they were for the record; tests may change them
        self.problems: dict[str, str] = {}
        self.plans: dict[Question, dict[str, Any]] = {}
        self.plan_of_test: dict[pytest.Item, dict[str, Any]] = {}
        self.refused: set[pytest.Item] = set()

    def problem_in(self, expression: str) -> str:
        if expression not in self.problems:
            answers = (_command.TRUE, _command.BAD_INPUT)
            result = _command.run(
                "check", expression, options={"syntax-only": True}, answers=answers
            )
            self.problems[expression] = _command.reason_in(result.stderr)
        return self.problems[expression]

    def ask(self, verb: str, options: dict[str, object]) -> dict[str, Any]:
        if not self.record:
            self.variables = dict(os.environ)
            self.record = _command.run("record", options={}).stdout
        answers = (_command.TRUE, _command.FAULT)
        options = options | {"from": "-"}
        result = _command.run(verb, options=options, answers=answers, stdin=self.record)
        return dict(_command.json_of(result))

    def plan_for(self, question: Question) -> dict[str, Any]:
        if question not in self.plans:
            try:
                self.plans[question] = self.ask("run", question.options())
            except _command.Error as error:
                self.plans[question] = {"verdict": "error", "reason": str(error)}
        return self.plans[question]

    def losses_since_record(self) -> list[str]:
        """Asks the drivers again. Every GPU counts, because a test can reach them all."""
        with tempfile.TemporaryDirectory() as folder:
            now = os.path.join(folder, "now.record")
            _command.run("record", options={"output": now}, env=self.variables)
            answers = (_command.TRUE, _command.FALSE)
            options: dict[str, object] = {"json": True}
            result = _command.run(
                "diff", "-", now, options=options, answers=answers, stdin=self.record
            )
        changes = _command.json_of(result)["changes"]
        return [f"{c['about']} ({c['kind']})" for c in changes if c["kind"] in KINDS_OF_LOSS]

    def describe_gpus(self) -> str:
        devices = self.ask("list", {"json": True})["devices"]
        gpus = [f"{d['arch']} ({d['name']})" for d in devices if d["type"] == "gpu" and d["usable"]]
        return "archquery: " + (", ".join(gpus) or "no usable GPU")


def judge_of(config: pytest.Config) -> Judge:
    """The judge is kept as a plugin, because pytest before 7 has no stash."""
    return cast(Judge, config.pluginmanager.get_plugin(JUDGE))


def gpu_requires(expression: str, *, count: int = 1) -> tuple[str, int]:
    return expression, count


def gpu_xfail(expression: str, reason: str | None = None) -> tuple[str, str | None]:
    return expression, reason


def requirements_of(item: pytest.Item) -> list[tuple[str, int]]:
    return [gpu_requires(*mark.args, **mark.kwargs) for mark in item.iter_markers("gpu_requires")]


def expectations_of(item: pytest.Item) -> list[tuple[str, str | None]]:
    return [gpu_xfail(*mark.args, **mark.kwargs) for mark in item.iter_markers("gpu_xfail")]


def questions_of(item: pytest.Item) -> list[Question]:
    """All of a test's requirements must hold on one GPU. Each expectation keeps its own reason."""
    requirements, expectations = requirements_of(item), expectations_of(item)
    if not requirements:
        return [Question(None, None, *expectation) for expectation in expectations]
    expressions = [expression for expression, _ in requirements]
    requires = expressions[0] if len(expressions) == 1 else f"({') && ('.join(expressions)})"
    count = max(count for _, count in requirements)
    questions = [Question(requires, count, *expectation) for expectation in expectations]
    return questions or [Question(requires, count, None, None)]


def problems_in(item: pytest.Item) -> list[str]:
    try:
        marks = [*requirements_of(item), *expectations_of(item)]
    except TypeError as error:
        return [str(error)]
    if not all(isinstance(expression, str) for expression, _ in marks):
        return ["a GPU marker takes its expression as a string"]
    problems = [judge_of(item.config).problem_in(expression) for expression, _ in marks]
    return [problem for problem in problems if problem]


def weight_of(plan: dict[str, Any]) -> int:
    verdict = "error" if plan.get("rival") else plan["verdict"]
    return ("run", "skip", "xfail", "fail", "error").index(verdict)


def how_to_choose(plan: dict[str, Any]) -> str:
    settings = [f"{name}={shlex.quote(value)}" for name, value in plan["variables"].items()]
    return f"to use only {plan['device']}, start pytest with {' '.join(settings)}"


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(Judge(), JUDGE)
    for line in (
        "gpu_requires(expression, count=1): skip unless usable GPUs satisfy the expression",
        "gpu_xfail(expression, reason=None): must fail on a GPU that satisfies the expression",
    ):
        config.addinivalue_line("markers", line)


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report() -> Generator[None, Any, None]:
    """A misspelt word fails its file's collection, also where no GPU would have run the test."""
    report = (yield).get_result()
    items = [node for node in report.result if isinstance(node, pytest.Item)]
    problems = [f"{item.nodeid}: {problem}" for item in items for problem in problems_in(item)]
    if problems:
        report.outcome, report.longrepr, report.result = "failed", "\n".join(problems), []


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """This runs after tests are deselected, so those start no driver."""
    if config.getoption("collectonly"):
        return
    judge = judge_of(config)
    for item in items:
        plans = [judge.plan_for(question) for question in questions_of(item)]
        if not plans:
            continue
        plan = judge.plan_of_test[item] = max(plans, key=weight_of)
        if plan["verdict"] == "skip":
            item.add_marker(pytest.mark.skip(reason=plan["reason"]))


def pytest_report_collectionfinish(config: pytest.Config) -> list[str]:
    judge = judge_of(config)
    return [judge.describe_gpus()] if judge.record else []


def refuse(item: pytest.Item, reason: str) -> None:
    judge_of(item.config).refused.add(item)
    pytest.fail(f"archquery: {reason}", pytrace=False)


def pytest_runtest_setup(item: pytest.Item) -> None:
    """The xfail marker comes after pytest has read the markers for set-up, so that a broken fixture
    stays an error.
    """
    plan = judge_of(item.config).plan_of_test.get(item)
    if plan is None:
        return
    if plan["verdict"] in ("error", "fail"):
        refuse(item, plan["reason"])
    if plan["rival"]:
        refuse(
            item,
            f"{plan['device']} and {plan['rival']} give this test different verdicts, and one "
            f"process cannot hide a GPU from one test; {how_to_choose(plan)}",
        )
    if plan["variables"]:
        item.add_report_section("setup", "archquery", how_to_choose(plan))
    if plan["verdict"] == "xfail":
        item.add_marker(pytest.mark.xfail(reason=plan["reason"], strict=True))


def lost_gpu_of(item: pytest.Item) -> str:
    judge = judge_of(item.config)
    plan = judge.plan_of_test.get(item)
    if plan is None or plan["verdict"] != "xfail" or not plan["device"]:
        return ""
    try:
        losses = ", ".join(judge.losses_since_record())
    except _command.Error as error:
        return str(error)
    return losses and f"this is not the expected failure, since a GPU has disappeared: {losses}"


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    """No xfail marker, ours or the test's own, may pass a driver's fault off as expected."""
    report = (yield).get_result()
    if not hasattr(report, "wasxfail"):
        return
    is_refused = item in judge_of(item.config).refused
    loss = "" if is_refused else lost_gpu_of(item)
    if loss:
        report.longrepr = f"{report.longreprtext}\n\narchquery: {loss}"
    if is_refused or loss:
        report.outcome = "failed"
        del report.wasxfail
