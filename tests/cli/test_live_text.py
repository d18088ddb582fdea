"""The text for people, where it depends on what a live scan asks for."""

from ..case import A100, BMG, DG2, GIB, Case


class LiveText(Case):
    def test_list_shows_mig_as_a_record_does(self):
        card = {**A100, "total": 40 * GIB}
        self.machine.gpu(card["pci"], "10de:20b0", uuid=card["uuid"])
        self.machine.nvml({**card, "instances": 3})
        self.machine.cuda({**card, "uuid": "bb" * 16, "total": 10 * GIB})
        live = self.expect(self.machine.run("list")).stdout
        self.assertIn("(3 MIG instances)", live)
        self.assertEqual(live, self.machine.run("--from", self.machine.record("record")).stdout)

    def test_a_note_names_its_npus_also_if_there_are_as_many_gpus(self):
        self.machine.level_zero(BMG, DG2)
        for bus in ("0b", "0c"):
            self.machine.gpu(
                f"0000:{bus}:00.0", "8086:b03e", driver="intel_vpu", pci_class=0x120000
            )
        self.assertIn("at 0000:0b:00.0, 0000:0c:00.0", self.machine.run("doctor").stdout)
