"""What `run` lets a command see, on machines that the real runtimes cannot play."""

from ..allotments import allotting, masks_in, resource_ids
from ..case import A100, BMG, DG2, H100, MI250, PVC, Case

H100_UUID, A100_UUID = (f"GPU-{x * 4}-{x * 2}-{x * 2}-{x * 2}-{x * 6}" for x in ("a1", "a2"))


class NarrowingCase(Case):
    def masks(self, *options, env=None):
        return masks_in(self.expect(self.machine.run("run", *options, "--", "env", env=env)).stdout)


class Narrowing(NarrowingCase):
    def test_devices_that_agree_are_left_alone(self):
        self.machine.level_zero(PVC, BMG)
        self.machine.opencl(PVC, BMG)
        self.machine.pocl()
        self.assertEqual(self.masks("--requires", "matrix", "--xfail", "sm_90"), {})

    def test_the_command_sees_only_devices_with_its_verdict(self):
        self.machine.level_zero(PVC, BMG, DG2)
        self.machine.cuda(H100, A100)
        for options, expected in {
            "--requires bmg": "intel_gpu_bmg_g21",
            "--requires !fp64||sm_80": "intel_gpu_acm_g10\nnvidia_gpu_sm_80",
            "--xfail !pvc": "intel_gpu_pvc",
            "--select cuda:1;level_zero:0": "intel_gpu_pvc\nnvidia_gpu_sm_80",
        }.items():
            self.expect(
                self.machine.run("run", *options.split(), "--", "archquery", "arch"), 0, expected
            )

    def test_a_callers_mask_is_narrowed_and_never_widened(self):
        self.machine.level_zero(PVC, BMG, DG2)
        self.machine.cuda(H100, A100)
        env = {"ZE_AFFINITY_MASK": "1,2", "CUDA_VISIBLE_DEVICES": "1,0"}
        self.expect_fields(
            self.masks("--requires", "dg2 || sm_90", env=env),
            ZE_AFFINITY_MASK="2",
            CUDA_VISIBLE_DEVICES="0",
        )

    def test_a_uuid_is_preferred_once_it_is_known_to_be_the_cards(self):
        self.machine.cuda(A100, H100)
        self.machine.nvml(H100, A100)
        self.expect_fields(self.masks("--requires", "sm_90"), CUDA_VISIBLE_DEVICES=H100_UUID)

    def test_without_kfd_each_amd_runtime_is_narrowed_by_its_own_mask(self):
        self.machine.wsl()
        other = {**MI250, "name": "gfx1100", "pci": "0000:b1:00.0"}
        self.machine.opencl(MI250, other, file="libamdocl64.so", mask="GPU_DEVICE_ORDINAL")
        masks = self.masks("--requires", "gfx90a", env={"GPU_DEVICE_ORDINAL": "1,0"})
        self.assertEqual(
            (masks["GPU_DEVICE_ORDINAL"], masks.get("ROCR_VISIBLE_DEVICES")), ("0", None)
        )

    def test_under_wsl_hip_alone_shows_and_narrows_the_gpus(self):
        self.machine.wsl()
        self.machine.hip({"name": "gfx1100"}, {"name": "gfx1201"}, {"name": "gfx1100"})
        masks = self.masks("--requires", "gfx1201", env={"HIP_VISIBLE_DEVICES": "2,1"})
        self.assertEqual(
            (masks["HIP_VISIBLE_DEVICES"], masks.get("ROCR_VISIBLE_DEVICES")), ("1", None)
        )

    def test_a_required_backend_is_selected(self):
        self.machine.level_zero(PVC)
        self.machine.opencl(PVC)
        self.assertEqual(
            self.masks("--requires", "opencl"), {"ONEAPI_DEVICE_SELECTOR": "opencl:gpu"}
        )

    def test_a_callers_selector_keeps_its_devices_under_their_new_numbers(self):
        self.machine.level_zero(BMG, {**PVC, "pci": "0000:09:00.0"}, {"tile": 0}, {"tile": 1})
        self.assertEqual(
            self.masks("--requires", "pvc", env={"ONEAPI_DEVICE_SELECTOR": "level_zero:0,1.1"}),
            {"ZE_AFFINITY_MASK": "1", "ONEAPI_DEVICE_SELECTOR": "level_zero:0.1"},
        )


class Allotment(NarrowingCase):
    def setUp(self):
        super().setUp()
        self.machine.cuda(H100, A100)
        self.machine.nvml(H100, A100)

    def test_a_test_gets_what_ctest_gave_it(self):
        a100 = resource_ids(self.machine)[1]
        self.expect_fields(self.masks(env=allotting(a100)), CUDA_VISIBLE_DEVICES=A100_UUID)
        self.expect(self.machine.run("run", "true", env=allotting("gone")), 99)

    def test_it_borrows_the_right_kind_and_is_told_so(self):
        h100, a100 = resource_ids(self.machine)
        result = self.machine.run("run", "--requires", "sm_90", "env", env=allotting(a100))
        self.assertIn(f"CUDA_VISIBLE_DEVICES={H100_UUID}\n", result.stdout)
        self.assertIn(f"CTEST_RESOURCE_GROUP_0_GPUS=id:{h100},slots:1\n", result.stdout)
        self.expect(self.machine.run("run", "--requires", "pvc", "true", env=allotting(a100)), 77)

    def test_it_borrows_no_gpu_that_the_resource_file_leaves_out(self):
        (a100,) = resource_ids(self.machine, "--where", "sm_80")
        self.expect_fields(self.masks(env=allotting(a100)), CUDA_VISIBLE_DEVICES=A100_UUID)
        self.expect(self.machine.run("run", "--requires", "sm_90", "true", env=allotting(a100)), 77)

    def test_mig_instances_are_allotted_and_counted_as_one_card(self):
        self.machine.cuda({**H100, "uuid": "01" * 15 + "aa"}, {**H100, "uuid": "01" * 15 + "bb"})
        self.machine.nvml(H100)
        first, second = resource_ids(self.machine)
        mask = self.masks(env=allotting(second))["CUDA_VISIBLE_DEVICES"]
        self.assertRegex(mask, "^MIG-[-01]*bb$")
        self.assertEqual(resource_ids(self.machine, env={"CUDA_VISIBLE_DEVICES": mask}), [second])
        self.expect(
            self.machine.run("run", "--count", "2", "true", env=allotting(first, second)), 77
        )
