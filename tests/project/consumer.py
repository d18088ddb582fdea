"""A user's CMake project, with archquery installed."""

from __future__ import annotations

import atexit
import functools
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..case import Case
from ..workspace import BUILD, ROOT, write


@functools.cache
def installed_prefix():
    prefix = Path(tempfile.mkdtemp(prefix="archquery-prefix-"))
    atexit.register(shutil.rmtree, prefix)
    subprocess.run(
        ["cmake", "--install", BUILD, "--prefix", prefix], check=True, capture_output=True
    )
    return prefix


def copy_sources(target):
    """What a user would download: no build folder and no history."""
    shutil.copytree(
        ROOT, target, ignore=shutil.ignore_patterns("build*", ".git", ".*_cache", "__pycache__")
    )
    return target


def showing(*names):
    return "".join(
        f'\nif(DEFINED {name})\nmessage(STATUS "value {name}=${{{name}}}")\nendif()'
        for name in names
    )


def values(result):
    return dict(re.findall(r"^-- value (\w+)=(.*)", result.stdout, re.M))


def recipe(title):
    """The first block of code under that heading of a guide."""
    guides = "".join(page.read_text() for page in ROOT.glob("docs/guides/*.md"))
    return re.search(rf"^## {title}\n.*?^```\w+\n(.*?)^```", guides, re.M | re.S)[1]


class ConsumerCase(Case):
    def new_machine(self):
        machine = super().new_machine()
        machine.env["CMAKE_PREFIX_PATH"] = str(installed_prefix())
        return machine

    def configure(
        self,
        body,
        *options,
        languages="NONE",
        find="find_package(archquery REQUIRED)",
        early="",
        **more,
    ):
        head = f"cmake_minimum_required(VERSION 3.19)\n{early}\nproject(consumer {languages})\n{find}\nenable_testing()"
        write(self.machine.root / "project/CMakeLists.txt", f"{head}\n{body}\n")
        result = self.machine.execute("cmake", "-S", "project", "-B", "build", *options, **more)
        result.stderr = " ".join(result.stderr.split())  # CMake wraps its errors
        return result
