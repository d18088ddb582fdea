"""On records that lack the deciding fact, `doctor` suggests the true cause and asserts no other."""

import re

from ..case import MACHINES, QuickCase
from ..workspace import write

# The words that must be there, and those that must not.
REPORTS = {
    "cuda-stub-shadows-driver": ("stub", "install NVIDIA's driver"),
    "compat-libcuda-803": ("compat", "reboot"),
    "uvm-not-loaded": ("nvidia-uvm", "too old"),
    "pascal-dropped-by-595": ("580", "newer kernel"),
    "blackwell-closed-module": ("open kernel module", "driver_too_old"),
    "secure-boot-nouveau": (r"nouveau.*\n.*likely causes.*(\n    .*)*Secure Boot", "newer kernel"),
    "mig-on-without-instances": ("MIG", "too old"),
    "mig-two-cards": ("No problems", "too old"),
    "gpu-fell-off-bus": ("off the bus", "too old"),
    "jetson-video-group": ("group", "no_hardware"),
    "kfd-skipped-atomics": ("KFD", "too old"),
    "gfx1031-no-override": (r"10\.3\.0", "problem:"),
    "wsl-amd-dxg": ("HSA_ENABLE_DXG_DETECTION", "NVIDIA|cuda|dmesg"),
    "b580-small-bar": ("Resizable BAR", "driver_too_old"),
    "a770-forced-onto-xe": ("i915", "driver_too_old"),
    "a750-needs-force-probe": ("force_probe", "driver_too_old"),
    "panther-lake-npu-old-driver": ("update", "is installed"),
}
GPUS = {
    "NVIDIA": ("0x10de", "0x2330", "nvidia", "cuda"),
    "AMD": ("0x1002", "0x744c", "amdgpu", "hip"),
    "Intel": ("0x8086", "0xe20b", "xe", "level_zero"),
}
WORDS_OF = {"NVIDIA": "nvidia|cuda|--gpus", "AMD": "amd|rocm|kfd", "Intel": "intel|i915|level.zero"}
PLACES = {
    "host": ("system linux", "container with|start it with|Windows|on the host"),
    "container": ("system linux\ntraits container", "Windows|udev"),
    "windows": ("system windows", "dmesg|modprobe|/dev/|container|\\.so|libze|libamd"),
}
FAULTS = (
    ("status no_device", "kernel_driver {}\naccess open"),
    ("status error\nstep init\nerror 999\ndetail it returned 999", "kernel_driver {}\naccess open"),
    ("status timed_out", "kernel_driver {}\naccess open"),
    ("status absent\ndetail it is not installed", "kernel_driver {}\naccess open"),
    ("status no_device", ""),
)
NODE_FAULTS = tuple(
    ("status no_device", "kernel_driver {}\nnode /dev/gpu\naccess " + access)
    for access in ("missing", "denied")
)


class Advice(QuickCase):
    def test_public_reports(self):
        for name, (wanted, unwanted) in REPORTS.items():
            with self.subTest(name):
                text = self.machine.run("doctor", "--from", MACHINES / f"{name}.record").stdout
                self.assertRegex(text, wanted)
                self.assertNotRegex(text, unwanted)
                self.assertLessEqual(text.count("problem:"), 1)

    def test_it_fits_the_place_and_the_vendor(self):
        for vendor, (vendor_id, device_id, driver, runtime) in GPUS.items():
            others = "|".join(words for name, words in WORDS_OF.items() if name != vendor)
            for place, (header, unwanted) in PLACES.items():
                for report, function in FAULTS + (NODE_FAULTS if place != "windows" else ()):
                    record = (
                        f"archquery-record 1\n{header}\nsource {runtime}\n{report}\n"
                        "source kernel\nstatus ok\ndevice\npci 0000:03:00.0\npci_class 0x30000\n"
                        f"vendor_id {vendor_id}\ndevice_id {device_id}\n{function.format(driver)}\nend\n"
                    )
                    path = write(self.machine.root / "record", record)
                    if report.startswith("status absent"):
                        write(
                            path,
                            record.replace(
                                "source kernel", "source opencl\nstatus absent\nsource kernel"
                            ),
                        )
                    text = self.machine.run("doctor", "--from", path).stdout
                    with self.subTest(vendor=vendor, place=place, text=text):
                        self.assertIn("next: ", text)
                        self.assertIsNone(re.search(unwanted, text))
                        self.assertIsNone(re.search(others, text, re.I))
