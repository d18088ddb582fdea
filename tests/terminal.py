"""Runs the command on a pseudo-terminal."""

import contextlib
import fcntl
import os
import pty
import re
import struct
import subprocess
import termios

from .workspace import ARCHQUERY

COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def on_terminal(machine, *arguments, width=80, env=None, **streams):
    """All that the terminal receives. `stdout` or `stderr` sends that stream elsewhere."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, width, 0, 0))
    streams = {"stdin": subprocess.DEVNULL, "stdout": theirs, "stderr": theirs, **streams}
    received = b""
    with machine.start(ARCHQUERY, *arguments, env=env, **streams):
        os.close(theirs)
        # Linux reports the end of a pseudo-terminal's output as an error.
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 1 << 16):
                received += chunk
    os.close(ours)
    return received.decode().replace("\r\n", "\n")


def shown(received):
    """The text that stays on the screen: no colour, and nothing that was written over."""
    lines = []
    for line in COLOUR.sub("", received).split("\n"):
        visible = ""
        for part in line.split("\r"):
            visible = part + visible[len(part) :]
        lines.append(visible.rstrip())
    return "\n".join(lines)
