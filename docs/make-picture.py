#!/usr/bin/env python3
"""Draws the README's picture from what the real command prints on a terminal.

usage: docs/make-picture.py ARCHQUERY [PICTURE]
"""

from __future__ import annotations

import contextlib
import os
import pty
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parent
QUESTIONS = {
    "What is this GPU?": "list --from h100-x8.record",
    "Will my code run on it?": "fits --built-for compute_80,gfx942,pvc --from fleet",
    "Should this test run here?": (
        "run --from h100-x8.record --requires 'memory >= 96GB' -- ./big_test"
    ),
}

COLUMNS = 88
FONT_SIZE, CHARACTER_WIDTH, LINE_HEIGHT, MARGIN = 15, 9, 20, 20
FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
BACKGROUND = "#161b22"

# How to draw text, by the parameters of the escape sequence before it.
PLAIN, STRONG, FAINT = "0", "1", "2"
LOOKS = {
    PLAIN: 'fill="#d1d7e0"',
    STRONG: 'fill="#ffffff" font-weight="bold"',
    FAINT: 'fill="#8b949e"',
    "32": 'fill="#56d364"',
    "33": 'fill="#e3b341"',
    "36": 'fill="#56d4dd"',
    "1;31": 'fill="#ff7b72" font-weight="bold"',
}


def styled(look: str, text: str) -> str:
    return f"\x1b[{look}m{text}\x1b[{PLAIN}m"


def output_on_terminal(command: list[str]) -> list[str]:
    ours, theirs = pty.openpty()
    received = b""
    with subprocess.Popen(
        command, cwd=DOCS / "examples", env={"COLUMNS": str(COLUMNS)}, stdout=theirs, stderr=theirs
    ):
        os.close(theirs)
        # Linux reports the end of a pseudo-terminal's output as an error.
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                received += chunk
    os.close(ours)
    return received.decode().splitlines()


def transcript(archquery: Path) -> list[str]:
    lines = []
    for question, arguments in QUESTIONS.items():
        lines += ["", styled(FAINT, f"# {question}")]
        lines += [styled(FAINT, "$ ") + styled(STRONG, f"archquery {arguments}")]
        lines += output_on_terminal([str(archquery), *shlex.split(arguments)])
    return lines[1:]


def draw_line(line: str, row: int) -> Iterator[str]:
    """Each phrase has its own place and length, so the columns stay aligned in any font."""
    parts = [PLAIN, *re.split(r"\x1b\[([0-9;]+)m", line)]
    column = 0
    for look, text in zip(parts[::2], parts[1::2]):
        for phrase in re.finditer(r"\S+( \S+)*", text):
            x = MARGIN + (column + phrase.start()) * CHARACTER_WIDTH
            y = MARGIN + FONT_SIZE + row * LINE_HEIGHT
            length = len(phrase[0]) * CHARACTER_WIDTH
            words = escape(phrase[0], quote=False)
            yield f'<text x="{x}" y="{y}" textLength="{length}" {LOOKS[look]}>{words}</text>'
        column += len(text)


def draw(lines: list[str]) -> Iterator[str]:
    width = COLUMNS * CHARACTER_WIDTH + 2 * MARGIN
    height = len(lines) * LINE_HEIGHT + 2 * MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="{FONT_SIZE}">'
    )
    yield "<!-- docs/make-picture.py made this file. -->"
    yield "<title>archquery in a terminal</title>"
    yield f'<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>'
    for row, line in enumerate(lines):
        yield from draw_line(line, row)
    yield "</svg>"


def main(arguments: list[str]) -> None:
    if len(arguments) not in (1, 2):
        sys.exit(__doc__)
    picture = Path(arguments[1]) if arguments[1:] else DOCS / "terminal.svg"
    picture.write_text("\n".join(draw(transcript(Path(arguments[0]).resolve()))) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
