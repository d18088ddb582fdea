"""Checks against Intel's real driver in simulation, for whichever release a suite has."""

from __future__ import annotations

from .case import Case, table
from .machine import Machine
from .workspace import BUILD

FEATURES = ("fp64", "fp16", "matrix", "integrated")


def raw_views(record):
    """Each runtime's first device in a record, as the driver gave it."""
    views = {}
    for section in record.split("\nsource ")[1:]:
        source, *devices = section.split("\ndevice\n")
        if devices:
            lines = (line.partition(" ") for line in devices[0].splitlines())
            views[source.split()[0]] = {key: value for key, _, value in lines}
    return views


class IntelCase(Case):
    def check_every_product(self, release):
        rows = [row for row in table("intel-simulated.tsv") if row["driver"] == release]
        for row in rows:
            with self.subTest(row["product"]), Machine() as machine:
                machine.intel(release, row["product"])
                self.check_product(machine, row)
        return len(rows)

    def check_product(self, machine, row):
        apis = ["level_zero", "opencl"] if row["level_zero"] == "yes" else ["opencl"]
        record = machine.record("machine.record")
        (device,) = machine.devices("--from", record)
        self.assertEqual([view["id"] for view in device["views"]], [f"{api}:gpu:0" for api in apis])
        for api in apis:
            (answer,) = machine.ask(api)
            self.assertEqual(
                machine.ids("--from", record, "--sources", api), [f"[{api}:gpu:0] {row['arch']}"]
            )
            self.expect_fields(answer, arch=row["arch"], long_form=row["arch"])
            ip_zero = api == "level_zero" and row["driver"] == "system"
            self.assertEqual(answer["code"], 0 if ip_zero else int(row["opencl_ip"], 16))
            if row["arch"] == "unknown":
                self.expect_fields(answer, status="not reported", skip=77)
                self.assertIn("no exact PCI id", device["reason"])
        if row["arch"] != "unknown":
            self.check_features(machine, row, raw_views(record.read_text()))

    def check_features(self, machine, row, views):
        known = machine.json("lookup", row["arch"])["architectures"][0]["features"]
        for api, facts in views.items():
            said = {name: facts[name] == "1" for name in FEATURES if name in facts}
            said["sub_group_sizes"] = [
                1 << n for n in range(8) if int(facts["sub_group_sizes"], 16) >> n & 1
            ]
            if api == "level_zero" and row["driver"] == "current":
                flags = int(facts["mutable_command_flags"], 16)
                said |= {"mutable_command_lists": flags != 0, "graph": flags & 0x4F == 0x4F}
            self.assertEqual({name: known[name] for name in said}, said, api)

    def hardware_test(self, machine, name):
        """The project's own hardware test, through CTest."""
        tests = (BUILD / "tests/hardware/CTestTestfile.cmake").read_text()
        (machine.root / "CTestTestfile.cmake").write_text(tests)
        return machine.execute("ctest", "-V", "-R", name)
