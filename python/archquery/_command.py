"""Runs the command. No driver is ever loaded into this process: a sick one could take the
interpreter down, and CUDA does not survive a fork once it has started.

Each import waits until it is needed, because the imports take longer than most questions.
"""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import CompletedProcess
    from typing import Any

    Path = str | os.PathLike[str]

TRUE, FALSE, BAD_INPUT, CANNOT_TELL, FAULT = 0, 1, 2, 77, 99


class Error(Exception):
    """There is no answer. The message is the reason."""


class InputError(Error, ValueError):
    """An expression, a name, a tool or a file is wrong."""


class CannotTell(Error):
    """The facts do not decide the question."""


class DriverFault(Error):
    """A driver crashed, hung or failed to start, and that could change the answer."""


ERRORS = {BAD_INPUT: InputError, CANNOT_TELL: CannotTell, FAULT: DriverFault}


def prefix() -> str:
    """In an editable install, the built files are in another folder than this one."""
    import sys

    for folder in sys.modules["archquery"].__path__:
        if os.path.isdir(os.path.join(folder, "bin")):
            return folder
    raise Error("this copy of the package lacks the archquery command; install it with pip")


def reason_in(stderr: str) -> str:
    return "\n".join(line.removeprefix("archquery: ") for line in stderr.splitlines())


def run(
    verb: str,
    *arguments: Path,
    options: dict[str, object],
    answers: tuple[int, ...] = (TRUE,),
    stdin: str = "",
    env: dict[str, str] | None = None,
) -> CompletedProcess[str]:
    """Raises unless the exit status is among `answers`. An option that is None is not given."""
    import subprocess

    command = [os.path.join(prefix(), "bin", "archquery"), verb]
    for name, value in options.items():
        if value is True:
            command.append(f"--{name}")
        elif value is not None and value is not False:
            text = os.fspath(value) if isinstance(value, os.PathLike) else value
            command.append(f"--{name}={text}")
    command += ["--", *(os.fspath(argument) for argument in arguments)]
    try:
        result = subprocess.run(
            command,
            input=stdin,
            env=env,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
        )
    except OSError as error:
        raise Error(f"cannot run {command[0]}: {error}") from error
    if result.returncode not in answers:
        raise error_of(result)
    return result


def error_of(result: CompletedProcess[str], reason: str = "") -> Error:
    reason = reason or reason_in(result.stderr) or f"archquery exited with {result.returncode}"
    return ERRORS.get(result.returncode, Error)(reason)


def json_of(result: CompletedProcess[str]) -> Any:  # noqa: ANN401
    import json

    if not result.stdout:
        raise error_of(result)
    return json.loads(result.stdout)
