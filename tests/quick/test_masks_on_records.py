"""What a mask hides, and what it does not explain."""

from ..case import EXAMPLES, MACHINES, QuickCase
from ..cuda_masks import cuda_masks, result_by_model


def record(name, *changes):
    text = (MACHINES / f"{name}.record").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def with_source(name, status):
    return ("source kernel", f"source {name}\nstatus {status}\nsource kernel")


class Masks(QuickCase):
    def ask(self, text, *arguments):
        return self.machine.run(arguments[0], "--from", "-", *arguments[1:], input=text)

    def run_test(self, text, requirement):
        return self.ask(text, "run", "--requires", requirement, "true")

    def test_cudas_mask_is_read_as_the_real_driver_read_it(self):
        uuid = "a0a36d3c-179e-af8e-2a4a-306719911bd2"
        text = (EXAMPLES / "fleet/h100-01.record").read_text()
        text = text.replace("00000000-0000-0000-0000-0000aa000100", uuid)
        masks = cuda_masks(uuid)
        self.assertGreater(len(masks), 70)
        for value, result in masks:
            self.assertEqual(result_by_model(self.machine, text, value), result, value)

    def test_a_card_without_a_kfd_node_has_no_number(self):
        self.expect(self.ask(record("card-without-kfd-node"), "arch"), 0, "amd_gpu_gfx1100")

    def test_a_driver_that_ignores_the_mask_does_not_undo_it(self):
        text = record("mesa-ignores-mask")
        self.expect(self.run_test(text, "gfx1100"), 77, "", "hidden by ROCR_VISIBLE_DEVICES")
        self.expect(self.ask(text, "arch"), 0, "amd_gpu_gfx1036")
        self.expect(self.ask(text, "arch", "--all"), 0, "amd_gpu_gfx1036\namd_gpu_gfx1100")
        self.expect(self.ask(text, "check", "gfx1100 && opencl"))
        self.expect(self.ask(text, "check", "gfx1100", "--select", "opencl:*"))
        self.assertIn("hidden by ROCR", self.ask(text, "list", "--format", "ids").stdout)
        self.expect(self.run_test(text, "gfx1036"), 0, "", "gfx1100 stays visible")

    def test_a_runtime_that_is_absent_hides_nothing_while_another_shows_the_gpu(self):
        text = (EXAMPLES / "fleet/mi210-01.record").read_text()
        text = text.replace("system linux", "system linux\nvariable HIP_VISIBLE_DEVICES=1")
        self.expect(self.ask(text, "check", "gfx90a"), 1)  # it is from before the HIP source
        self.expect(self.ask(text.replace(*with_source("hip", "absent")), "check", "gfx90a"))

    def test_a_failed_driver_is_a_fault_for_each_gpu_that_the_mask_leaves(self):
        self.expect(self.run_test(record("zeinit-fails-mask0"), "pvc"), 99, "", "zeInit")
        self.expect(self.run_test(record("zeinit-fails-mask0", ("MASK=0", "MASK=4")), "pvc"), 77)
        for mask, h100, a100 in (
            ("0,1", 99, 99),
            ("1", 99, 99),  # which is number 1, only CUDA could say
            ("GPU-a2", 77, 99),
            ("1\nvariable CUDA_DEVICE_ORDER=PCI_BUS_ID", 77, 99),
            ("2,0", 77, 77),
            ("0,0", 99, 99),
            ("MIG-ee", 99, 99),
        ):
            text = record("cuinit802-mixed-mask", ("DEVICES=0,1", f"DEVICES={mask}"))
            statuses = [self.run_test(text, arch).returncode for arch in ("sm_90", "sm_80")]
            self.assertEqual(statuses, [h100, a100], mask)

    def test_a_crash_under_a_mask_that_leaves_nothing_hides_nothing(self):
        crash = ("status error", "status crashed")
        self.expect(self.run_test(record("zeinit-fails-mask0", crash), "pvc"), 99)
        self.expect(
            self.run_test(record("zeinit-fails-mask0", crash, ("MASK=0", "MASK=9")), "pvc"), 77
        )
        self.expect(
            self.run_test(record("zeinit-fails-mask0", crash, ("MASK=0", "MASK=all")), "pvc"), 99
        )

    def test_a_mask_that_makes_the_driver_fail_is_named_as_the_cause(self):
        text = record("cuinit802-mixed-mask", ("DEVICES=0,1", "DEVICES=0,0"))
        self.expect(self.run_test(text, "sm_90"), 99, "", "fails on CUDA_VISIBLE_DEVICES='0,0'")
        self.assertIn("[bad_mask]", self.ask(text, "doctor").stdout)

    def test_no_mask_is_set_that_would_crash_intels_driver_or_that_two_drivers_count(self):
        for name, requirement, selector, exposed in (
            ("intel-and-nvidia", "nvidia_gpu", "cuda:gpu", "bmg_g21"),
            ("two-drivers", "gen9", "level_zero:1", "bmg_g21"),
            ("two-drivers", "bmg", "level_zero:0", "cfl"),
        ):
            self.expect(
                self.run_test(record(name), requirement),
                error=rf"\A.* ONEAPI_DEVICE_SELECTOR={selector}\n.*{exposed} stays visible.*\n\Z",
            )

    def test_a_mig_instance_is_named_by_its_uuid(self):
        self.expect(
            self.run_test(record("mig-two-instances"), "memory > 20G"),
            error="CUDA_VISIBLE_DEVICES=MIG-00000009-1111-2222-3333-444444444444\n",
        )

    def test_mesa_is_not_ip_zero(self):
        self.expect(self.ask(record("rusticl"), "check", "ip_zero"), 1)

    def test_an_anonymous_record_hides_the_same_gpus_without_their_unique_ids(self):
        text = record(
            "mesa-ignores-mask",
            ("DEVICES=1", "DEVICES=gpu-5EC2E7"),
            ("kfd_node 1", "kfd_node 1\nunique_id 0123456789abcdef"),
            ("kfd_node 2", "kfd_node 2\nunique_id 5ec2e7aa00000002"),
        )
        anonymous = self.ask(text, "record", "--anonymous").stdout
        self.assertNotRegex(anonymous.lower(), "5ec2e7|6789ab")
        self.expect(self.ask(anonymous, "arch"), 0, "amd_gpu_gfx1036")
