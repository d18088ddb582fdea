"""A machine whose kernel is scripted, under AMD's and Intel's real runtimes.

tests/sim/ answers their ioctls from the sysfs that is written here. The sizes and the topology are
ours, so they are no evidence about hardware.
"""

from __future__ import annotations

import os
import struct
from dataclasses import dataclass, field
from pathlib import Path

from .machine import SYSTEM_LIBRARIES, Machine
from .needs import need_file
from .workspace import BUILD, TOOLS, write

MIB = 1 << 20
DRM_MAJOR, KFD_MAJOR, FIRST_RENDER_MINOR = 226, 240, 128
SIMULATED_NODE = 0o1000  # see tests/sim/shim.c
UNLISTED_ID = 0x0001

# PCI id, revision and compute units.
AMD_PRODUCTS = {
    "gfx803": (0x67DF, 0xE7, 36),
    "gfx908": (0x738C, 0x01, 120),
    "gfx90a": (0x740F, 0x02, 104),
    "gfx942": (0x74A1, 0x00, 304),
    "gfx1030": (0x73BF, 0xC0, 80),
    "gfx1036": (0x164E, 0xC1, 2),
    "gfx1100": (0x744C, 0xC8, 96),
    "gfx1151": (0x1586, 0xC1, 40),
    "gfx1201": (0x7550, 0xC0, 64),
}
AMD_FAMILIES = {7: 120, 8: 130, 9: 141, 10: 143, 11: 145, 12: 152}

# Kernel driver, PCI id, revision, xe's IP version, tiles, subslices, EUs in each, MiB of a tile.
INTEL_PRODUCTS = {
    "skl": ("i915", 0x1912, 0x06, "0.0.0", 1, 3, 8, 0),
    "tgllp": ("i915", 0x9A49, 0x01, "0.0.0", 1, 6, 16, 0),
    "adl_p": ("i915", 0x46A6, 0x0C, "0.0.0", 1, 6, 16, 0),
    "dg1": ("i915", 0x4905, 0x01, "0.0.0", 1, 6, 16, 4096),
    "acm_g10": ("i915", 0x56A0, 0x08, "0.0.0", 1, 32, 16, 16288),
    "pvc": ("xe", 0x0BD5, 0x2F, "0.0.0", 2, 64, 8, 65536),
    "max1100": ("xe", 0x0BDA, 0x2F, "0.0.0", 1, 56, 8, 49152),
    "bmg_g21": ("xe", 0xE20B, 0x00, "20.1.0", 1, 20, 8, 12216),
    "lnl_m": ("xe", 0x64A0, 0x04, "20.4.4", 1, 8, 8, 0),
}


@dataclass(eq=False)
class Card:
    arch: str
    bus: int
    has_node: bool
    unique_id: int = 0
    # Each partition has a size of its own, since nothing else tells them apart in every runtime.
    partition_sizes: list[int] = field(default_factory=list, repr=False)
    domain: int = field(default=0, repr=False)


def write_lines(path, **values):
    write(path, "".join(f"{key} {value}\n" for key, value in values.items()))


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(os.path.relpath(target, path.parent))


