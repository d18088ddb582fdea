"""A C program that loads a record gets the command's answers."""

from ..agreement import assert_agreement
from ..case import EXAMPLES, MACHINES, QuickCase


class Agreement(QuickCase):
    def test_on_every_stored_machine(self):
        records = [*EXAMPLES.glob("fleet/*.record"), *MACHINES.parent.rglob("*.record")]
        self.assertGreater(len(records), 10)
        for record in records:
            with self.subTest(record.name):
                assert_agreement(self, self.machine, record)
