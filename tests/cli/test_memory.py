"""Memory and features, from handles and from the CLI."""

from ..case import A100, BMG, DG2, GIB, H100, MI250, PVC, Case, was_asked
from ..machine import ip

FP64, FP16, MATRIX, GRAPH = 1, 2, 8, 32
SOFT_FLOAT = 0x80


def figures(answers):
    return [(answer["total"], answer["free"]) for answer in answers]


class IntelMemory(Case):
    def each_loader(self):
        """Debian's has no zesInit, so there a program has to switch legacy Sysman on."""
        for new_loader in (False, True):
            machine = self.new_machine()
            if new_loader:
                machine.new_level_zero_loader()
            yield machine, {} if new_loader else {"ZES_ENABLE_SYSMAN": "1"}

    def test_sysman_devices_are_paired_although_listed_in_reverse(self):
        for by in ("pci", "uuid"):
            for machine, env in self.each_loader():
                cards = [
                    {**card, "total": GIB, "free": n} for n, card in enumerate((PVC, BMG, DG2), 1)
                ]
                if by == "uuid":
                    cards = [
                        {**card, "pci": None, "uuid": f"{card['free']:02x}" * 16} for card in cards
                    ]
                machine.level_zero(*cards)
                expected = [(GIB, 1), (GIB, 2), (GIB, 3)]
                self.assertEqual(figures(machine.ask("level_zero", "memory", env=env)), expected)
                self.assertEqual(figures(d["memory"] for d in machine.devices()), expected)
                self.assertEqual(
                    figures(
                        machine.ask("level_zero", "memory", env={**env, "ZE_AFFINITY_MASK": "2"})
                    ),
                    [(GIB, 3)],
                )

    def test_an_opencl_handle_gets_sysmans_figure(self):
        self.machine.new_level_zero_loader()
        self.machine.level_zero({**PVC, "total": GIB, "free": 1}, {**BMG, "total": GIB, "free": 2})
        self.machine.opencl({**BMG, "total": GIB})
        self.assertEqual(figures(self.machine.ask("opencl", "memory")), [(GIB, 2)])

    def test_the_old_loader_says_why_free_memory_is_unknown(self):
        """kokkos/kokkos-kernels#1225"""
        self.machine.level_zero({**PVC, "total": GIB, "free": 1})
        (answer,) = self.machine.ask("level_zero", "memory")
        self.expect_fields(answer, total=GIB, free=-1, memory_status="not reported")
        self.assertIn("zesInit", answer["reason"])

    def test_unknown_is_neither_zero_nor_the_total(self):
        """intel/compute-runtime#742, intel/torch-xpu-ops#1384, IntelPython/dpctl#1761"""
        for machine, env in self.each_loader():
            machine.level_zero(
                {**PVC, "total": GIB},
                {**BMG, "total": GIB, "size": GIB + 9, "free": GIB + 9},
                {**DG2, "total": GIB, "usable": GIB},
            )
            answers = machine.ask("level_zero", "memory", env=env)
            self.assertEqual(figures(answers), [(GIB, -1)] * 3)
            self.assertRegex(
                " ".join(a["reason"] for a in answers), "no memory module.*accounting.*accounting"
            )
            self.assertEqual(figures(d["memory"] for d in machine.devices()), [(GIB, None)] * 3)

    def test_free_never_exceeds_total(self):
        self.machine.level_zero({**PVC, "total": 950, "size": 1000, "free": 990})
        self.assertEqual(figures(d["memory"] for d in self.machine.devices()), [(950, 950)])

    def test_a_tile_has_its_share_and_a_card_the_sum(self):
        for machine, env in self.each_loader():
            machine.level_zero(
                {**PVC, "total": 100},
                *({**PVC, "tile": n, "total": 100, "free": 10 + n} for n in (0, 1)),
            )
            self.assertEqual(
                figures(machine.ask("level_zero", "memory", env=env)),
                [(200, 21), (100, 10), (100, 11)],
            )
            (card,) = machine.devices()
            self.assertEqual(
                figures(part["memory"] for part in (card, *card["tiles"])),
                [(200, 21), (100, 10), (100, 11)],
            )

    def test_sysman_starts_only_when_it_is_needed(self):
        self.machine.new_level_zero_loader()
        driver = self.machine.level_zero({**PVC, "total": GIB, "free": 5}, log=1)
        for command in (
            ["arch"],
            ["check", "memory >= 1G"],
            ["list", "--format", "ids"],
            ["doctor"],
        ):
            self.expect(self.machine.run(*command))
        self.machine.ask("level_zero")
        self.machine.ask("scan")
        self.machine.level_zero_drivers.clear()
        self.machine.level_zero(
            {**PVC, "total": GIB, "usable": 7, "free": 5}, file=driver.name, log=1
        )
        self.assertEqual(figures(self.machine.ask("level_zero", "memory")), [(GIB, 7)])
        self.assertFalse(was_asked(driver, "sysman"))

    def test_a_host_that_uses_legacy_sysman_keeps_it(self):
        """The fake aborts on a handle of the wrong kind, as in intel/compute-runtime#686."""
        self.machine.new_level_zero_loader()
        self.machine.level_zero({**PVC, "total": GIB, "free": 5})
        self.assertEqual(
            figures(self.machine.ask("level_zero", "memory", env={"ZES_ENABLE_SYSMAN": "1"})),
            [(GIB, 5)],
        )


