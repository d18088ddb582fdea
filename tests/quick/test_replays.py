"""Each verb on recorded machines: the exit status, and what it says."""

import json
import shutil

from ..case import EXAMPLES, MACHINES, QuickCase
from ..workspace import write

FLEET = EXAMPLES / "fleet"
H100, MI210, PVC, OLD_PVC = (
    FLEET / f"{name}.record" for name in ("h100-01", "mi210-01", "pvc-01", "pvc-03")
)


def machine(name):
    return MACHINES / f"{name}.record"


class Replays(QuickCase):
    def replay(self, record, *arguments):
        return self.machine.run(arguments[0], "--from", record, *arguments[1:])

    def test_devices_and_their_views(self):
        for record, devices in {
            H100: [("nvidia_gpu_sm_90", True, 2), ("x86_64", True, 1)],
            PVC: [("intel_gpu_pvc", True, 2)] * 2,
            machine("two-drivers"): [("intel_gpu_cfl", True, 1), ("intel_gpu_bmg_g21", True, 1)],
            machine("mig-two-instances"): [("nvidia_gpu_sm_80", True, 2)],
            machine("secure-boot-nouveau"): [("nvidia_gpu_sm_75", False, 0)],
        }.items():
            listed = self.machine.devices("--from", record)
            self.assertEqual([(d["arch"], d["usable"], len(d["views"])) for d in listed], devices)

    def test_every_format(self):
        for name, line in {
            "text": "2 GPUs  Intel(R) Data Center GPU Max 1100  intel_gpu_pvc  45.5 GiB  43.7 GiB  level_zero, opencl",
            "ids": "[opencl:gpu:1] intel_gpu_pvc Intel(R) Data Center GPU Max 1100",
            "lit": "aspect-ext_intel_matrix",
            "nfd": "feature.node.kubernetes.io/archquery.intel_gpu_pvc.count=2",
            "slurm": "NodeName=pvc-01 Gres=gpu:2 Features=intel_gpu_pvc",
            "prometheus": 'archquery_device_usable{device="0000:3a:00.0",arch="intel_gpu_pvc"} 1',
            "ctest": '          "id": "0000_3a_00_0",',
        }.items():
            self.assertIn(line, self.replay(PVC, "list", "--format", name).stdout.splitlines())

    def test_arch(self):
        for record, options, status, output in (
            (H100, "--for nvcc", 0, "-arch=sm_90"),
            (H100, "--for hipcc", 1, ""),
            (MI210, "--for kokkos", 0, "-DKokkos_ARCH_AMD_GFX90A=ON"),
            (OLD_PVC, "--where fp64", 0, "intel_gpu_pvc"),
            (FLEET, "--for spack", 0, "+cuda cuda_arch=90 +rocm amdgpu_target=gfx90a"),
            (FLEET, "--for kokkos", 2, ""),
            (machine("gfx1035-with-override"), "", 0, "amd_gpu_gfx1035"),
            (machine("secure-boot-nouveau"), "", 1, ""),
            (machine("secure-boot-nouveau"), "--all", 0, "nvidia_gpu_sm_75"),
        ):
            self.expect(self.replay(record, "arch", *options.split()), status, output)

    def test_check(self):
        for record, expression, status, reason in (
            (H100, "arch >= sm_80 && memory >= 16G", 0, r"\A\Z"),
            (H100, "x86_64", 0, r"\A\Z"),
            (H100, "pvc", 1, "no usable GPU satisfies 'pvc'"),
            (H100, "driver > 26032", 77, "in another scheme"),
            (OLD_PVC, "known_ip_zero", 0, r"\A\Z"),
            (machine("secure-boot-nouveau"), "sm_75", 1, "nouveau"),
            (machine("compat-libcuda-803"), "nvidia_gpu", 99, "version mismatch"),
        ):
            self.expect(self.replay(record, "check", expression), status, "", reason)

    def test_run(self):
        for record, options, command, status, message in (
            (PVC, "--requires pvc", "true", 0, r"\A\Z"),
            (PVC, "--requires pvc --count 3", "true", 77, "SKIP: 2 usable devices of the 3"),
            (PVC, "--select level_zero:1", "true", 0, "ZE_AFFINITY_MASK=1\n"),
            (PVC, "--xfail pvc", "true", 1, "XPASS"),
            (OLD_PVC, "--requires level_zero --xfail known_ip_zero", "false", 77, "XFAIL"),
            (OLD_PVC, "--xfail ip_zero", "false", 2, "different verdicts"),
            (machine("compat-libcuda-803"), "--requires nvidia_gpu", "true", 99, "ERROR"),
            (machine("secure-boot-nouveau"), "--strict", "true", 1, "FAIL"),
        ):
            self.expect(self.replay(record, "run", *options.split(), command), status, "", message)

    def test_doctor(self):
        for record, problems in {
            H100: set(),
            machine("secure-boot-nouveau"): {"no_kernel_driver"},
            machine("gfx1035-with-override"): set(),
            machine("kfd-skipped-atomics"): {"no_kfd_node"},
            machine("compat-libcuda-803"): {"version_mismatch"},
            machine("two-drivers"): set(),
        }.items():
            findings = self.machine.findings("--from", record)
            self.assertEqual(
                {code for code, f in findings.items() if f["severity"] == "problem"}, problems
            )

    def test_a_fleet_and_its_drift(self):
        summary = self.machine.json("list", "--from", FLEET)
        self.assertEqual([row["gpus"] for row in summary["summary"]], [1, 2, 4, 1])
        self.assertIn("pvc-03", [outlier["name"] for outlier in summary["outliers"]])
        later = shutil.copytree(FLEET, self.machine.root / "later")
        (later / H100.name).unlink()
        write(later / PVC.name, OLD_PVC.read_text())
        changes = json.loads(
            self.expect(self.machine.run("diff", FLEET, later, "--json"), 1).stdout
        )
        self.assertEqual(
            {(change["machine"], change["kind"]) for change in changes["changes"]},
            {("h100-01", "machine_missing"), ("pvc-01", "driver_changed")},
        )

    def test_a_record_that_is_written_again_gives_the_same_answers(self):
        records = [*MACHINES.iterdir(), *FLEET.iterdir()]
        self.assertGreater(len(records), 10)
        for record in records:
            again = self.machine.record("again.record", "--from", record)
            self.assertEqual(
                self.machine.json("--verbose", "--from", again),
                self.machine.json("--verbose", "--from", record),
            )
