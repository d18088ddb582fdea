"""Records of ordinary machines that are easy to count or to size wrongly."""

from ..case import EXAMPLES, GIB, MACHINES, QuickCase
from ..workspace import write

H100 = EXAMPLES / "fleet/h100-01.record"
WINDOWS = """archquery-record 1
system windows
source cuda
status ok
{views}
source kernel
status ok
{functions}
end
"""
CUDA_VIEW = "device\ntype gpu\nvendor_id 0x10de\ncompute_capability 89\npci {}\nuuid {}\n"
FUNCTION = "device\nvendor_id 0x10de\ndevice_id 0x2684\npci_class 0x30000\nkernel_driver nvlddmkm\npci {}\n"


class Recorded(QuickCase):
    def path(self, name, *replacements):
        text = (MACHINES / f"{name}.record").read_text()
        for old, new in replacements:
            self.assertIn(old, text)
            text = text.replace(old, new)
        return write(self.machine.root / f"{name}.record", text)

    def gpus(self, path, *options):
        return [d for d in self.machine.devices("--from", path, *options) if d["type"] == "gpu"]

    def check(self, path, expression):
        return self.machine.run("check", expression, "--from", path)


class Counting(Recorded):
    def test_each_gpu_is_one_device_with_all_its_views(self):
        for name, views in {
            "mi300a-four-domains": [1, 1, 1, 1],
            "jetson-orin": [1],
            "openclon12": [3],
            "sriov": [3],
        }.items():
            self.assertEqual([len(gpu["views"]) for gpu in self.gpus(self.path(name))], views, name)

    def test_views_without_a_domain_follow_the_masks(self):
        view = (MACHINES / "mi300a-four-domains.record").read_text().split("\n\n")[3] + "\n\n"
        for variable, domains in {
            "ROCR_VISIBLE_DEVICES=3,1": [None, "opencl:gpu:1", None, "opencl:gpu:0"],
            "GPU_DEVICE_ORDINAL=2,3": [None, None, "opencl:gpu:0", "opencl:gpu:1"],
        }.items():
            path = self.path(
                "mi300a-four-domains",
                (view * 4, view * 2),
                ("system linux", f"system linux\nvariable {variable}"),
            )
            ids = [gpu["views"][0]["id"] if gpu["views"] else None for gpu in self.gpus(path)]
            self.assertEqual(ids, domains)

    def test_tiles_under_a_serial_uuid_also_when_anonymous(self):
        path = self.path("pvc-serial-uuid")
        anonymous = self.machine.record("anonymous", "--anonymous", "--from", path)
        self.assertNotIn("11223344", anonymous.read_text())
        for record in (path, anonymous):
            (card,) = self.gpus(record)
            self.assertEqual([tile["number"] for tile in card["tiles"]], [0, 1])

    def test_windows_drivers_leave_the_domain_out(self):
        for domains in ([1], [0, 1], [2, 3]):
            functions = "".join(FUNCTION.format(f"{n:04x}:3b:00.0") for n in domains)
            views = "".join(CUDA_VIEW.format("0000:3b:00.0", f"a{n}" * 16) for n in domains)
            path = write(self.machine.root / "w", WINDOWS.format(views=views, functions=functions))
            self.assertEqual(
                [(gpu["pci"], len(gpu["views"])) for gpu in self.gpus(path)],
                [(f"{n:04x}:3b:00.0", 1) for n in domains],
            )

    def test_a_card_that_windows_has_not_started_is_not_accessible(self):
        for code, words in ((22, "disabled in Windows"), (43, "problem code 43")):
            function = FUNCTION.format("0000:01:00.0") + f"windows_problem {code}\n"
            path = write(self.machine.root / "w", WINDOWS.format(views="", functions=function))
            (gpu,) = self.gpus(path)
            self.assertIs(gpu["accessible"], False)
            self.assertIn(words, gpu["obstacle"])
            self.assertIn("disabled", self.machine.findings("--from", path))
            self.expect(self.machine.run("arch", "--from", path), 1, error=words)

    def test_a_chip_that_only_drives_the_console_is_no_gpu_to_count(self):
        for vendor, device in (
            ("0x1002", "0x515e"),  # ES1000
            ("0x1002", "0x4752"),  # Rage XL
            ("0x1002", "0x6758"),  # Radeon HD 6670
            ("0x10de", "0x0a65"),  # GeForce 210
            ("0x10de", "0x104a"),  # GeForce GT 610
            ("0x8086", "0x0412"),  # Haswell
        ):
            ids = f"vendor_id {vendor}\ndevice_id {device}"
            path = self.path("old-server-display", ("vendor_id 0x1002\ndevice_id 0x515e", ids))
            self.assertIn("gpus=1\n", self.machine.run("--format", "nfd", "--from", path).stdout)
            self.expect(self.machine.run("arch", "--all", "--from", path), 0, "nvidia_gpu_sm_89")
            self.assertIn("too old", self.gpus(path)[1]["obstacle"])


