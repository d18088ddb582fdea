"""The shape of the code: which folder may use which. docs/design.md gives the reasons."""

import re
import unittest

from ..workspace import ROOT

# A folder may include itself, those that it lists, and what those may include.
BUILDS_ON = {
    "util": [],
    "os": ["util"],
    "catalog": ["util"],
    "facts": ["catalog", "os"],
    "sources": ["facts"],
    "identify": ["facts"],
    "visibility": ["facts"],
    "inventory": ["identify", "visibility"],
    "query": ["inventory"],
    "targets": ["query"],
    "diagnose": ["targets"],
    "binary": ["targets"],
    "api": ["binary", "diagnose", "sources"],
    "cli": ["binary", "diagnose", "sources"],
}
PURE = ("util", "catalog", "identify", "visibility", "inventory", "query", "targets", "diagnose")
SYSTEM_CALLS = (
    r"\b(getenv|fopen|open|opendir|dlopen|aqi_library_\w+|aqi_each_variable|aqi_read_text)\("
)


def may_include(folder):
    return {folder}.union(*map(may_include, BUILDS_ON[folder]))


def files_in(folder):
    return sorted((ROOT / "src" / folder).rglob("*.[ch]"))


def includes_of(path):
    return re.findall(r'#include "(.*)"', path.read_text())


class Layers(unittest.TestCase):
    def test_every_folder_has_its_place(self):
        folders = {path.relative_to(ROOT / "src").parts[0] for path in files_in("")}
        self.assertEqual(folders, set(BUILDS_ON))

    def test_includes_run_one_way(self):
        checked = 0
        for folder in BUILDS_ON:
            for path in files_in(folder):
                for included in includes_of(path):
                    self.assertIn(included.split("/")[0], may_include(folder), path)
                    checked += 1
        self.assertGreater(checked, 200)

    def test_pure_code_reads_neither_the_environment_nor_files(self):
        for folder in PURE:
            for path in files_in(folder):
                self.assertNotRegex(path.read_text(), SYSTEM_CALLS, path)

    def test_the_command_knows_no_vendor_and_no_runtime(self):
        """A condition on either would be logic, which belongs in the library."""
        knowledge = r"AQ_SCAN_(LEVEL_ZERO|OPENCL|CUDA|NVML|HIP)|aqi_\w+_source\b(?!\()|_VISIBLE_DEVICES|\bZE_[A-Z]"
        for path in files_in("cli"):
            self.assertNotRegex(path.read_text(), knowledge, path)
            if path.parent.name != "format":  # JSON and lit have keys for one vendor's facts
                self.assertNotRegex(path.read_text(), r"AQI_(INTEL|NVIDIA|AMD)\b", path)

    def test_only_a_source_includes_its_own_folder(self):
        for path in files_in("sources"):
            for included in includes_of(path):
                if included.count("/") > 1:
                    self.assertEqual(included.split("/")[1], path.parent.name, path)
