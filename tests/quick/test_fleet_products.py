"""A fleet tells products apart, and no machine drops out of its answer in silence."""

import json

from ..case import EXAMPLES, MACHINES, QuickCase
from ..workspace import ROOT, write

H100 = (EXAMPLES / "fleet/h100-01.record").read_text().replace("host h100-01\n", "")
H200 = (
    H100.replace("H100 80GB HBM3", "H200")
    .replace("0x2330", "0x2335")
    .replace("85520809984", "150754820096")
    .replace("85017493504", "150109880320")
)
CRASHED = "archquery-record 1\nsource cuda\nstatus crashed\nend\n"
EMPTY = "archquery-record 1\nsource kernel\nstatus no_device\nend\n"


def recorded(name):
    return (MACHINES / f"{name}.record").read_text()


def on_host(host):
    return H100.replace("system linux", f"host {host}\nsystem linux")


class Fleet(QuickCase):
    def run_on(self, *arguments, **records):
        machine = self.new_machine()
        for name, text in records.items():
            write(machine.root / f"fleet/{name}.record", text)
        return machine.run(*arguments, "--from", "fleet")


class Products(Fleet):
    def test_an_h100_and_an_h200_have_a_row_each_and_are_no_outliers(self):
        report = json.loads(self.run_on("--json", a=H100, b=H100, c=H200, d=H200).stdout)
        self.assertEqual(
            [(row["product"], row["names"]) for row in report["summary"]],
            [("NVIDIA H100 80GB HBM3, 80 GiB", ["a", "b"]), ("NVIDIA H200, 140 GiB", ["c", "d"])],
        )
        self.assertEqual(report["outliers"], [])

    def test_one_h200_among_h100s_is_an_outlier(self):
        text = self.run_on("list", a=H100, b=H100, c=H200).stdout
        self.assertRegex(text, r"Outliers:\n  c: .*H200, 140 GiB.*\n    others have .*H100 80GB")

    def test_diff_says_what_was_swapped(self):
        for name, text in (
            ("h100", H100),
            ("h200", H200),
            ("half", H100.replace("total 85", "total 42")),
        ):
            write(self.machine.root / name, text)
        self.expect(
            self.machine.run("diff", "h100", "h200"),
            1,
            "gpu lost: 0000:00:06.0 nvidia_gpu_sm_90: NVIDIA H100 80GB HBM3, 80 GiB\n"
            "gpu added: 0000:00:06.0 nvidia_gpu_sm_90: NVIDIA H200, 140 GiB",
        )
        (change,) = self.machine.json("diff", "h100", "half")["changes"]
        self.expect_fields(change, kind="memory_changed", old="81559 MiB", new="40551 MiB")

    def test_where_lists_the_machines_that_match(self):
        records = {"a": H100, "b": H200, "c": EMPTY, "d": H200}
        where = ("--where", "memory > 100GB")
        text = self.expect(self.run_on(*where, **records)).stdout
        self.assertTrue(text.startswith("2 of 4 machines match, with 2 GPUs\n  b\n  d\n"), text)
        self.assertIn("No outliers", text)
        report = json.loads(self.run_on(*where, "--json", **records).stdout)
        self.assertEqual([machine["name"] for machine in report["machines"]], ["b", "d"])
        self.assertEqual(self.run_on(*where, "--format", "slurm", **records).stdout.count("\n"), 2)
        self.expect(self.run_on(*where, a=H200, sick=CRASHED), 99, error="sick: cuda: .*crash")


class Matrix(Fleet):
    def test_a_job_for_each_product_on_one_line(self):
        older = H100.replace("580.178.04", "570.1")
        result = self.run_on("--format", "github", a=H100, b=older, c=H200, d=EMPTY)
        self.expect(result, error="d: left out")
        (line,) = result.stdout.splitlines()
        self.assertEqual(
            [(job["arch"], job["machine"], job["names"]) for job in json.loads(line)["include"]],
            [("nvidia_gpu_sm_90", "a", ["a", "b"]), ("nvidia_gpu_sm_90", "c", ["c"])],
        )

    def test_a_matrix_that_github_would_refuse_is_not_printed(self):
        self.expect(self.run_on("--format", "github", a=EMPTY), 1, "", "no machine has a GPU")
        many = {f"m{n}": H100.replace("HBM3", f"HBM{n}") for n in range(257)}
        self.expect(self.run_on("--format", "github", **many), 2, "", "at most 256")


class Slurm(Fleet):
    def lines(self, **records):
        return self.expect(self.run_on("--format", "slurm", **records)).stdout.splitlines()

    def test_it_counts_as_slurm_does(self):
        mig = recorded("mig-two-instances")
        card = "memory_total 85899345920"
        for text, gres in (
            (mig, "gpu:2 Features=nvidia_gpu_sm_80"),
            (mig.replace(card, f"{card}\nmig_instances 7"), "gpu:7 Features=nvidia_gpu_sm_80"),
            (recorded("desktop-with-igpu"), "gpu:1 Features=nvidia_gpu_sm_89"),
            (recorded("mi300a-four-domains"), "gpu:4 Features=amd_gpu_gfx942"),
            (recorded("jetson-orin"), "gpu:1 Features=nvidia_gpu_sm_87"),
        ):
            self.assertEqual(self.lines(a=text), [f"NodeName=n1 Gres={gres}"])

    def test_two_machines_are_two_nodes(self):
        for hosts, names in {
            ("192.0.2.1", "192.0.2.2"): ["192.0.2.1", "192.0.2.2"],
            ("n1.east.example", "n1.west.example"): ["n1", "n1.west.example"],
            ("localhost", "localhost"): ["localhost", "b"],
        }.items():
            lines = self.lines(a=on_host(hosts[0]), b=on_host(hosts[1]))
            self.assertEqual([line.split()[0].split("=")[1] for line in lines], names)


class Builds(Fleet):
    def test_a_gpu_that_the_recording_user_could_not_open_is_built_for(self):
        records = {"a": H100, "b": recorded("bmg-denied")}
        self.expect(self.run_on("arch", **records), 0, "intel_gpu_bmg_g21\nnvidia_gpu_sm_90")
        result = self.run_on("fits", ROOT / "tests/data/binaries/intel-pvc.bin", **records)
        self.assertIn("\nintel_gpu_bmg_g21 is on b\n", result.stdout)
        self.assertRegex(result.stdout, r"\A +intel_gpu_bmg_g21 .*\n.*intel-pvc.bin  jit ")

    def test_any_other_gpu_that_is_left_out_is_mentioned(self):
        denied = recorded("bmg-denied")
        for text in (
            denied.replace("access denied", "access blocked"),
            denied.replace("access denied", "access missing"),
            denied.replace("kernel_driver xe", "kernel_driver vfio-pci"),
        ):
            result = self.run_on("arch", a=H100, b=text)
            self.expect(result, 0, "nvidia_gpu_sm_90", "b: .*intel_gpu_bmg_g21.*--all")
            result = self.run_on("fits", ROOT / "tests/data/binaries/intel-pvc.bin", b=text)
            self.assertRegex(result.stderr, "b: .*intel_gpu_bmg_g21")

    def test_a_machine_whose_only_source_failed_is_a_fault(self):
        failed = CRASHED.replace("crashed", "error\nstep init\nerror 999")
        self.expect(self.run_on("arch", a=H100, b=failed), 99, "", "b: cuda")
