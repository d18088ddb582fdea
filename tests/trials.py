"""Random machines, masks and requirements, tried against the vendors' real runtimes."""

import random

from .case import seeds
from .hip import SimulatedCase
from .simulated import SimulatedMachine
from .workspace import BUILD

# gfx1250 is new to every release, and gfx1201 and gfx942 to the older ones.
AMD_TARGETS = ("gfx908", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx1250")
AMD_MASKS = (
    "ROCR_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "CUDA_VISIBLE_DEVICES",
    "GPU_DEVICE_ORDINAL",
)
INTEL_PRODUCTS = {
    "system": ("skl", "tgllp", "adl_p", "dg1", "acm_g10", "bmg_g21"),
    "current": ("tgllp", "lnl_m", "dg1", "acm_g10", "bmg_g21", "pvc", "pvc", "max1100", "skl"),
    "legacy": ("skl", "bmg_g21"),
}
ODD_NUMBERS = (" {}", "{} ", "0{}", "0x{:x}", "+{}", "{}x", "-{}", "{}.0", "{}.1", "{}.")
ODD_ENTRIES = ("", " ", "-1", "all", "default", "9999", "4294967296", "GPU-", "GPU-XX", "'0'")
MEETS = {"{}": str.__eq__, "!{}": str.__ne__}


def some_buses(chance):
    return chance.sample(range(0x03, 0xF4, 0x10), chance.randint(1, 8))


def some_node(chance):
    return "missing" if chance.random() < 0.12 else "open"


def add_amd_gpus(machine, chance):
    targets = chance.sample(AMD_TARGETS, chance.randint(1, 4))
    for bus in some_buses(chance):
        target = chance.choice(targets)
        partitions = chance.choice((1, 2, 4)) if target == "gfx942" else 1
        unique_id = chance.choice((None, 0, chance.getrandbits(64), chance.getrandbits(64)))
        machine.amd_gpu(target, bus, some_node(chance), partitions, unique_id)


def add_intel_gpus(machine, chance, release):
    products = chance.sample(
        INTEL_PRODUCTS[release], chance.randint(1, 2 if release == "legacy" else 4)
    )
    for bus in some_buses(chance):
        machine.intel_gpu(chance.choice(products), bus, some_node(chance))
    if chance.random() < 0.3:
        machine.env["ZE_ENABLE_PCI_ID_DEVICE_ORDER"] = chance.choice(("1", "1", "0", "2", "yes"))
    if chance.random() < 0.5:
        hierarchies = ("FLAT", "COMPOSITE", "composite", "COMBINED")
        # In that release, only Level Zero reads the mask under COMBINED.
        known = hierarchies[:-1] if release == "legacy" else hierarchies
        machine.env["ZE_FLAT_DEVICE_HIERARCHY"] = chance.choice(known)


def some_entry(chance, cards, number):
    kind = chance.random()
    if kind < 0.7:
        return str(number)
    if kind < 0.82:
        return chance.choice(ODD_NUMBERS).format(number)
    if kind < 0.86:
        return chance.choice(ODD_ENTRIES)
    card = chance.choice(cards)
    if not card.partition_sizes:
        return f"{number}.{chance.randint(0, 2)}"
    uuid = f"GPU-{card.unique_id:016x}"
    return chance.choice((uuid, uuid, uuid.upper(), uuid.lower(), uuid[: chance.randint(5, 19)]))


def some_mask(chance, cards):
    numbers = chance.sample(range(len(cards) + 1), chance.randint(1, len(cards)))
    if chance.random() < 0.15:
        numbers.insert(chance.randint(1, len(numbers)), numbers[0])
    entries = [some_entry(chance, cards, number) for number in numbers]
    return ",".join(entries) + ("," if chance.random() < 0.05 else "")


def overlaps(one, other):
    return one[0] is other[0] and (None in (one[1], other[1]) or one[1] == other[1])


class TrialCase(SimulatedCase):
    def try_rocm(self, release, count):
        for seed in seeds(count):
            with self.subTest(release=release, seed=seed), SimulatedMachine() as machine:
                chance = random.Random(f"{release} {seed}")
                runtimes = machine.rocm(release, opencl=chance.random() < 0.7)
                add_amd_gpus(machine, chance)
                names = [name for name in AMD_MASKS if chance.random() < 0.3]
                masks = {name: some_mask(chance, machine.cards) for name in names}
                self.try_machine(machine, runtimes, masks, chance)

    def try_intel(self, release, count):
        for seed in seeds(count):
            with self.subTest(release=release, seed=seed), SimulatedMachine() as machine:
                chance = random.Random(f"{release} {seed}")
                runtimes = machine.intel_drivers(release)
                add_intel_gpus(machine, chance, release)
                # Each product is a platform, and the loader would put the one with most GPUs first.
                machine.env["OCL_ICD_PLATFORM_SORT"] = "none"
                masks = {"ZE_AFFINITY_MASK": some_mask(chance, machine.cards)}
                self.try_machine(machine, runtimes, masks if chance.random() < 0.75 else {}, chance)

    def try_machine(self, machine, runtimes, masks, chance):
        settings = {key: value for key, value in machine.env.items() if key.startswith("ZE_")}
        self.about = f"{machine.cards} {settings} {masks}"
        # On this kernel, the OpenCL of Intel's 22.43 crashes where two cards are alike.
        if machine.execute(BUILD / "tests/list_gpus", "opencl").returncode:
            (machine.root / "vendors/0.icd").unlink()
            runtimes.remove("opencl")
        whole = {runtime: machine.shown(runtime) for runtime in runtimes}
        record = machine.record("unmasked")
        machine.env |= masks
        before = {runtime: machine.shown(runtime) for runtime in runtimes}
        # A driver that shows nothing even without a mask tells the model nothing to go by.
        predictions = [
            self.check_prediction(machine, record, runtime, whole[runtime], before[runtime])
            for runtime in runtimes
            if whole[runtime]
        ]
        offered = [card for shown in whole.values() for card, _ in shown]
        is_healthy = all(predictions) and all(
            card in offered for card in machine.cards if card.has_node
        )
        for _ in range(2):
            self.check_run(machine, before, chance, is_healthy)
        self.check_fast_paths(machine, chance)

    def check_fast_paths(self, machine, chance):
        """A record always holds every driver's answer. The suite's grows from test to test."""
        record = machine.record("whole")
        suite = {"ARCHQUERY_SUITE": str(machine.root / "suite")}
        (machine.root / "suite").mkdir()
        known = AMD_TARGETS if machine.cards[0].partition_sizes else INTEL_PRODUCTS["system"]
        present = chance.choice(machine.cards).arch
        questions = [
            (["arch"], {}),
            (["arch", *chance.choice((["--all"], ["--where", present], ["--for", "sycl"]))], {}),
            (["fits", "--json", "--built-for", "gfx90a,gfx1030,dg1,pvc"], {}),
            (["check", chance.choice(known)], {}),
            (["check", "!fp64"], {}),
            (["run", "--requires", chance.choice(known), "env"], suite),
            (["run", "--requires", present, "env"], suite),
            (["run", "--requires", f"{present} && opencl", "env"], suite),
            (["check", "memory >= 20GB"], suite),
            (["run", "--requires", present, "--xfail", "gpu", "false"], suite),
        ]
        chance.shuffle(questions)
        for (verb, *arguments), env in questions:
            live = machine.run(verb, *arguments, env=env)
            replay = machine.run(verb, "--from", record, *arguments, env=env)
            self.assertEqual(
                (live.returncode, live.stdout, "XFAIL" in live.stderr),
                (replay.returncode, replay.stdout, "XFAIL" in replay.stderr),
                f"{verb} {arguments} {self.about}\n{live.stderr}\n{replay.stderr}",
            )

    def check_prediction(self, machine, record, runtime, whole, shown):
        """Gives whether the runtime survives the masks."""
        result = self.expect(machine.execute(BUILD / "tests/predict_gpus", record, runtime))
        predicted = [
            (machine.card_at(bus), int(piece[0]) if piece else None)
            for bus, *piece in map(str.split, result.stdout.splitlines())
        ]
        if not machine.cards[0].partition_sizes:  # Intel's mask never changes the list's order
            cards = [card for card, _ in whole]
            predicted.sort(key=lambda gpu: cards.index(gpu[0]))
        self.assertEqual(predicted, shown, f"{runtime} {self.about}")
        return not result.stderr

    def check_run(self, machine, before, chance, is_healthy):
        form, arch = chance.choice([*MEETS]), chance.choice(machine.cards).arch
        named = chance.choice([None, None, *before])
        requirement = form.format(arch) + (f" && {named}" if named else "")
        first, *others = [before[named]] if named else before.values()
        wanted = [
            gpu
            for gpu in first
            if MEETS[form](gpu[0].arch, arch)
            and all(any(overlaps(gpu, each) for each in other) for other in others)
        ]
        script = "; echo -; ".join(f'"$0" {runtime}' for runtime in before) + "; true"
        command = ("--requires", requirement, "--", "sh", "-c", script, BUILD / "tests/list_gpus")
        result = machine.run("run", *command)
        about = f"{requirement} {self.about}\n{result.stderr}"
        replay = machine.run("run", "--from", machine.record("masked"), *command)
        self.assertEqual(
            (replay.returncode, replay.stdout), (result.returncode, result.stdout), about
        )
        if not wanted:
            self.assertIn(result.returncode, (77,) if is_healthy else (77, 99), about)
            return
        self.assertEqual(result.returncode, 0, about)
        for runtime, output in zip(before, result.stdout.split("-\n"), strict=True):
            expected = [gpu for gpu in before[runtime] if any(overlaps(gpu, w) for w in wanted)]
            self.assertEqual(machine.read_list(output), expected, f"{runtime} {about}")
