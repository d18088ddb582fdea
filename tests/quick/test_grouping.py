"""Text for people says each thing once, and still tells which GPU or machine is meant."""

import re
import shutil

from ..case import EXAMPLES, MACHINES, QuickCase
from ..workspace import ROOT, write

SAMPLES = ROOT / "tests/data/binaries"
EIGHT = (EXAMPLES / "h100-x8.record").read_text()
ADDRESSES = [f"0000:{bus}:00.0" for bus in ("18", "2a", "3a", "5d", "9a", "ab", "ba", "db")]
EMPTY = "archquery-record 1\nsystem linux\nsource kernel\nstatus no_device\nend\n"
CRASHED = EMPTY.replace("source kernel", "source cuda\nstatus crashed\nsource kernel")


def with_variable(record, variable):
    return record.replace("system linux\n", f"system linux\nvariable {variable}\n")


def pvc_machine(count=8, first_bus=1, denied=(), driver="1.3.32567", ip="0x30f0007"):
    views, functions = "", ""
    for number in range(count):
        ids = f"device\npci 0000:{first_bus + number:02x}:00.0\nvendor_id 0x8086\ndevice_id 0xbd5\n"
        if number not in denied:
            views += f"{ids}type gpu\nplatform 0\nip_version {ip}\ndriver_version {driver}\n"
        functions += (
            f"{ids}pci_class 0x38000\nkernel_driver i915\nnode /dev/dri/renderD{128 + number}\n"
            f"access {'denied' if number in denied else 'open'}\n"
        )
    return (
        f"archquery-record 1\nsystem linux\nsource level_zero\nstatus {'ok' if views else 'no_device'}\n"
        f"{views}source opencl\nstatus absent\nsource kernel\nstatus ok\n{functions}end\n"
    )


class Grouping(QuickCase):
    def text(self, verb, record, *more):
        return self.machine.run(
            verb, *more, "--from", write(self.machine.root / "record", record)
        ).stdout

    def fleet(self, folder, **records):
        for name, text in records.items():
            write(self.machine.root / f"{folder}/{name}.record", text)


class List(Grouping):
    def test_eight_equal_gpus_are_one_row_whatever_is_free(self):
        self.assertEqual(
            self.text("list", EIGHT),
            "        product                architecture      memory    free           runtimes\n"
            "8 GPUs  NVIDIA H100 80GB HBM3  nvidia_gpu_sm_90  79.6 GiB  12.0-79.1 GiB  cuda, opencl\n",
        )

    def test_what_is_unknown_is_not_guessed(self):
        self.assertNotRegex(
            self.text("list", EIGHT.replace("memory_free 12884901888\n", "")), "free|79.1"
        )
        self.assertRegex(self.text("list", pvc_machine()), r"intel_gpu_pvc +unknown +level_zero\n")

    def test_a_gpu_that_differs_has_its_own_row_and_its_address(self):
        smaller = EIGHT.replace(
            "85520809984\nmemory_free 12884901888", "42949672960\nmemory_free 0"
        )
        rows = self.text("list", smaller)
        self.assertRegex(rows, rf"\n7 GPUs .*\n1 GPU .* 40.0 GiB .*\n +at {ADDRESSES[5]}\n\Z")

    def test_gpus_with_one_trouble_share_its_reason(self):
        text = self.text("list", pvc_machine(denied=(2, 5, 6)))
        self.assertRegex(
            text,
            r"\n5 GPUs .* level_zero\n3 GPUs .* none\n +at 0000:03:00.0, 0000:06:00.0, 0000:07:00.0\n"
            r" +not usable: no permission to open /dev/dri/renderD130 and 2 more\n +next: add this user",
        )
        self.assertEqual(text.count("next:"), 1)

    def test_a_hidden_gpu_names_the_variable(self):
        text = self.text(
            "list", with_variable(pvc_machine(), "ONEAPI_DEVICE_SELECTOR=!level_zero:3")
        )
        self.assertRegex(
            text,
            r"1 GPU .* none\n +at 0000:04:00.0\n +hidden by ONEAPI_DEVICE_SELECTOR from level_zero\n",
        )

    def test_sources_appear_only_when_they_matter(self):
        self.assertNotRegex(self.text("list", EIGHT), "level_zero|nvml|kernel")
        crashed = EIGHT.replace("status absent\nstep load", "status crashed\nstep init")
        self.assertRegex(self.text("list", crashed), r"\nlevel_zero crashed: .*\n  next: ")
        only_opencl = re.sub(
            r"source cuda\n.*?(?=source nvml)",
            "source cuda\nstatus absent\nstep load\ndetail libcuda.so.1 is not installed\n",
            EIGHT,
            flags=re.S,
        )
        self.assertIn("without cuda: libcuda.so.1 is not installed", self.text("list", only_opencl))

    def test_verbose_has_each_gpu_view_and_source(self):
        text = self.text("list", EIGHT, "--verbose")
        for number, address in enumerate(ADDRESSES):
            self.assertIn(f"nvidia_gpu_sm_90  gpu  {address}  NVIDIA H100 80GB HBM3\n", text)
            self.assertIn(f"  [cuda:gpu:{number}] driver 580.178.04\n", text)
        self.assertRegex(
            text, r"Sources:\n  level_zero +absent +libze_loader.so.1 is not installed\n"
        )

    def test_a_cpu_has_a_row_only_if_it_is_asked_for(self):
        record = (EXAMPLES / "fleet/h100-01.record").read_text()
        self.assertIn("\nAlso 1 CPU (x86_64)", self.text("list", record))
        self.assertRegex(
            self.text("list", record, "--where", "cpu"), r"\A.*\n1 CPU .* x86_64 .*\n\Z"
        )

    def test_no_gpu_takes_two_lines(self):
        self.assertRegex(self.text("list", EMPTY), r"\ANo GPU found\. .*PCI bus.*\n  next: .*\n\Z")
        self.assertRegex(
            self.text("list", EIGHT, "--where", "pvc"), r"\ANo GPU matches\.\n  next: .*\n\Z"
        )

    def test_no_gpu_says_when_the_list_is_incomplete(self):
        for more in ([], ["--verbose"]):
            self.assertIn(
                "No GPU found, but the list is incomplete.", self.text("list", CRASHED, *more)
            )
            self.assertIn(
                "No GPU matches, but the list is incomplete.",
                self.text("list", CRASHED, "--where", "pvc", *more),
            )

    def test_like_outliers_share_a_line(self):
        usual, old = pvc_machine(), pvc_machine(driver="1.3.27642")
        self.fleet("fleet", a=usual, b=old, c=usual, d=old, e=usual)
        text = self.machine.run("list", "--from", "fleet").stdout
        self.assertRegex(text, r"Outliers:\n  b, d: .*27642\)\n    others have .*32567\)\n\Z")


