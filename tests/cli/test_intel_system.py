"""Debian 12's real driver, where Level Zero gives IP 0 and OpenCL the old encoding."""

from ..intel import IntelCase


class DebianDriver(IntelCase):
    def test_every_product_with_an_exact_id_is_named(self):
        self.assertEqual(self.check_every_product("system"), 18)

    def test_ip_zero_stays_visible_when_the_pci_id_names_the_device(self):
        self.machine.intel("system", "adlp")
        (device,) = self.machine.devices()
        self.expect_fields(device, arch="intel_gpu_adl_p", identified_by="pci_id")
        self.expect_fields(
            device["views"][0], ip_version=None, ip_version_raw="0x00000000", ip_zero=True
        )
        self.expect_fields(device["views"][1], ip_version_raw="0x000c0000", ip_zero=False)
        self.expect(self.machine.run("check", "ip_zero && adl_p && known_ip_zero"))
        self.expect(self.machine.run("run", "--requires", "adl_p", "--", "echo", "ran"), 0, "ran")
        self.assertIn("ip_zero_linux_level_zero", self.machine.findings()["ip_zero"]["message"])

    def test_a_requirement_that_nothing_reveals_is_a_skip(self):
        self.machine.intel("system", "dg2")
        self.expect(
            self.machine.run("run", "--requires", "acm_g10", "--", "echo", "ran"), 77, "", "SKIP"
        )
        self.expect(self.machine.run("arch"), 77, "", "not reported")
        self.machine.env["ForceDeviceId"] = "0x56a0"
        self.expect(self.machine.run("arch"), 0, "intel_gpu_acm_g10")

    def test_views_that_disagree_ask_for_the_backend(self):
        self.machine.intel("system", "adlp")
        for options in (["--xfail", "ip_zero"], ["--requires", "!ip_zero"]):
            self.expect(self.machine.run("run", *options, "--", "false"), 2, "", "which backend")
        xfail = ["run", "--xfail", "ip_zero"]
        self.expect(
            self.machine.run(*xfail, "--requires", "level_zero", "--", "false"), 77, "", "XFAIL"
        )
        self.expect(self.machine.run(*xfail, "--select", "opencl:*", "--", "false"), 1)
        self.expect(
            self.machine.run(*xfail, "--", "false", env={"ONEAPI_DEVICE_SELECTOR": "level_zero:*"}),
            77,
        )

    def test_the_hardware_test_is_an_expected_failure(self):
        self.machine.intel("system", "adlp")
        for api in ("level_zero", "opencl"):
            result = self.expect(self.hardware_test(self.machine, api))
            self.assertRegex(result.stdout, r"XFAIL: this driver[\s\S]*Skipped")

    def test_narrowing_works_on_the_real_driver(self):
        self.machine.intel("system", "pvc")
        self.machine.env["CreateMultipleRootDevices"] = "2"
        uuids = [device["uuid"] for device in self.machine.devices()]
        self.assertEqual(len(set(uuids)), 2)
        inside = self.machine.run(
            "run", "--select", "level_zero:1", "--", "archquery", "list", "--format", "ids"
        )
        self.assertRegex(
            inside.stdout, r"^\[level_zero:gpu:0\].*\n\[opencl:gpu:0\].*hidden by.*\n$"
        )
        self.assertIn("ZE_AFFINITY_MASK=1", inside.stderr)
        hidden = self.machine.statuses(env={"ZE_AFFINITY_MASK": "9999"})
        self.expect_fields(hidden, level_zero="no_device", opencl="no_device")
