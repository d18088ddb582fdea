"""The C and CLI suites again under sanitizers, and the fuzzers."""

import os
import shutil
import subprocess
import unittest

from ..binaries import SAMPLES, unusual_binaries
from ..case import EXAMPLES, MACHINES
from ..machine import FAKES, Machine
from ..needs import need_file, need_programs
from ..workspace import BUILD, ROOT

PARSERS = ("binary", "expression", "record")
FUZZ_RUNS = os.environ.get("ARCHQUERY_FUZZ_RUNS", "30000")
EXPRESSIONS = (
    "!(pvc || xe2) && arch >= sm_80",
    "memory>=16G&&driver<1.3.26032||known_ip_zero",
    "gfx90a:xnack-",
    "*:gpu;!opencl:0.*",
    "[cuda:gpu:0]",
    "NVIDIA RTX 4090 24GB, Strix Halo;8.0+PTX 90-real gfx9-generic:xnack- hopper",
)


class Sanitizers(unittest.TestCase):
    def succeed(self, *command):
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        self.assertEqual(result.returncode, 0, result.stdout[-20000:] + result.stderr[-20000:])

    def build(self, name, compiler, flags, *targets):
        need_programs(compiler, "ninja")
        need_file(BUILD / "tests/test_handles", FAKES)
        Machine().close()  # which says so if the host forbids namespaces
        folder = BUILD / name
        options = [
            f"-DCMAKE_C_COMPILER={compiler}",
            f"-DCMAKE_C_FLAGS=-g -O1 {flags}",
            "-DCMAKE_BUILD_TYPE=None",
        ]
        self.succeed(
            "cmake",
            "-S",
            ROOT,
            "-B",
            folder,
            "-GNinja",
            "-DARCHQUERY_TESTS=ON",
            "-DARCHQUERY_WERROR=ON",
            *options,
        )
        self.succeed("ninja", "-C", folder, *targets)
        return folder

    def test_address_and_undefined_behaviour(self):
        folder = self.build(
            "address", "gcc", "-fsanitize=address,undefined -fno-sanitize-recover=all"
        )
        self.succeed(
            "ctest",
            "--test-dir",
            folder,
            "-j2",
            "--output-on-failure",
            "-LE",
            "runtimes|project|slow|hardware",
        )

    def test_threads(self):
        fakes = ("fake_level_zero", "fake_opencl")
        folder = self.build("thread", "clang", "-fsanitize=thread", "test_handles", *fakes)
        self.succeed(
            "ctest",
            "--test-dir",
            folder,
            "--output-on-failure",
            "--no-tests=error",
            "-R",
            "^library$",
        )

    def test_fuzzers(self):
        flags = "-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
        folder = self.build("fuzz", "clang", flags, *(f"fuzz_{parser}" for parser in PARSERS))
        corpus = folder / "corpus"
        shutil.rmtree(corpus, ignore_errors=True)
        shutil.copytree(EXAMPLES / "fleet", corpus / "record")
        shutil.copytree(MACHINES, corpus / "record", dirs_exist_ok=True)
        shutil.copy(ROOT / "tests/data/version-1.record", corpus / "record")
        shutil.copytree(SAMPLES, corpus / "binary")
        for name, data in unusual_binaries().items():
            (corpus / "binary" / name).write_bytes(data)
        (corpus / "expression").mkdir()
        for number, text in enumerate(EXPRESSIONS):
            (corpus / f"expression/{number}").write_text(text)
        for parser in PARSERS:
            options = [
                "-seed=1",
                f"-runs={FUZZ_RUNS}",
                "-close_fd_mask=3",
                f"-artifact_prefix={folder}/",
            ]
            self.succeed(folder / f"tests/fuzz_{parser}", *options, corpus / parser)
