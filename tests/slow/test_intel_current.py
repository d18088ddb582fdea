"""Intel's current and legacy drivers, from Debian sid."""

from ..intel import IntelCase
from ..project.consumer import ConsumerCase
from ..workspace import write


class NewerDrivers(IntelCase, ConsumerCase):
    def test_the_current_driver_names_all_47_ip_versions(self):
        self.assertEqual(self.check_every_product("current"), 47)

    def test_the_legacy_driver_names_gen8_to_gen11(self):
        self.assertEqual(self.check_every_product("legacy"), 14)

    def test_two_tiles_are_one_card_under_each_hierarchy(self):
        self.machine.intel("current", "12.60.7")
        self.machine.env |= {"CreateMultipleSubDevices": "2", "CreateMultipleRootDevices": "2"}
        for mode, views in (("FLAT", 4), ("COMBINED", 4), ("COMPOSITE", 2)):
            cards = self.machine.devices(env={"ZE_FLAT_DEVICE_HIERARCHY": mode})
            self.assertEqual(
                [(len(card["tiles"]), len(card["views"])) for card in cards], [(2, views)] * 2, mode
            )
            self.assertEqual(
                cards[0]["memory"]["total"],
                sum(tile["memory"]["total"] for tile in cards[0]["tiles"]),
            )

    def test_narrowing_to_one_card_under_each_hierarchy(self):
        self.machine.intel("current", "12.60.7")
        self.machine.env |= {"CreateMultipleSubDevices": "2", "CreateMultipleRootDevices": "2"}
        for mode, selector, mask in (
            ("FLAT", "level_zero:2,3", "2,3"),
            ("COMPOSITE", "level_zero:1", "1"),
        ):
            self.machine.env["ZE_FLAT_DEVICE_HIERARCHY"] = mode
            result = self.machine.run(
                "run", "--select", selector, "--", "archquery", "record", "-o", "inside"
            )
            self.expect(result, error=f"ZE_AFFINITY_MASK={mask}\n")
            self.assertEqual(
                [len(card["tiles"]) for card in self.machine.devices("--from", "inside")], [2]
            )

    def test_a_mask_that_leaves_nothing_crashes_the_simulation_and_that_is_no_skip(self):
        self.machine.intel("current", "12.60.7")
        self.machine.env["ZE_AFFINITY_MASK"] = "9999"
        self.expect_fields(self.machine.statuses(), level_zero="crashed", opencl="crashed")
        self.expect(self.machine.run("check", "pvc"), 99, "", "crashed")

    def test_emulated_fp64_is_not_native(self):
        self.machine.intel("current", "12.55.8")
        for variable in ("NEO_FP64_EMULATION", "OverrideDefaultFP64Settings"):
            self.assertIn("\nfp64 1\n", self.machine.run("record", env={variable: "1"}).stdout)
            self.expect(self.machine.run("check", "fp64", env={variable: "1"}), 1)

    def test_the_hardware_test_passes_and_a_rule_that_wrongly_covers_it_is_xpass(self):
        self.machine.intel("current", "20.1.0")
        for api in ("level_zero", "opencl"):
            self.assertRegex(
                self.expect(self.hardware_test(self.machine, api)).stdout,
                r"intel_gpu_bmg_g21[\s\S]*Passed",
            )
        tests = (self.machine.root / "CTestTestfile.cmake").read_text()
        write(
            self.machine.root / "CTestTestfile.cmake",
            tests.replace("known_ip_zero", "driver < 99999"),
        )
        self.assertIn(
            "XPASS", self.expect(self.machine.execute("ctest", "-V", "-R", "level_zero"), 8).stdout
        )