class SimulatedMachine(Machine):
    def __init__(self):
        super().__init__()
        self.sys = self.root / "sys"
        self.kfd_nodes = self.sys / "devices/virtual/kfd/kfd/topology/nodes"
        self.cards, self.node_count = [], 0
        for folder in ("devices/system", "bus/pci/devices", "class/drm"):
            (self.sys / folder).mkdir(parents=True)
        self.mounts = [pair for pair in self.mounts if not str(pair[1]).startswith("/sys")]
        self.mounts += [("/sys/devices/system", self.sys / "devices/system"), (self.sys, "/sys")]
        shim = need_file(BUILD / "tests/libshim.so", "the shim, which needs Linux 6.8's headers")
        (self.root / "lib/libshim.so").symlink_to(shim)  # LD_PRELOAD cannot hold a space
        self.env |= {"LD_PRELOAD": str(self.root / "lib/libshim.so"), "NEO_CACHE_PERSISTENT": "0"}
        self.env["ASAN_OPTIONS"] += ":verify_asan_link_order=0"

    # Runtimes

    def rocm(self, release, opencl=True):
        """`5.2`, `5.7`, `6.3`, `sid` or `experimental`. 5.2 and 6.3 come without OpenCL."""
        tree = need_file(TOOLS / f"rocm-{release}", f"ROCm {release}")
        libraries = tree / SYSTEM_LIBRARIES.relative_to("/")
        if (tree / "conda-meta").exists():
            self.libraries_from(libraries := tree / "lib")
        elif release == "5.2":
            self.libraries_from(libraries)
        else:
            self.other_debian_release(tree)
        drivers = sorted(libraries.glob("libamdocl64.so*"))[:1] if opencl else []
        return ["hip"] + ["opencl" for driver in drivers if self.icd(driver)]

    def intel_drivers(self, *releases):
        """`system`, or `current` and `legacy`."""
        libraries = SYSTEM_LIBRARIES
        if "system" not in releases:
            libraries = self.other_debian_release(TOOLS / "intel")
        suffixes = ["_legacy1" if release == "legacy" else "" for release in releases]
        for suffix in suffixes:
            self.icd(need_file(libraries / f"intel-opencl/libigdrcl{suffix}.so", "Intel's driver"))
        self.env["ZE_ENABLE_ALT_DRIVERS"] = ",".join(
            str(libraries / f"libze_intel_gpu{suffix}.so.1") for suffix in suffixes
        )
        return ["level_zero", "opencl"]

    def shown(self, runtime, *prefix, **options):
        """What the runtime lists, as (card, piece). The piece of a whole card is None."""
        result = self.execute(*prefix, BUILD / "tests/list_gpus", runtime, **options)
        return self.read_list(result.stdout)

    def card_at(self, bus):
        return next(card for card in self.cards if card.bus == int(bus, 16))

    def read_list(self, output):
        shown = []
        for bus, memory, *tile in map(str.split, output.splitlines()):
            card = self.card_at(bus)
            piece = int(tile[0]) if tile else None
            if len(card.partition_sizes) > 1:
                piece = card.partition_sizes.index(int(memory))
            shown.append((card, piece))
        return shown

    # The kernel

    def device_node(self, name, major, minor, state):
        if state != "missing":
            path = write(self.root / "dev" / name, "")
            os.truncate(path, major << 8 | minor)
            path.chmod(SIMULATED_NODE | (0 if state == "denied" else 0o666))

    def drm_nodes(self, parent, state):
        index, self.minors = self.minors, self.minors + 1
        render_minor = FIRST_RENDER_MINOR + index
        for kind, name, minor in (
            ("card", f"card{index}", index),
            ("render", f"renderD{render_minor}", render_minor),
        ):
            folder = parent / "drm" / name
            write(folder / "dev", f"{DRM_MAJOR}:{minor}\n")
            write(folder / "uevent", f"MAJOR={DRM_MAJOR}\nMINOR={minor}\nDEVNAME=dri/{name}\n")
            (folder / "device").symlink_to(f"../../../{parent.name}")
            link(self.sys / "class/drm" / name, folder)
            link(self.sys / f"dev/char/{DRM_MAJOR}:{minor}", folder)
            self.device_node(f"dri/{name}", DRM_MAJOR, minor, state)
            if state != "missing" and ":" in parent.name:
                by_path = self.root / f"dev/dri/by-path/pci-{parent.name}-{kind}"
                link(by_path, self.root / "dev/dri" / name)
        return render_minor

    def pci_function(self, path, vendor, device, revision, driver):
        folder = self.sys / "devices" / path
        ids = {"vendor": vendor, "device": device, "revision": revision, "class": 0x030000}
        for name, value in (ids | {"subsystem_vendor": vendor, "subsystem_device": device}).items():
            write(folder / name, f"{value:#06x}\n")
        write(
            folder / "uevent",
            f"DRIVER={driver}\nPCI_CLASS=30000\nPCI_ID={vendor:04X}:{device:04X}\n"
            f"PCI_SLOT_NAME={folder.name}\n",
        )
        (folder / "config").write_bytes(struct.pack("<HH4xB247x", vendor, device, revision))
        (self.sys / "bus/pci/drivers" / driver).mkdir(parents=True, exist_ok=True)
        link(folder / "driver", self.sys / "bus/pci/drivers" / driver)
        link(folder / "subsystem", self.sys / "bus/pci")
        link(self.sys / "bus/pci/devices" / folder.name, folder)
        return folder

    def next_bus(self):
        return 3 + 16 * len(self.cards)

    def intel_gpu(self, product, bus=None, node="open", device=None, ip=None):
        driver, own_id, revision, own_ip, tiles, subslices, eus, mib = INTEL_PRODUCTS[product]
        device, ip = device or own_id, ip or own_ip
        card = Card(
            "pvc" if product == "max1100" else product, bus or self.next_bus(), node == "open"
        )
        # A card sits behind a root port and its own switch, and the driver walks up to them.
        bridges = f"0000:00:1{len(self.cards)}.0/0000:{card.bus - 2:02x}:00.0/0000:{card.bus - 1:02x}:01.0"
        path = f"{bridges}/0000:{card.bus:02x}:00.0" if mib else f"0000:{card.bus:02x}:02.0"
        folder = self.pci_function(f"pci0000:00/{path}", 0x8086, device, revision, driver)
        facts = dict(zip(("major", "minor", "stepping"), ip.split("."), strict=True))
        facts |= {"xe": int(driver == "xe"), "id": device, "revision": revision, "tiles": tiles}
        write_lines(folder / ".sim", **facts, subslices=subslices, eus=eus, mib=mib, used=64)
        self.drm_nodes(folder, node)
        self.cards.append(card)
        return card

    def amd_gpu(self, target, bus=None, node="open", partitions=1, unique_id=None, domain=0):
        device, revision, units = AMD_PRODUCTS.get(target, (UNLISTED_ID, 0, 16))
        if unique_id is None:
            unique_id = 0x5A17C0DE00000001 + len(self.cards)
        sizes = [(8192 + 256 * number) * MIB for number in range(partitions)]
        card = Card(target, bus or self.next_bus(), node == "open", unique_id, sizes)
        card.domain = domain
        address = f"{domain:04x}:{card.bus:02x}:00.0"
        parent = self.pci_function(
            f"pci{domain:04x}:00/{address}", 0x1002, device, revision, "amdgpu"
        )
        write(parent / "mem_info_vram_total", f"{sum(sizes)}\n")
        write(parent / "mem_info_vram_used", f"{64 * MIB}\n")
        for number in range(partitions):
            if number:
                parent = self.sys / f"devices/platform/amdgpu_xcp_{self.minors}"
            minor = self.drm_nodes(parent, node)
            self.kfd_node(card, number, minor, device, revision, units // partitions)
        self.cards.append(card)
        self.kfd_cpu()
        return card

    def kfd_memory(self, node, heap, size):
        folder = self.kfd_nodes / str(node)
        for empty in ("caches", "p2p_links"):
            (folder / empty).mkdir(parents=True, exist_ok=True)
        bank = {"heap_type": heap, "size_in_bytes": size, "flags": 0, "width": 256}
        write_lines(folder / "mem_banks/0/properties", **bank, mem_clk_max=1600)
        return folder

    def kfd_link(self, start, index, end):
        path = self.kfd_nodes / f"{start}/io_links/{index}/properties"
        write_lines(path, type=2, node_from=start, node_to=end, weight=20, flags=1)

    def kfd_node(self, card, partition, render_minor, device, revision, units):
        self.node_count += 1
        node, major = self.node_count, int(card.arch[3:-2])
        target = major * 10000 + int(card.arch[-2], 16) * 100 + int(card.arch[-1], 16)
        simds = 4 if major < 10 else 2
        has_ecc = card.arch in ("gfx906", "gfx908", "gfx90a") or 90400 <= target < 100000
        first_simd = 0x80000000 + node * 4096
        if major < 9:
            self.env["HSA_DISABLE_IMAGE"] = "1"  # the shim has no tiling tables for these
        folder = self.kfd_memory(node, 1, card.partition_sizes[partition])
        self.kfd_link(node, 0, 0)
        self.kfd_link(0, node - 1, node)
        write(folder / "gpu_id", f"{40000 + node}\n")
        write(folder / "name", "ip discovery\n")
        write_lines(folder / ".sim", revision=revision, family=AMD_FAMILIES[major])
        for level, size in ((1, 16), (2, 4096)):
            cache = {"processor_id_low": first_simd, "level": level, "size": size}
            path = folder / f"caches/{level - 1}/properties"
            write_lines(path, **cache, cache_line_size=128, type=9, sibling_map=1)
        write(
            folder / "properties",
            (Path(__file__).parent / "sim/kfd-node.txt").read_text()
            + f"simd_count {units * simds}\nsimd_id_base {first_simd}\nsimd_per_cu {simds}\n"
            f"max_waves_per_simd {32 // simds}\nwave_front_size {simds * 16}\n"
            f"cu_per_simd_array {units}\ngfx_target_version {target}\ndevice_id {device}\n"
            f"location_id {card.bus << 8 | partition}\ndrm_render_minor {render_minor}\n"
            f"capability {0x2803A280 | has_ecc << 26}\nunique_id {card.unique_id}\n"
            f"domain {card.domain}\n",
        )

    def kfd_cpu(self):
        folder = self.kfd_memory(0, 0, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
        write(folder / "gpu_id", "0\n")
        write(folder / "name", "\n")
        counts = {"cpu_cores_count": os.cpu_count(), "io_links_count": self.node_count}
        write_lines(folder / "properties", **counts, simd_count=0, mem_banks_count=1)
        write(self.sys / "module/amdgpu/initstate", "live\n")  # for rocminfo
        write(self.kfd_nodes.parent / "generation_id", f"{self.node_count + 1}\n")
        write_lines(self.kfd_nodes.parent / "system_properties", platform_oem=0, platform_id=0)
        if not (self.sys / "class/kfd").exists():
            link(self.sys / "class/kfd/kfd", self.kfd_nodes.parent.parent)
            self.device_node("kfd", KFD_MAJOR, 0, "open")

    def nvidia_gpu(self, card):
        """For a fake libcuda beside the real runtimes."""
        self.pci_function(f"pci0000:00/{card['pci']}", 0x10DE, card["id"], 0, "nvidia")
        self.nvidia_nodes(card["pci"], "open")
