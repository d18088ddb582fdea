"""Properties and free memory under the newer real runtimes, and under conda-forge's OpenCL loader."""

import re

from ..case import BMG, Case
from ..figures import Comparisons
from ..needs import need_file
from ..workspace import TOOLS, write


class NewerRuntimes(Comparisons):
    def test_amd(self):
        for release in ("6.3", "sid", "experimental"):
            for target in ("gfx942", "gfx1100", "gfx1201"):
                with self.subTest(release=release, target=target):
                    self.compare_amd(release, target)

    def test_intel(self):
        self.compare_intel("legacy", "skl")
        for product in ("tgllp", "acm_g10", "pvc", "bmg_g21", "lnl_m"):
            with self.subTest(product):
                self.compare_intel("current", product)

    def test_free_memory_of_a_card_of_tiles_and_of_an_integrated_gpu(self):
        for release, product, hierarchy in (
            ("current", "bmg_g21", "FLAT"),
            ("current", "acm_g10", "FLAT"),
            ("current", "pvc", "FLAT"),
            ("current", "pvc", "COMPOSITE"),
            ("current", "lnl_m", "FLAT"),
            ("legacy", "skl", "FLAT"),
        ):
            with self.subTest(product=product, hierarchy=hierarchy):
                machine = self.new_machine()
                machine.intel_gpu(product)
                machine.intel_drivers(release)
                machine.env["ZE_FLAT_DEVICE_HIERARCHY"] = hierarchy
                self.expect_free_memory(machine, product)


class CondaLoader(Case):
    def test_drivers_in_subfolders_are_found_as_the_loader_finds_them(self):
        """ocl-icd-system links the system's folder into the prefix's."""
        nested = self.machine.fake("opencl", "libnested.so", [BMG], {})
        write(self.machine.root / "vendors/system/nested.icd", f"{nested}\n")
        self.machine.pocl()
        for count in (1, 2):
            theirs = re.findall("Device #", self.machine.execute("clinfo", "-l").stdout)
            self.assertEqual((len(self.machine.ids()), len(theirs)), (count, count))
            self.machine.libraries_from(need_file(TOOLS / "ocl-icd/lib", "conda-forge's ocl-icd"))
