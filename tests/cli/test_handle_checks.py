"""Expressions on live handles."""

from ..case import H100, PVC, Case

NO, YES, UNKNOWN = range(3)


class Checks(Case):
    def answers(self, api, expression):
        replies = self.machine.ask(api, "check", expression)
        return [(reply["check_status"], reply["truth"]) for reply in replies]

    def test_a_gpu_newer_than_the_tables(self):
        self.machine.cuda({**H100, "major": 13, "id": 0xFFF0})
        self.assertEqual(self.answers("cuda", "arch >= sm_80"), [("ok", YES)])
        (reply,) = self.machine.ask("cuda", "check", "sm_90")
        self.expect_fields(reply, arch="unknown", truth=NO)
        self.assertIn("nvidia_gpu_sm_130", reply["reason"])

    def test_a_misspelt_word_is_an_error(self):
        self.machine.opencl(PVC)
        self.assertEqual(self.answers("opencl", "pcv"), [("bad argument", UNKNOWN)])

    def test_the_kernel_settles_what_the_runtime_does_not_say(self):
        self.machine.cuda(H100)
        expression = "numa_node == 1 && driver >= 580"
        self.assertEqual(self.answers("cuda", expression), [("ok", UNKNOWN)])
        self.machine.gpu(H100["pci"], "10de:2330", files={"numa_node": "1\n"})
        self.assertEqual(self.answers("cuda", expression), [("ok", YES)])

    def test_a_card_without_a_numa_node_has_none(self):
        self.machine.gpu(H100["pci"], "10de:2330", files={"numa_node": "-1\n"})
        self.assertIsNone(self.machine.devices()[0]["properties"]["numa_node"])

    def test_each_handle_of_intels_real_driver_gets_its_own_answer(self):
        self.machine.intel("system", "adlp")
        for api, ip_zero in (("level_zero", YES), ("opencl", NO)):
            self.assertEqual(self.answers(api, "known_ip_zero"), [("ok", ip_zero)])
            self.assertEqual(self.answers(api, f"{api} && local_memory == 64K"), [("ok", YES)])
