"""Every target in the tables, and the tests that hold `arch --for` against one real tool."""

from __future__ import annotations

import functools
import re
from dataclasses import dataclass

import yaml

from ..workspace import ROOT

INTEL, NVIDIA, AMD = "intel_gpu", "nvidia_gpu", "amd_gpu"
NOT_BUILDABLE = 1


@dataclass(frozen=True)
class Target:
    vendor: str
    name: str  # This is what archquery is asked for.
    spelling: str  # This is what the vendor's compiler calls it.
    gpus: tuple[str, ...]  # These GPUs run its code natively.
    families: tuple[str, ...] = ()  # Variants and steppings are members of none.

    @property
    def is_generic(self):
        return self.name.endswith("-generic")

    def is_among(self, plain_names):
        return self.spelling.rstrip("af") in plain_names


def processors(names):
    """Drops AMD's settings, and takes either of Jetson Thor's two names for the other."""
    return {name.split(":")[0].replace("sm_101", "sm_110") for name in names}


def variant_suffixes(vendor, variants):
    if vendor == NVIDIA:
        return variants
    alone = [f":{feature}{sign}" for feature in variants for sign in "+-"]
    return [*alone, ":sramecc+:xnack-"] if len(variants) > 1 else alone


@functools.cache
def targets_of(vendor):
    text = (ROOT / f"tables/{vendor.removesuffix('_gpu')}.yaml").read_text()
    targets, generics = [], {}
    for row in yaml.load(text, yaml.BaseLoader)["architectures"]:
        name = row["name"]
        spelling = row["code"] if vendor == INTEL else name.removeprefix(f"{vendor}_")
        families = [vendor]
        for family in row.get("families", []):
            if family.endswith("_generic"):
                generics.setdefault(family.replace("_", "-"), []).append(name)
            else:
                families.append(family)
        targets.append(Target(vendor, name, spelling, (name,), tuple(families)))
        for suffix in variant_suffixes(vendor, row.get("variants", [])):
            variant = spelling + suffix
            targets.append(Target(vendor, variant, variant, (variant if vendor == AMD else name,)))
        targets += [Target(vendor, ip, ip, (ip,)) for ip in row.get("steppings", {})]
    return targets + [Target(vendor, name, name, tuple(gpus)) for name, gpus in generics.items()]


class AgreesWithTool:
    """Either archquery refuses and so does the tool, or the tool builds what archquery prints.

    A subclass mixes this into a Case, and says how to run one version of one tool.
    """

    tool: str
    version: str
    vendors: tuple[str, ...]
    output = "kernel.out"

    def compile(self, vendor, flags):
        """Runs the tool with the words that archquery printed."""
        raise NotImplementedError

    def own_flags(self, target):
        """How the tool's manual asks for the target, to try one that archquery refuses."""
        raise NotImplementedError

    def covers(self, target):
        """False for a target that this installation lacks for a reason other than its version."""
        return True

    def covers_together(self, members):
        return all(map(self.covers, members))

    def targets(self):
        return [target for vendor in self.vendors for target in targets_of(vendor)]

    def flags(self, *arguments):
        """The words that archquery prints, or None if it says that this version cannot do it."""
        result = self.machine.run(
            "arch", *arguments, "--for", self.tool, "--tool-version", self.version
        )
        if result.returncode == NOT_BUILDABLE:
            self.assertEqual(result.stdout, "")
            return None
        return self.expect(result).stdout.split()

    def buildable(self, family):
        members = [target for target in self.targets() if family in target.families]
        return [target for target in members if self.flags(target.name)]

    def expect_built(self, flags, targets):
        """The round trip: `fits` finds native code in the file for each GPU that was asked for."""
        (self.machine.root / self.output).unlink(missing_ok=True)
        self.expect(self.compile(targets[0].vendor, flags))
        self.expect_native([gpu for target in targets for gpu in target.gpus])

    def expect_native(self, gpus):
        results = self.machine.json("fits", self.output, "--arch", ",".join(gpus))["results"]
        self.assertEqual({result["verdict"] for result in results}, {"native"}, results)

    def test_each_target_is_built_or_refused_by_both(self):
        for target in filter(self.covers, self.targets()):
            with self.subTest(target.name):
                flags = self.flags(target.name)
                if flags:
                    self.expect_built(flags, [target])
                else:
                    result = self.compile(target.vendor, self.own_flags(target))
                    self.assertNotEqual(result.returncode, 0, f"it takes {result.args}")

    def test_the_flags_that_try_a_refused_target_are_valid(self):
        """Flags that always failed would make every refusal look right."""
        for vendor in self.vendors:
            target = [each for each in self.buildable(vendor) if self.covers(each)][-1]
            self.expect_built(self.own_flags(target), [target])

    def test_a_family_is_the_members_that_the_tool_builds(self):
        tried = []
        for family in sorted({name for target in self.targets() for name in target.families}):
            with self.subTest(family):
                members, flags = self.buildable(family), self.flags(family)
                if not members:
                    self.assertIsNone(flags)
                    continue
                self.assertEqual(flags, self.flags(*(target.name for target in members)))
                if len(members) > 1 and self.covers_together(members) and flags not in tried:
                    tried.append(flags)
                    self.expect_built(flags, members)


class ChoosesNvidiaCode(AgreesWithTool):
    """Adds --specific and --ptx, which are judged by what the file then holds."""

    def held_after_building(self, *arguments):
        flags = self.flags(*arguments)
        self.assertIsNotNone(flags)
        self.expect(self.compile(NVIDIA, flags))
        listing = self.machine.run("inspect", self.output).stdout
        return set(re.findall(r"\b(?:sm|compute)_\w+", listing))

    def test_specific_gives_the_a_variant_wherever_there_is_one(self):
        known = {target.name for target in targets_of(NVIDIA)}
        names = [target.name for target in self.buildable(NVIDIA) if self.covers(target)]
        plain = self.held_after_building(*names, "--ptx", "none")
        expected = {f"{name}a" if f"{name}a" in known else name for name in plain}
        self.assertIn("sm_90a", expected)
        self.assertEqual(self.held_after_building(*names, "--specific", "--ptx", "none"), expected)

    def test_the_file_holds_the_ptx_that_was_asked_for(self):
        for names, oldest_first in (
            (["sm_80"], ["80"]),
            (["sm_90a"], ["90a"]),
            (["sm_90", "sm_80"], ["80", "90"]),
            (["sm_80", "sm_90", "--specific"], ["80", "90a"]),
        ):
            for choice, ptx in (("none", []), ("newest", oldest_first[-1:]), ("all", oldest_first)):
                with self.subTest(names=names, ptx=choice):
                    expected = {f"sm_{n}" for n in oldest_first} | {f"compute_{n}" for n in ptx}
                    held = self.held_after_building(*names, "--ptx", choice)
                    if "compute_90a" in held:
                        held.discard("compute_90")  # nvcc's -arch=sm_90a adds this one too.
                    self.assertEqual(held, expected)
