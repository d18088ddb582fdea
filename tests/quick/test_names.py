"""The names that people type: products, compute capabilities and other tools' lists."""

import re

from ..case import EXAMPLES, MACHINES, QuickCase, table
from ..workspace import write

H100 = EXAMPLES / "fleet/h100-01.record"


def short(names):
    return " ".join(name.split("_gpu_")[1] for name in names)


class Names(QuickCase):
    def names(self, *typed):
        return short(self.expect(self.machine.run("arch", *typed)).stdout.split())

    def test_the_listed_answers(self):
        for row in table("product-names.tsv"):
            with self.subTest(row["typed"]):
                result = self.machine.run("arch", row["typed"])
                self.expect(result, 0 if row["result"] == "one" else 2)
                if row["result"] != "none":
                    said = re.findall(r"\w+_gpu_\w+", result.stdout + result.stderr)
                    self.assertEqual(set(said), set(row["archs"].split(",")))

    def test_no_name_of_the_tables_gives_another_architecture(self):
        meanings = {}
        for entry in self.machine.json("lookup")["architectures"]:
            for name in entry["products"] + entry["chips"] + entry["code_names"]:
                meanings.setdefault(name, set()).add(entry["arch"])
        self.assertGreater(len(meanings), 800)
        for name, architectures in meanings.items():
            result = self.machine.run("arch", name)
            said = set(re.findall(r"\w+_gpu_\w+", result.stdout + result.stderr))
            if result.returncode == 0:
                self.assertEqual(said, architectures, name)
            else:
                self.assertLessEqual(architectures, said, name)

    def test_names_as_drivers_and_other_tools_print_them(self):
        for typed, expected in {
            "Tesla V100-SXM2-32GB": "sm_70",
            "NVIDIA A100-PG509-200": "sm_80",
            "NVIDIA GH200 144G HBM3e": "sm_90",
            "GeForce RTX 3050Ti Laptop GPU": "sm_86",
            "Quadro T2000 with Max-Q Design": "sm_75",
            "GH100 [H100 SXM5 80 GB]": "sm_90",
            "Intel® Arc™ A770 Graphics": "acm_g10",
            "\ufeff  h100 \r\nMI300X\r\n\r\n": "sm_90 gfx942",
            "RTX 4090 Strix Halo sm_80": "sm_80 sm_89 gfx1151",
            "AMD Instinct MI250X / MI250": "gfx90a",
            "Blackwell Ultra": "sm_103",
            "hopper B580": "bmg_g21 sm_90",
            "8.6": "sm_86",
            "8.0;9.0a+PTX": "sm_80 sm_90",
            "7.5 12.0": "sm_75 sm_120",
            "50 60": "sm_50 sm_60",
            "80;90": "sm_80 sm_90",
            "90-real": "sm_90",
            "120f": "sm_120",
            "compute_90": "sm_90",
        }.items():
            self.assertEqual(self.names(typed), expected, typed)

    def test_a_product_needs_no_quotes(self):
        self.assertEqual(self.names("RX", "7900", "XTX", "h100"), "sm_90 gfx1100")
        self.assertEqual(self.names("RTX 3050", "A10"), "sm_86")

    def test_no_part_of_an_unknown_name_is_taken(self):
        for typed in ("Radeon 9999", "H100 80", "RTX 4090 XT", "AMD H100", "Ultra", "8.65", "9.1"):
            self.expect(self.machine.run("arch", typed), 2, "", f"named '{typed}'")

    def test_a_bare_number_needs_a_list_or_a_tool_for_nvidia(self):
        self.expect(self.machine.run("arch", "90", "--for", "clang"), 2)
        self.expect(self.machine.run("arch", "90", "--for", "nvcc"), 0, "-arch=sm_90")

    def test_three_numbers_may_be_amds(self):
        self.expect(self.machine.run("lookup", "9.0.10"), 2, "", "Intel's.*amd_gpu_gfx90a")
        self.expect(self.machine.run("check", "10.3.0"), 2, "", "amd_gpu_gfx1030")
        self.expect(self.machine.run("arch", "11.0.0"), 0, "intel_gpu_icllp", "amd_gpu_gfx1100")
        self.expect(self.machine.run("arch", "11.0.0", "--for", "hipcc"), 2, "", "amd_gpu_gfx1100")
        self.expect(self.machine.run("arch", "12.60.7"), 0, "intel_gpu_pvc", "^$")

    def test_expressions(self):
        for expression, status in {
            "h100": 0,
            "RTX 4090 || NVIDIA H100 80GB HBM3 && fp64": 0,
            "!(Radeon 780M)": 0,
            "arch >= RTX 4090 && arch < 10.0": 0,
            "8.6": 1,
            "hopper h100": 2,
        }.items():
            self.expect(self.machine.run("check", expression, "--from", H100), status)
        self.expect(self.machine.run("check", "RTX 6000"), 2, error="sm_75.*sm_89.*sm_120")

    def test_fits(self):
        fits = ("fits", "--built-for", "sm_80", "--arch")
        self.expect(self.machine.run(*fits, "A100,RTX 4090"), 0)
        self.expect(self.machine.run(*fits, "Tesla T4"), 1)

    def test_a_product_keeps_what_its_chip_alone_has(self):
        self.expect(self.machine.run("arch", "GTX 1660 Ti", "--where", "!matrix"), 0)
        for product, option in (("MI300A", "GFX942_APU"), ("MI300X", "GFX942")):
            flags = self.machine.run("arch", product, "--for", "kokkos")
            self.expect(flags, 0, f"-DKokkos_ARCH_AMD_{option}=ON")

    def test_lookup_shows_products_and_spellings(self):
        text = self.expect(self.machine.run("lookup", "B580")).stdout
        self.assertRegex(text, r"^intel_gpu_bmg_g21 (?s:.*)products: Arc B570, Arc B580")
        self.assertIn("  --for ocloc: -device bmg-g21\n", text)
        flags = self.machine.json("lookup", "sm_88")["architectures"][0]["flags"]
        self.expect_fields(flags, nvcc="-arch=sm_88", torch=None, hipcc=None)

    def test_list_names_a_product_that_no_driver_names(self):
        text = (MACHINES / "toolkit-newer-than-driver.record").read_text()
        record = write(self.machine.root / "r.record", text.replace("name NVIDIA H20\n", ""))
        self.assertIn("H20 [10de:2329]", self.machine.run("list", "--from", record).stdout)
