"""Runs the C tests that need drivers."""

from ..case import BMG, GIB, PVC, Case
from ..workspace import BUILD


class Handles(Case):
    def test_handles_through_each_loader(self):
        cards = [{**PVC, "total": GIB, "free": 1000}, {**BMG, "total": GIB, "free": 2000}]
        for new_loader in (False, True):
            machine = self.new_machine()
            drivers = [machine.level_zero(*cards, log=1), machine.opencl(*cards, log=1)]
            if new_loader:
                machine.new_level_zero_loader()
            else:
                machine.env["ZES_ENABLE_SYSMAN"] = "1"
            self.expect(
                machine.execute(
                    BUILD / "tests/test_handles", *(f"{driver}.log" for driver in drivers)
                )
            )