class Doctor(Grouping):
    def test_eight_healthy_gpus(self):
        self.assertEqual(
            self.text("doctor", EIGHT), "usable: 8 x nvidia_gpu_sm_90\nNo problems found.\n"
        )
        old = self.text("doctor", pvc_machine(driver="1.3.24595", ip="0"))
        self.assertIn("[ip_zero]", old)
        self.assertLessEqual(len(old.splitlines()), 5)

    def test_advice_is_given_once(self):
        text = self.text("doctor", (EXAMPLES / "fleet/pvc-03.record").read_text())
        self.assertRegex(
            text, r"\A.*\[ip_zero\]\n.*\[old_ip_encoding\]\n  next: update.*\nusable: 2 x"
        )

    def test_a_problem_names_its_gpus(self):
        self.assertRegex(
            self.text("doctor", pvc_machine(denied=(1, 2, 3, 7))),
            r"\Aproblem: 4 x intel_gpu_pvc: no permission to open \S+129 and 3 more \[no_permission\]\n"
            r"  at 0000:02:00.0, 0000:03:00.0, 0000:04:00.0, 0000:08:00.0\n  next: .*\n\n"
            r"usable: 4 x intel_gpu_pvc\n1 problem found.\n\Z",
        )

    def test_a_fleet_has_each_problem_and_its_advice_once(self):
        sick = pvc_machine(denied=[0])
        moved, other = pvc_machine(denied=[0], first_bus=9), pvc_machine(denied=[1])
        self.fleet("fleet", a=sick, b=pvc_machine(), c=sick, d=moved, e=other)
        self.assertRegex(
            self.machine.run("doctor", "--from", "fleet").stdout,
            r"\A3 machines: problem: intel_gpu_pvc: .*renderD128 \[no_permission\]\n"
            r"  on a, c\n    at 0000:01:00.0\n  on d\n    at 0000:09:00.0\n"
            r"e: problem: 0000:02:00.0 intel_gpu_pvc: .*renderD129 \[no_permission\]\n"
            r"  next: .*\n\n2 problems found.\n\Z",
        )

    def test_no_line_is_huge(self):
        self.fleet(
            "fleet", **{f"node-{n:03}": pvc_machine(32, denied=range(32)) for n in range(100)}
        )
        text = self.machine.run("doctor", "--from", "fleet").stdout
        self.assertRegex(text, r"(?s)node-023 and 76 more .see --json.\n.*0000:18:00.0 and 8 more ")
        for record in MACHINES.iterdir():
            text += self.machine.run("doctor", "--from", record).stdout
        self.assertEqual([line for line in text.splitlines() if len(line) > 200], [])


