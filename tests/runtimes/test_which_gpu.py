"""Machines on which a test could get the wrong GPU, under the real runtimes."""

from ..allotments import allotting, resource_ids
from ..case import A100, H100
from ..hip import SimulatedCase


def under(*options):
    return ("archquery", "run", *options, "--")


class Amd(SimulatedCase):
    def gpus(self, *targets, release="5.7", **details):
        self.machine.rocm(release)
        return [(self.machine.amd_gpu(target, **details), None) for target in targets]

    def test_a_gpu_that_is_hidden_from_hip_is_hidden_unless_opencl_is_named(self):
        mi210, _ = self.gpus("gfx90a", "gfx1100")
        self.machine.env["HIP_VISIBLE_DEVICES"] = "1"
        self.expect(self.machine.run("run", "--requires", "gfx90a", "true"), 77, "", "HIP_VISIBLE")
        self.expect(self.machine.run("arch"), 0, "amd_gpu_gfx1100")
        self.assertEqual(len(resource_ids(self.machine)), 1)
        run = under("--requires", "gfx90a && opencl")
        self.assertEqual(self.machine.shown("opencl", *run), [mi210])
        self.assertEqual(self.machine.shown("hip", *run), [])

    def test_cudas_new_mask_does_not_reach_hip(self):
        mi210, radeon = self.gpus("gfx90a", "gfx1100")
        for card in (H100, A100):
            self.machine.nvidia_gpu(card)
        self.machine.cuda(H100, A100)
        for requirement, expected in (
            ("gfx1100", [radeon]),
            ("amd_gpu || sm_80", [mi210, radeon]),
            ("sm_80", []),
        ):
            self.assertEqual(self.machine.shown("hip", *under("--requires", requirement)), expected)
        env = {"CUDA_VISIBLE_DEVICES": "1"}
        self.assertEqual(self.machine.shown("hip", *under("--requires", "gpu"), env=env), [radeon])

    def test_a_gpu_that_rocr_does_not_know_has_a_number_only_in_rocrs_mask(self):
        _, mi210, _ = self.gpus("gfx1201", "gfx90a", "gfx1030", release="5.2")
        self.assertEqual(self.machine.shown("hip", *under("--requires", "gfx90a")), [mi210])
        for mask, statuses in (("0", [0, 1]), ("1", [1, 0]), ("2", [1, 1])):
            env = {"HIP_VISIBLE_DEVICES": mask}
            checks = [self.machine.run("check", arch, env=env) for arch in ("gfx90a", "gfx1030")]
            self.assertEqual([check.returncode for check in checks], statuses)

    def test_where_hip_aborts_the_kernel_still_names_the_gpu(self):
        self.gpus("gfx1151")
        self.expect(self.machine.run("arch"), 0, "amd_gpu_gfx1151")
        self.expect(self.machine.run("run", "--requires", "gfx1151", "true"), 99)

    def test_one_denied_node_loses_every_gpu_and_that_is_a_fault(self):
        self.gpus("gfx90a", node="denied", release="5.2")
        self.machine.amd_gpu("gfx1030")
        for env in ({}, {"ROCR_VISIBLE_DEVICES": "1"}):
            self.expect(
                self.machine.run("check", "gfx1030", env=env), 99, "", "permission.*renderD128"
            )
        self.expect(self.machine.run("check", "gfx1030", env={"HIP_VISIBLE_DEVICES": "0"}), 1)

    def test_an_override_that_loses_every_gpu_is_named(self):
        self.gpus("gfx90a")
        env = {"HSA_OVERRIDE_GFX_VERSION": "99.0.0"}
        self.expect(self.machine.run("check", "gfx90a", env=env), 99, "", "HSA_OVERRIDE")

    def test_ctest_allots_partitions_and_a_count_is_of_cards(self):
        (first, _), (second, _) = self.gpus("gfx942", "gfx942", partitions=2)
        ids = resource_ids(self.machine)
        pieces = [(first, 0), (first, 1), (second, 0), (second, 1)]
        for key, piece in zip(ids, pieces, strict=True):
            for runtime in ("hip", "opencl"):
                self.assertEqual(self.machine.shown(runtime, *under(), env=allotting(key)), [piece])
        self.assertEqual(resource_ids(self.machine, env={"HIP_VISIBLE_DEVICES": "3,1"}), ids[1::2])
        on_two_cards = self.machine.shown("hip", *under("--count", "2"), env=allotting(*ids[:2]))
        self.assertEqual([card for card, _ in on_two_cards], [first, second])
        whole_card = allotting(ids[0].removesuffix("_part_0"))
        self.assertEqual(self.machine.shown("hip", *under(), env=whole_card), pieces[:2])


class FastPaths(SimulatedCase):
    def test_only_the_runtime_can_tell_whether_its_mask_takes_a_uuid(self):
        self.machine.rocm("5.7", opencl=False)
        self.machine.amd_gpu("gfx90a", unique_id=0xABCDEF0123456789)
        self.expect(
            self.machine.run("arch", env={"HIP_VISIBLE_DEVICES": "GPU-abcdef0123456789"}), 1
        )
        self.expect(self.machine.run("arch", env={"HIP_VISIBLE_DEVICES": "0"}), 0, "amd_gpu_gfx90a")
