"""Compares properties and free memory with what the real runtimes and their kernel say."""

import re

from .case import GIB, Case
from .simulated import AMD_PRODUCTS, INTEL_PRODUCTS, MIB, SimulatedMachine

USED = 64 * MIB  # of each tile
FIGURES = ("compute_units", "local_memory", "cache", "clock_mhz")


def clinfo(machine, **options):
    """What it says of the first device."""
    text = machine.execute("clinfo", "--raw", **options).stdout
    return dict(reversed(re.findall(r"/0\] +CL_DEVICE_(\w+) +(.*)", text)))


def figures(properties):
    return {key: properties[key] for key in FIGURES}


class Comparisons(Case):
    machine_type = SimulatedMachine

    def alone(self, machine, source, **options):
        (gpu,) = machine.devices("--sources", source, **options)
        return gpu

    def compare_amd(self, release, target, env=None):
        machine = self.new_machine()
        machine.amd_gpu(target)
        runtimes = machine.rocm(release)
        expected = figures(self.alone(machine, "kernel")["properties"])
        self.assertEqual(expected["compute_units"], AMD_PRODUCTS[target][2])
        for source in ("kernel", *runtimes):
            found = self.alone(machine, source, env=env)["properties"]
            # The cache that AMD's OpenCL gives is the first level.
            wanted = expected | {"cache": None} if source == "opencl" else expected
            self.assertEqual(figures(found), wanted, source)
            self.assertEqual(found["compute_unit_kind"], "cu")
        return machine

    def compare_intel(self, release, product):
        machine = self.new_machine()
        machine.intel_gpu(product)
        machine.intel_drivers(release)
        env = {"ZE_FLAT_DEVICE_HIERARCHY": "COMPOSITE"}
        theirs = clinfo(machine, env=env)
        *_, tiles, subslices, eus, _ = INTEL_PRODUCTS[product]
        expected = {
            "compute_units": int(theirs["MAX_COMPUTE_UNITS"]) // eus,
            "local_memory": int(theirs["LOCAL_MEM_SIZE"]),
            "cache": int(theirs["GLOBAL_MEM_CACHE_SIZE"]) or None,
            "clock_mhz": int(theirs["MAX_CLOCK_FREQUENCY"]) or None,
        }
        self.assertEqual(expected["compute_units"], tiles * subslices)
        for source in ("level_zero", "opencl"):
            gpu = self.alone(machine, source, env=env)
            # Level Zero 22.43 has no count of EUs, and a wrong size for the cache.
            is_old = (release, source) == ("system", "level_zero")
            wanted = expected | {"compute_units": None, "cache": None} if is_old else expected
            self.assertEqual(figures(gpu["properties"]), wanted, source)
        self.expect_fields(gpu["properties"], compute_unit_kind="xe_core", cuda=None)
        self.assertEqual(gpu["views"][0]["api_version"], theirs["VERSION"].split()[1])
        self.assertEqual(figures(machine.devices(env=env)[0]["properties"]), expected)
        self.assertEqual(machine.devices()[0]["properties"]["compute_units"], tiles * subslices)
        self.expect(machine.run("check", "level_zero >= 1.3 && opencl >= 3"))

    def expect_free_memory(self, machine, product, env=None):
        """Through the command and through handles. The kernel says that each tile uses 64 MiB."""
        *_, tiles, _, _, mib = INTEL_PRODUCTS[product]
        machine.host_memory(32 * GIB, 3 * GIB, free=GIB)
        gpu = machine.devices()[0]
        self.assertIs(gpu["memory"]["shared"], not mib)
        found = [gpu["memory"], *(tile["memory"] for tile in gpu["tiles"])]
        found += [
            answer for answer in machine.ask("level_zero", "memory", env=env) if answer["total"] > 0
        ]
        self.assertGreater(len(found), tiles)
        for memory in found:
            shares = max(1, round(memory["total"] / (mib * MIB))) if mib else 0
            # Sysman counts the driver's reserve as free, and the newer extension does not.
            either = (
                memory["total"] - shares * USED,
                min(memory["total"], shares * (mib * MIB - USED)),
            )
            self.assertIn(memory["free"], either if mib else [3 * GIB])