class Diff(Grouping):
    def test_one_change_names_every_machine(self):
        names = [f"node-{number:03}" for number in range(100)]
        self.fleet("old", **dict.fromkeys(names, pvc_machine()))
        self.fleet("new", **dict.fromkeys(names, pvc_machine(driver="1.3.33578")))
        text = self.expect(self.machine.run("diff", "old", "new"), 1).stdout
        headline, *lists = text.splitlines()
        self.assertEqual(
            headline,
            "100 machines: driver changed: 8 x intel_gpu_pvc through level_zero: 1.3.32567 -> 1.3.33578",
        )
        self.assertEqual(re.findall(r"node-\d+", text), names)
        self.assertEqual(text.count("0000:"), 8)
        self.assertLess(max(map(len, lists)), 130)

    def test_each_machine_keeps_its_own_gpus(self):
        self.fleet("old", **dict.fromkeys("abcde", pvc_machine(2)))
        self.fleet("new", a=pvc_machine(1), b=pvc_machine(1, first_bus=2), c=pvc_machine(1))
        self.assertRegex(
            self.machine.run("diff", "old", "new").stdout,
            r"\A3 machines: gpu lost: intel_gpu_pvc: .*\n"
            r"  on a, c\n    at 0000:02:00.0\n  on b\n    at 0000:01:00.0\n"
            r"2 machines: machine missing\n  on d, e\n\Z",
        )

    def test_gpus_that_differ_only_in_their_nodes_share_a_change(self):
        self.fleet(".", old=pvc_machine(2), new=pvc_machine(2, denied=(0, 1)))
        self.assertIn(
            "gpu unusable: 2 x intel_gpu_pvc: no permission to open its device node\n"
            "  at 0000:01:00.0 (/dev/dri/renderD128), 0000:02:00.0 (/dev/dri/renderD129)\n",
            self.machine.run("diff", "old.record", "new.record").stdout,
        )


class Fits(Grouping):
    def fits(self, *arguments, **samples):
        for name, sample in samples.items():
            shutil.copy(SAMPLES / sample, self.machine.root / name)
        return self.machine.run("fits", *samples, *arguments).stdout

    def test_a_fleet_has_a_matrix_and_like_files_share_their_reasons(self):
        self.fleet("fleet", a=EIGHT, b=EIGHT, c=pvc_machine())
        self.assertEqual(
            self.fits("--from", "fleet", one="nv-mixed.so", two="nv-mixed.so", sycl="sycl-pvc.exe"),
            """\
      intel_gpu_pvc  nvidia_gpu_sm_90  others
one   -              partial           none
two   -              partial           none
sycl  native         -                 none

intel_gpu_pvc is on c
nvidia_gpu_sm_90 is on a, b
others are machines without a GPU of the file's vendors

one, two
  it is built for sm_80 sm_86 sm_90 compute_90
  partial for nvidia_gpu_sm_90 on a, b: has code in 1 of 2 containers; rebuild with -arch=sm_90
  none for c: it has code only for NVIDIA GPUs, and the machine has none that is accessible

sycl
  it is built for 12.60.7 spirv
  none for a, b: it has code only for Intel GPUs, and the machine has none that is accessible
""",
        )

    def test_machines_of_one_architecture_may_differ(self):
        old = EIGHT.replace("version 13.0", "version 12.2").replace("580.178.04", "535.104.05")
        self.fleet("fleet", new=EIGHT, **{f"old{number}": old for number in range(5)})
        text = self.fits("--from", "fleet", lib="nv-two.so")
        self.assertIn("\nlib  none/native\n", text)
        self.assertRegex(
            text, r"none for \S+ on 5 machines: .*too old.*\n    on old0, old1, old2, old3, old4\n"
        )

    def test_named_architectures_have_a_matrix_only_for_several_files(self):
        self.assertRegex(
            self.fits("--arch", "sm_80,sm_90", a="nv-two.so"),
            r"\A(a: native for nvidia_gpu_sm_\d0: .*\n){2}\Z",
        )
        text = self.fits("--arch", "sm_90,sm_80", a="nv-two.so", b="nv-two.o")
        self.assertRegex(text, r"\A +nvidia_gpu_sm_80 +nvidia_gpu_sm_90\na +native +native\n")
        self.assertEqual(text.count("it needs a driver for CUDA 13.0"), 1)
