"""What the tests of the Python package share."""

import shutil
from xml.etree import ElementTree

from .workspace import ARCHQUERY, ROOT

OUTCOMES = {
    "unmarked": "passed",
    "runs": "passed",
    "expected_elsewhere": "passed",
    "skips": "skipped",
    "fails_as_expected": "xfailed",
    "passes_unexpectedly": "failure",
}
EVERY_VERDICT = """
def test_unmarked(): pass

@pytest.mark.gpu_requires("{present}")
def test_runs(): pass

@pytest.mark.gpu_xfail("{absent}", reason="not here")
def test_expected_elsewhere(): pass

@pytest.mark.gpu_requires("{absent}")
def test_skips(): assert False

@pytest.mark.gpu_requires("{present}")
@pytest.mark.gpu_xfail("{present}", reason="a known fault")
def test_fails_as_expected(): assert False

@pytest.mark.gpu_requires("{present}")
@pytest.mark.gpu_xfail("{present}", reason="a known fault")
def test_passes_unexpectedly(): pass
"""


def outcome_of(case):
    for child in case:
        if child.get("type") == "pytest.xfail":
            return "xfailed"
        if child.tag in ("skipped", "failure", "error"):
            return child.tag
    return "passed"


def outcomes_of(junit_file):
    cases = ElementTree.parse(junit_file).iter("testcase")
    return {case.get("name", "").removeprefix("test_"): outcome_of(case) for case in cases}


def package_around_build(folder):
    """Lays the package out as its wheel does, for a machine that cannot build one."""
    shutil.copytree(ROOT / "python/archquery", folder / "site/archquery")
    (folder / "site/archquery/bin").mkdir()
    shutil.copy(ARCHQUERY, folder / "site/archquery/bin")
    return folder / "site"
