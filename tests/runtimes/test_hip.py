"""The HIP source, under HIP 5.2 and 5.7."""

from pathlib import Path

from ..agreement import assert_agreement
from ..binaries import SAMPLES
from ..hip import HipCase
from ..simulated import MIB


class Hip(HipCase):
    def test_every_target_that_hip_accepts_is_named_also_under_an_override(self):
        self.assertEqual(self.check_every_target("5.2"), 22)
        self.assertEqual(self.check_every_target("5.7"), 30)

    def test_a_node_with_hip_alone_runs_its_tests(self):
        self.machine.rocm("5.2")
        card = self.machine.amd_gpu("gfx90a")
        run = ("archquery", "run", "--requires", "gfx90a && hip && driver == 5.2", "--")
        self.assertEqual(self.machine.shown("hip", *run), [(card, None)])

    def test_hip_is_a_backend_like_the_others(self):
        self.machine.rocm("5.7")
        self.machine.amd_gpu("gfx90a")
        self.machine.amd_gpu("gfx942", partitions=2)
        listing = assert_agreement(self, self.machine)
        self.assertEqual(
            [sorted(view["id"] for view in device["views"]) for device in listing["devices"]],
            [
                ["hip:gpu:0", "opencl:gpu:0"],
                ["hip:gpu:1", "hip:gpu:2", "opencl:gpu:1", "opencl:gpu:2"],
            ],
        )
        self.assertEqual(self.machine.ids("--select", "hip:2"), ["[hip:gpu:2] amd_gpu_gfx942"])

    def test_a_handle_has_memory_features_and_answers(self):
        self.machine.rocm("5.7")
        self.machine.amd_gpu("gfx1100")
        (reply,) = self.machine.ask("hip", "memory")
        self.expect_fields(reply, total=8192 * MIB, free=8128 * MIB, sizes=32, code=110000)
        (reply,) = self.machine.ask("hip", "check", "rdna3 && local_memory == 64K")
        self.expect_fields(reply, check_status="ok", truth=1)

    def test_an_opencl_handle_keeps_its_name_under_an_override(self):
        self.machine.rocm("5.7")
        self.machine.amd_gpu("gfx1103")
        (reply,) = self.machine.ask("opencl", env={"HSA_OVERRIDE_GFX_VERSION": "11.0.0"})
        self.expect_fields(reply, arch="amd_gpu_gfx1103", conflict="amd_gpu_gfx1100")

    def test_hip_without_a_gpu_is_no_fault(self):
        for release in ("5.2", "5.7"):
            machine = self.new_machine()
            machine.rocm(release)
            self.assertEqual(machine.statuses()["hip"], "no_device")
            self.expect(machine.run("run", "--requires", "amd_gpu", "true"), 77)

    def test_a_rocm_that_is_not_on_the_library_path(self):
        self.machine.rocm("5.2")
        self.machine.amd_gpu("gfx90a")
        own, tree = self.machine.env["LD_LIBRARY_PATH"].split(":")
        hip = "libamdhip64.so.5"
        # A real installation finds the libraries that HIP needs through its run path.
        for library in Path(tree).glob("*.so.*"):
            if not library.name.startswith(hip):
                Path(own, library.name).symlink_to(library)
        self.machine.env["LD_LIBRARY_PATH"] = own
        for folder, env in (("rocm", {}), ("rocm-5.2.3", {}), ("mine", {"ROCM_PATH": "/opt/mine"})):
            opt = self.machine.root / f"opt-{folder}"
            (opt / folder / "lib").mkdir(parents=True)
            self.machine.mounts.append((opt, "/opt"))
            self.assertEqual(self.machine.statuses(env=env)["hip"], "absent")
            (opt / folder / "lib" / hip).symlink_to(Path(tree, hip))
            self.assertEqual(self.machine.ids(env=env), ["[hip:gpu:0] amd_gpu_gfx90a"])

    def test_fits_says_which_image_hip_takes(self):
        gpus = [
            ("gfx90a", {}),
            ("gfx90a", {"HSA_XNACK": "1"}),
            ("gfx908", {}),
            ("gfx1030", {}),
            ("gfx1012", {}),
            ("gfx1031", {"HSA_OVERRIDE_GFX_VERSION": "10.3.0"}),
            ("gfx1030", {"HSA_OVERRIDE_GFX_VERSION": "10.1.0"}),
        ]
        for release in ("5.2", "5.7"):
            self.assertEqual(
                self.check_loading(release, ["amd-v4.hipfb"], gpus), {"native", "none"}
            )

    def test_fits_names_the_rocm_that_newer_code_needs(self):
        self.machine.rocm("5.7")
        self.machine.amd_gpu("gfx90a")
        (result,) = self.machine.json("fits", SAMPLES / "amd-two.o")["results"]
        self.assertIn("needs ROCm 6.3 or later, and the HIP found here is 5.7", result["reason"])