class OtherMemory(Case):
    def test_nvidia_pairs_with_nvml_by_uuid(self):
        cards = [{**H100, "total": 80, "free": 1}, {**A100, "total": 40, "free": 2}]
        self.machine.cuda(*cards)
        self.machine.opencl({**cards[1], "vendor": 0x10DE})
        self.assertIn("NVML", self.machine.ask("cuda", "memory")[0]["reason"])
        self.machine.nvml(*cards)
        self.assertEqual(figures(self.machine.ask("cuda", "memory")), [(80, 1), (40, 2)])
        self.assertEqual(figures(self.machine.ask("opencl", "memory")), [(40, 2)])
        self.assertEqual(figures(self.machine.ask("scan", "memory")), [(80, 1), (40, 2)])

    def test_a_mig_instance_never_gets_its_cards_figure(self):
        self.machine.cuda({**A100, "uuid": "b1" * 16, "total": 5})
        self.machine.nvml({**A100, "total": 40, "free": 30})
        self.assertEqual(figures(self.machine.ask("cuda", "memory")), [(5, -1)])

    def test_amd_reads_the_kernels_files(self):
        self.machine.gpu(
            MI250["pci"], "1002:740c", files={"mem_info_vram_total": 64, "mem_info_vram_used": 4}
        )
        self.machine.opencl({**MI250, "total": 64})
        self.assertEqual(figures(self.machine.ask("opencl", "memory")), [(64, 60)])
        self.assertEqual(figures(d["memory"] for d in self.machine.devices()), [(64, 60)])


class Features(Case):
    def test_emulated_or_claimed_fp64_is_not_native(self):
        future = {"ip": ip("40.1.0"), "module": FP64 | FP16}
        self.machine.level_zero(
            {**DG2, "module": FP64 | FP16}, {**future, "fp64_flags": SOFT_FLOAT}, future
        )
        self.assertEqual(
            [(a["has"] & FP64, a["lacks"] & FP64) for a in self.machine.ask("level_zero")],
            [(0, 1), (0, 1), (1, 0)],
        )

    def test_what_nothing_says_is_null(self):
        self.machine.level_zero({"ip": ip("40.1.0")})
        self.expect_fields(
            self.machine.devices()[0]["features"], matrix=None, bf16=None, sub_group_sizes=None
        )
        self.expect(self.machine.run("check", "matrix"), 77)
        self.expect(self.machine.run("check", "!matrix"), 77)

    def test_graphs_depend_on_the_backend_and_its_driver(self):
        self.machine.level_zero({**PVC, "mutable": 0x7F}, BMG, {**DG2, "mutable": 0x3E})
        self.machine.opencl(PVC)
        self.machine.gpu("0000:09:00.0", "8086:e20b", node="missing")
        found = [
            (d["features"]["graph"], d["features"]["mutable_command_lists"])
            for d in self.machine.devices()
        ]
        self.assertEqual(found, [(True, True), (False, False), (False, True), (None, None)])
        self.expect(self.machine.run("check", "opencl && graph"), 1)

    def test_a_pci_id_refines_its_architectures_features(self):
        matrix = [
            self.machine.json("lookup", key)["architectures"][0]["features"]["matrix"]
            for key in ("sm_75", "10de:1eb8", "10de:1f82")
        ]
        self.assertEqual(matrix, [None, True, False])

    def test_verbose_and_describe_show_them(self):
        self.machine.level_zero(PVC)
        self.assertIn("sub_group_sizes: 16 32", self.machine.run("list", "--verbose").stdout)
        self.assertIn("|matrix: yes|", self.machine.ask("level_zero")[0]["description"])
