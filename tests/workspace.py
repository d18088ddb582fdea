"""A scratch folder and a clean environment to run the built command in."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from .needs import lack

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("ARCHQUERY_BUILD", ROOT / "build-tests"))
TOOLS = Path(os.environ.get("ARCHQUERY_TOOLS", ROOT / "build-tools"))
ARCHQUERY = BUILD / "archquery"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(str(text))
    return path


class Workspace:
    """Commands see the host's own GPUs, so a test gives them a record or names."""

    def __init__(self):
        self.root = Path(tempfile.mkdtemp(prefix="archquery-test-"))
        self.env = {
            "PATH": f"{BUILD}:{TOOLS}/programs/usr/bin:{os.environ['PATH']}",
            "LC_ALL": "C.UTF-8",
            # A fake driver's crash must stay a crash, and a finding must not pass for "false".
            "ASAN_OPTIONS": "handle_segv=0:exitcode=66",
            "UBSAN_OPTIONS": "halt_on_error=1:exitcode=66",
            "LSAN_OPTIONS": f"suppressions='{ROOT}/tests/data/leaks.supp':print_suppressions=0",
        }

    def close(self):
        shutil.rmtree(self.root)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def options(self, env):
        return {"env": {**self.env, **(env or {})}, "cwd": self.root, "text": True}

    def start(self, *command, env=None, **options):
        return subprocess.Popen([*map(str, command)], **self.options(env), **options)

    def execute(self, *command, env=None, timeout=600, **options):
        if not shutil.which(self.root / command[0]) and not shutil.which(
            command[0], path=self.env["PATH"]
        ):
            raise lack(f"the program {command[0]}")
        streams = {} if "stdout" in options else {"capture_output": True}
        return subprocess.run(
            [*map(str, command)], timeout=timeout, **self.options(env), **streams, **options
        )

    def run(self, *arguments, **options):
        return self.execute(ARCHQUERY, *arguments, **options)

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def devices(self, *arguments, **options):
        return self.json("list", *arguments, **options)["devices"]

    def statuses(self, *arguments, **options):
        return {s["name"]: s["status"] for s in self.json("list", *arguments, **options)["sources"]}

    def ids(self, *arguments, **options):
        """The first two words of each line: the view and its architecture."""
        output = self.run("list", "--format", "ids", *arguments, **options).stdout
        return [" ".join(line.split()[:2]) for line in output.splitlines()]

    def findings(self, *arguments, **options):
        return {f["code"]: f for f in self.json("doctor", *arguments, **options)["findings"]}

    def record(self, path, *arguments, **options):
        return write(self.root / path, self.run("record", *arguments, **options).stdout)