class Memory(Recorded):
    CARVE_OUT = "memory_total 536870912"

    def memory(self, path):
        (gpu,) = self.gpus(path)
        return tuple(gpu["memory"][key] for key in ("total", "free", "shared"))

    def test_an_apu_has_what_kfd_offers_and_not_its_carve_out(self):
        for name in ("apu-memory", "apu-memory-hip-only"):
            path = self.path(name)
            self.assertEqual(self.memory(path), (120 * GIB, None, True))
            self.expect(self.machine.run("arch", "--where", "memory >= 16G", "--from", path))
        self.assertIn("shared with the host", self.machine.run("--from", path).stdout)

    def test_an_apus_memory_is_bounded_by_the_hosts(self):
        for host, available, expected in ((128, 125, (120, 118)), (96, 40, (96, 40))):
            facts = f"gtt_total {120 * GIB}\ngtt_used {2 * GIB}\nhost_memory_total {host * GIB}\n"
            facts += f"host_memory_available {available * GIB}\n{self.CARVE_OUT}"
            path = self.path("apu-memory", (self.CARVE_OUT, facts))
            self.assertEqual(self.memory(path)[:2], tuple(size * GIB for size in expected))
            self.expect(self.check(path, f"memory == {expected[0]}G"))

    def test_a_large_carve_out_is_the_memory(self):
        facts = f"memory_total {120 * GIB}\nmemory_free {119 * GIB}\ngtt_total {4 * GIB}\n"
        path = self.path("apu-memory", (self.CARVE_OUT, f"{facts}host_memory_available {GIB}"))
        self.assertEqual(self.memory(path)[:2], (120 * GIB, 119 * GIB))

    def test_an_apu_that_the_tables_lack(self):
        path = self.path("apu-memory-hip-only", ("0x1586", "0x0001"), ("110501", "140001"))
        self.assertEqual(self.memory(path), (120 * GIB, None, True))

    def test_virtual_functions_are_shares_of_their_card(self):
        path = self.path("sriov")
        self.assertEqual(self.memory(path), (23 * GIB, None, False))
        totals = [view["memory"]["total"] for view in self.gpus(path, "--verbose")[0]["views"]]
        self.assertEqual(totals, [23 * GIB, 10 * GIB, 10 * GIB])

    def test_the_page_cache_counts_as_free(self):
        self.assertEqual(self.memory(self.path("igpu-page-cache")), (29 * GIB, 27 * GIB, True))
        total = "memory_total 65498251264"
        path = self.path("jetson-orin", (total, f"{total}\nhost_memory_available {50 * GIB}"))
        self.assertEqual(self.memory(path), (61 * GIB, 50 * GIB, True))

    def test_wsl_has_no_capability_to_ask_for(self):
        (gpu,) = self.gpus(self.path("wsl-memory"))
        self.expect_fields(
            gpu["memory"], free=None, reason="the Windows driver counts no memory as used"
        )

    def test_list_and_check_give_one_figure(self):
        (gpu,) = self.gpus(H100, "--verbose")
        total = gpu["memory"]["total"]
        self.assertEqual([total, total], [view["memory"]["total"] for view in gpu["views"]])
        self.expect(self.check(H100, f"memory == {total} && cuda"))
        self.expect(self.check(H100, f"memory != {total}"), 1)

    def test_an_instance_has_only_its_share(self):
        self.expect(self.check(MACHINES / "mig-two-instances.record", "memory == 10G"))
        self.expect(self.check(MACHINES / "mig-two-instances.record", "memory > 40G"), 1)

    def test_gb_is_as_on_the_box(self):
        for size in ("80GB", "80 gb", "85000MB", "0.085TB", "79.6G", "81559MiB"):
            self.expect(self.check(H100, f"memory >= {size}"))
        for size in ("80GiB", "80G", "86GB"):
            self.expect(self.check(H100, f"memory >= {size}"), 1, error=r"79\.6 GiB \(85\.5 GB\)")


class Versions(Recorded):
    def test_the_cuda_level(self):
        path = self.path("toolkit-newer-than-driver")
        self.expect(self.check(path, "cuda >= 12.8"), 1, error="has cuda 12.2")
        for true in ("cuda >= 12.2", "cuda == 12", "cuda < 12.10", "CUDA == 12.2.2", "cuda > 11"):
            self.expect(self.check(path, true))
        for false in ("cuda > 12", "cuda != 12.2", "hip >= 1", "hip < 99"):
            self.expect(self.check(path, false), 1)
        for malformed in ("cuda >= twelve", "cuda >= 12.", "cuda >= 12.8.1x", "nvml > 1"):
            self.expect(self.check(path, malformed), 2)
        self.assertEqual(self.gpus(path)[0]["properties"]["cuda"], "12.2")

    def test_a_version_that_was_not_recorded_is_unknown(self):
        self.expect(self.check(self.path("jetson-orin"), "cuda >= 12"), 77)

    def test_number_formats(self):
        for name, has in {
            "sm_75": "",
            "sm_80": "tf32",
            "sm_89": "tf32 fp8",
            "sm_120": "tf32 fp8 fp4",
            "gfx90a": "",
            "gfx942": "tf32 fp8",
            "gfx950": "fp8 fp4",
            "gfx1201": "fp8",
            "bmg_g21": "tf32",
        }.items():
            features = self.machine.json("lookup", name)["architectures"][0]["features"]
            self.expect_fields(
                features, **{key: key in has.split() for key in ("tf32", "fp8", "fp4")}
            )
        self.assertIsNone(
            self.machine.json("lookup", "sm_107")["architectures"][0]["features"]["fp8"]
        )
        self.expect(self.check(H100, "fp8 && tf32 && !fp4"))
