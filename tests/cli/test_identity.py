"""Facts to names."""

import json

from ..case import BMG, CL_ACCELERATOR, CL_CPU, H100, MI250, PVC, ZE_NPU, Case, table
from ..machine import Machine, ip
from ..workspace import ROOT


class Codes(Case):
    def both_apis(self, **device):
        machine = self.new_machine()
        machine.level_zero(device)
        machine.opencl(device)
        return machine, machine.ask("level_zero") + machine.ask("opencl")

    def test_a_new_stepping_is_named(self):
        machine, answers = self.both_apis(ip=ip("20.1.63"))
        for answer in answers:
            self.expect_fields(answer, arch="intel_gpu_bmg_g21", source=2, status="ok")
        self.expect(machine.run("arch"), 0, "intel_gpu_bmg_g21")

    def test_an_unknown_ip_gets_its_number_and_no_neighbours_name(self):
        for version in ("20.3.0", "40.1.0"):
            machine, answers = self.both_apis(ip=ip(version), id=0xE20B)
            for answer in answers:
                self.expect_fields(answer, arch="unknown", status="not in table", code=ip(version))
            self.expect(machine.run("arch"), 0, "intel_gpu_" + version.replace(".", "_"))

    def test_ip_zero_falls_back_to_an_exact_pci_id_only(self):
        for answer in self.both_apis(ip=0, id=0xE20B)[1]:
            self.expect_fields(answer, arch="intel_gpu_bmg_g21", source=3, code=0)
        for answer in self.both_apis(ip=0, id=0xB090)[1]:
            self.expect_fields(answer, arch="unknown", status="not reported", source=0)

    def test_the_ip_version_wins_over_a_pci_id_and_the_conflict_shows(self):
        machine, answers = self.both_apis(ip=ip("12.55.8"), id=0x56A5, pci="0000:03:00.0")
        self.expect_fields(answers[0], arch="intel_gpu_acm_g10", conflict="intel_gpu_acm_g11")
        self.expect_fields(
            machine.devices()[0], arch="intel_gpu_acm_g10", conflict="intel_gpu_acm_g11"
        )
        self.assertIn("sources_disagree", machine.findings())

    def test_a_driver_error_is_a_status_and_never_a_skip(self):
        for step in ("ip", "device"):
            machine, answers = self.both_apis(ip=ip("20.1.0"), fault="error", at=step)
            self.assertEqual(len(answers), 2)
            for answer in answers:
                self.expect_fields(answer, arch="unknown", status="driver error", skip=99)
                self.assertNotEqual(answer["error"], 0)
            self.expect(machine.run("run", "--requires", "bmg", "--", "true"), 99)

    def test_parts_of_other_vendors_that_are_newer_than_the_tables(self):
        self.machine.gpu(H100["pci"], "10de:ffff")
        self.machine.cuda({**H100, "major": 13})
        self.machine.kfd(1, "0000:c1:00.0", 130000)
        self.expect(self.machine.run("arch", "--all"), 0, "nvidia_gpu_sm_130\namd_gpu_gfx1300")
        self.expect(self.machine.run("check", "sm_130 && arch > sm_90"))
        self.expect_fields(self.machine.ask("cuda")[0], status="not in table", code=130)

    def test_what_claims_intels_vendor_id_is_not_taken_for_a_gpu(self):
        self.machine.pocl()
        self.machine.opencl({"type": CL_CPU, "ip": 8, "id": 0x0BD5}, version="2025.20.8.0")
        self.machine.level_zero({"type": ZE_NPU, "ip": ip("12.60.7"), "id": 0x7D1D})
        expected = [
            "[level_zero:npu:0] unknown",
            "[opencl:cpu:0] intel_cpu_spr",
            "[opencl:cpu:1] x86_64",
        ]
        self.assertEqual(self.machine.ids(), expected)
        self.expect(self.machine.run("arch"), 1, "")
        self.expect_fields(
            self.machine.ask("level_zero")[0], arch="unknown", status="unsupported kind of device"
        )
        self.assertEqual(
            {a["arch"] for a in self.machine.ask("opencl")}, {"intel_cpu_spr", "x86_64"}
        )

    def test_the_c_inventory_agrees_with_the_cli(self):
        self.machine.level_zero(PVC, BMG)
        self.machine.opencl(BMG, MI250)
        self.machine.cuda(H100)
        names = [device["arch"] for device in self.machine.devices()]
        self.assertEqual(len(names), 4)
        self.assertEqual([answer["arch"] for answer in self.machine.ask("scan")], names)
        self.assertEqual(self.machine.ask("cuda")[0]["arch"], "nvidia_gpu_sm_90")


