"""HIP 6 and 7, and Intel's current and legacy drivers in their hardware mode."""

from ..allotments import allotting, resource_ids
from ..hip import HipCase, SimulatedCase
from ..trials import TrialCase


class Targets(HipCase):
    def test_every_target_that_hip_accepts_is_named(self):
        self.assertEqual(self.check_every_target("6.3"), 34)
        self.assertEqual(self.check_every_target("sid", "6.4"), 34)
        self.assertEqual(self.check_every_target("experimental", "7.2"), 35)

    def test_fits_says_which_image_hip_takes(self):
        samples = [
            "amd-two.o",
            "amd-ids.o",
            "amd-generic.o",
            "amd-spirv.o",
            "amd-ccob2.o",
            "amd-v4.hipfb",
        ]
        targets = [
            "gfx906",
            "gfx908",
            "gfx90a",
            "gfx942",
            "gfx1030",
            "gfx1036",
            "gfx1100",
            "gfx1151",
            "gfx1201",
        ]
        gpus = [(target, {}) for target in targets]
        gpus += [(target, {"HSA_XNACK": "1"}) for target in ("gfx90a", "gfx942")]
        gpus += [("gfx1103", {"HSA_OVERRIDE_GFX_VERSION": "11.0.0"})]
        self.assertEqual(self.check_loading("6.3", samples, gpus), {"native", "none"})
        for release in ("sid", "experimental"):
            self.assertEqual(self.check_loading(release, samples, gpus), {"native", "jit", "none"})


class Trials(TrialCase):
    def test_hip_6_3(self):
        self.try_rocm("6.3", 20)

    def test_hip_of_sid(self):
        self.try_rocm("sid", 20)

    def test_hip_of_experimental(self):
        self.try_rocm("experimental", 20)

    def test_intel_current(self):
        self.try_intel("current", 30)

    def test_intel_legacy(self):
        self.try_intel("legacy", 10)


class IntelTiles(SimulatedCase):
    def setUp(self):
        super().setUp()
        self.machine.intel_drivers("current", "legacy")

    def test_ctest_allots_what_the_hierarchy_offers(self):
        a, b = self.machine.intel_gpu("pvc"), self.machine.intel_gpu("pvc")
        tiles, cards = [(a, 0), (a, 1), (b, 0), (b, 1)], [(a, None), (b, None)]
        for hierarchy, gpus in (("FLAT", tiles), ("COMBINED", tiles), ("COMPOSITE", cards)):
            self.machine.env["ZE_FLAT_DEVICE_HIERARCHY"] = hierarchy
            for key, gpu in zip(resource_ids(self.machine), gpus, strict=True):
                shown = self.machine.shown("level_zero", "archquery", "run", env=allotting(key))
                self.assertEqual(shown, [gpu])

    def test_a_tile_keeps_its_number(self):
        self.machine.intel_gpu("pvc")
        (card,) = self.machine.devices(env={"ZE_AFFINITY_MASK": "1"})
        self.assertEqual([tile["number"] for tile in card["tiles"]], [1])

    def test_with_two_drivers_the_mask_is_left_alone(self):
        cards = [self.machine.intel_gpu(product) for product in ("skl", "bmg_g21")]
        for card in cards:
            run = ("archquery", "run", "--requires", card.arch)
            self.assertIn((card, None), self.machine.shown("level_zero", *run))
            self.expect(
                self.machine.execute(*run, "true"), error=r"\A.*SELECTOR.*\n.*stays visible"
            )
