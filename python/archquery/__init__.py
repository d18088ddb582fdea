"""Which architecture a GPU is, and whether code runs on it. docs/python.md is the manual.

Every function is about this machine, unless `record` names a file from `archquery record`.
"""

from __future__ import annotations

from . import _command
from ._command import CannotTell, DriverFault, Error, InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._command import Path

__all__ = [
    "CannotTell",
    "DriverFault",
    "Error",
    "Fit",
    "InputError",
    "architectures",
    "check",
    "cmake_prefix",
    "devices",
    "fits",
    "flags",
    "inspect",
]

_YES_OR_NO = (_command.TRUE, _command.FALSE)


class Fit:
    """What `fits` found. It is true if the files have code for every GPU."""

    def __init__(self, ok: bool, results: list[dict[str, Any]]) -> None:
        self.ok = ok
        self.results = results

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"Fit(ok={self.ok}, results={self.results})"


def _reasons(rows: list[dict[str, Any]], subject: str, reason: str) -> str:
    return "\n".join(f"{row[subject]}: {row[reason]}" for row in rows if row.get(reason))


def devices(*, where: str | None = None, record: Path | None = None) -> list[dict[str, Any]]:
    """Every device that is present, as in `archquery list --json`."""
    options: dict[str, object] = {"json": True, "where": where, "from": record}
    result = _command.run("list", options=options, answers=(_command.TRUE, _command.FAULT))
    document = _command.json_of(result)
    if "devices" not in document:
        raise InputError(f"{record} is a folder of machines; give one record")
    if result.returncode:
        failed = [row for row in document["sources"] if row["status"] != "absent"]
        raise _command.error_of(result, _reasons(failed, "name", "reason"))
    return list(document["devices"])


def architectures(*, where: str | None = None, record: Path | None = None) -> list[str]:
    """The full names of the accessible GPUs' architectures, each once. Empty if there is no GPU."""
    options: dict[str, object] = {"where": where, "from": record}
    return _command.run("arch", options=options, answers=_YES_OR_NO).stdout.split()


def check(expression: str, *, count: int | None = None, record: Path | None = None) -> bool:
    """Whether a usable device, or `count` of them, satisfies the expression."""
    options: dict[str, object] = {"count": count, "from": record}
    result = _command.run("check", expression, options=options, answers=_YES_OR_NO)
    return result.returncode == _command.TRUE


def flags(
    tool: str,
    *names: str,
    version: str | None = None,
    where: str | None = None,
    specific: bool = False,
    ptx: str | None = None,
    record: Path | None = None,
) -> str:
    """How the tool spells the named architectures, or else the accessible GPUs.

    What the command would note on stderr becomes a warning.
    """
    options: dict[str, object] = {"for": tool, "tool-version": version, "where": where}
    options |= {"specific": specific, "ptx": ptx, "from": record}
    result = _command.run("arch", *names, options=options)
    if result.stderr:
        import warnings

        warnings.warn(_command.reason_in(result.stderr), stacklevel=2)
    return result.stdout.rstrip("\n")


def inspect(path: Path) -> list[dict[str, Any]]:
    """The GPU targets in a file, or in each file of a folder, as in `archquery inspect --json`."""
    answers = (*_YES_OR_NO, _command.CANNOT_TELL)
    result = _command.run("inspect", path, options={"json": True}, answers=answers)
    files = list(_command.json_of(result)["files"])
    if result.returncode == _command.CANNOT_TELL:
        raise _command.error_of(result, _reasons(files, "path", "doubt"))
    return files


def fits(
    path: Path, *, arch: str | None = None, strict: bool = False, record: Path | None = None
) -> Fit:
    """Whether a file or a folder has code for each accessible GPU, or for those in `arch`."""
    options: dict[str, object] = {"json": True, "arch": arch, "strict": strict, "from": record}
    answers = (*_YES_OR_NO, _command.CANNOT_TELL)
    result = _command.run("fits", path, options=options, answers=answers)
    results = list(_command.json_of(result)["results"])
    if result.returncode == _command.CANNOT_TELL or not results:
        raise _command.error_of(result, _reasons(results, "path", "reason"))
    return Fit(result.returncode == _command.TRUE, results)


def cmake_prefix() -> str:
    """The folder to put in CMAKE_PREFIX_PATH, so that CMake finds this copy of archquery."""
    return _command.prefix()
