"""Times whole processes in turn. Run as a script, it does so inside a scripted machine."""

from __future__ import annotations

import json
import os
import random
import shlex
import shutil
import statistics
import sys
import time

QUIET = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
STATUS_BY_MARK = {"!": 1, "?": 77}  # these begin a command that says no, and one that skips


def time_once(command):
    arguments = shlex.split(command.lstrip("!?"))
    program, environment = shutil.which(arguments[0]), dict(os.environ)
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(program, arguments, environment, file_actions=QUIET), 0)
    elapsed = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) != STATUS_BY_MARK.get(command[0], 0):
        raise RuntimeError(f"{command}: wait status {status}")
    return elapsed * 1000


def medians(commands, runs):
    """Milliseconds for each command, from interleaved runs after a warm-up. The order changes from
    round to round, because a command is slower just after a heavy one."""
    chance = random.Random(0)
    times = {command: [] for command in commands}
    for _ in range(runs + 1):
        for command in chance.sample(commands, len(commands)):
            times[command].append(time_once(command))
    return {command: statistics.median(each[1:]) for command, each in times.items()}


if __name__ == "__main__":
    print(json.dumps(medians(sys.argv[2:], int(sys.argv[1]))))