class PciIds(Case):
    def test_the_kernel_alone_names_every_exact_id_and_no_other(self):
        expected = [
            (ids, row["arch"]) for row in table("pci-ids.tsv") for ids in row["ids"].split()
        ]
        self.assertGreater(len(expected), 1600)
        for number, (ids, _) in enumerate(expected):
            self.machine.function(f"{number >> 8:04x}:{number & 255:02x}:00.0", ids, revision=0x77)
        found = [
            (f"{d['vendor_id'][2:]}:{d['device_id'][2:]}", d["arch"])
            for d in self.machine.devices()
        ]
        self.assertEqual(found, expected)
        names = self.machine.run("arch", "--all", "--where", "!unknown").stdout.split()
        self.assertCountEqual(names, {arch for _, arch in expected} - {"unknown"})


def build_field_device(machine, row):
    def number(key):
        return int(row[key], 16) if key in row else None

    vendor = {"intel": 0x8086, "nvidia": 0x10DE, "amd": 0x1002}.get(
        row["expected"].split("_")[0], 0x8086
    )
    vendor = number("vendor_id") or vendor
    major, _, minor = row.get("compute_capability", ".").partition(".")
    device = {
        "vendor": vendor,
        "amd_id" if vendor == 0x1002 else "id": number("device_id"),
        "ip": number("ip_version"),
        "name": row.get("name"),
        "board": row.get("board_name"),
        "major": major or None,
        "minor": minor or None,
    }
    machine.env |= dict([row["env"].split("=")]) if "env" in row else {}
    if row["api"] == "opencl":
        machine.opencl(
            {
                **device,
                "type": {"cpu": CL_CPU, "accelerator": CL_ACCELERATOR}.get(row.get("device_type")),
            }
        )
    elif row["api"] == "kfd":
        machine.kfd(1, "0000:c1:00.0", row["gfx_target_version"])
    elif row["api"] == "pci":
        pci_class = 0x120000 if row.get("device_type") == "npu" else 0x030000
        ids = f"{vendor:04x}:{number('device_id') or 0:04x}"
        machine.function("0000:03:00.0", ids, pci_class=pci_class, revision=number("revision") or 0)
    else:
        getattr(machine, row["api"])(device)


class FieldDevices(Case):
    """Devices that people pasted in public. `expected` is model-labelled."""

    # These give only a product's name, or a gfx name that is known to be false.
    UNDECIDABLE = [
        "cl-tgl-rusticl",
        "cl-rplp-rusticl",
        "cl-cezanne-wrongname",
        "cl-8060s-override",
        "cl-rx6400-clover",
        "cl-rx570-rusticl",
        "cl-navi10-clover",
    ]

    def test_each_gets_its_name_or_an_honest_unknown(self):
        lines = (ROOT / "tests/data/field-devices.jsonl").read_text().splitlines()
        self.assertEqual(len(lines), 74)
        for row in map(json.loads, lines):
            with self.subTest(row["id"]), Machine() as machine:
                build_field_device(machine, row)
                (device,) = machine.devices()
                self.assertEqual(
                    device["arch"], "unknown" if row["id"] in self.UNDECIDABLE else row["expected"]
                )
                self.assertTrue(device["arch"] != "unknown" or device["reason"])
