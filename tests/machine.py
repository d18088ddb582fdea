"""A scripted machine: fake drivers behind the real loaders, and a PCI bus of its own.

Commands run in private user, mount and network namespaces, as a user without privileges, so a test
sees neither the host's GPUs nor its network.
"""

from __future__ import annotations

import ctypes
import fcntl
import functools
import json
import os
import shutil
import socket
import struct
import subprocess
import sysconfig
from pathlib import Path
from urllib.parse import quote
from uuid import UUID

from .needs import lack, need_file
from .workspace import BUILD, ROOT, TOOLS, Workspace, write

SYSTEM_LIBRARIES = Path("/usr/lib") / (sysconfig.get_config_var("MULTIARCH") or "")

FAKES = "the fake drivers, which need the Level Zero and OpenCL headers and loaders to build"

NEW_NAMESPACES = 0x10000000 | 0x20000 | 0x40000000  # user, mount, network
BIND_RECURSIVELY = 0x1000 | 0x4000
SET_INTERFACE_FLAGS, INTERFACE_UP = 0x8914, 1
LIBC = ctypes.CDLL(None, use_errno=True)


def ip(dotted):
    architecture, release, stepping = map(int, dotted.split("."))
    return architecture << 22 | release << 14 | stepping


def settings_line(settings):
    def text(value):
        return quote(value, safe=":") if isinstance(value, (str, bytes)) else str(int(value))

    return " ".join(f"{key}={text(value)}" for key, value in settings.items() if value is not None)


def check_call(result):
    if result:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def enter_namespaces():
    uid, gid = os.getuid(), os.getgid()
    check_call(LIBC.unshare(NEW_NAMESPACES))
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"1000 {uid} 1")
    Path("/proc/self/gid_map").write_text(f"1000 {gid} 1")
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", INTERFACE_UP))


@functools.cache
def has_namespaces():
    try:
        subprocess.run(["true"], preexec_fn=enter_namespaces, check=True)
    except subprocess.SubprocessError:
        return False
    return True


class Machine(Workspace):
    def __init__(self):
        if not has_namespaces():
            raise lack("unprivileged user, mount and network namespaces, which this host forbids")
        super().__init__()
        for folder in (
            "lib",
            "vendors",
            "home",
            "pci/devices",
            "class",
            "module",
            "driver",
            "dev/shm",
        ):
            (self.root / folder).mkdir(parents=True)
        (self.root / "home").chmod(0o555)
        self.mounts = [
            (Path("/dev") / name, write(self.root / "dev" / name, ""))
            for name in ("null", "zero", "full", "urandom")
        ]
        self.mounts += [
            (self.root / "pci", "/sys/bus/pci"),
            (self.root / "class", "/sys/class"),
            (self.root / "module", "/sys/module"),
            (self.root / "driver", "/proc/driver"),
            (self.root / "dev", "/dev"),
            # A copy, so that the memory of an integrated GPU stays the same between commands.
            (write(self.root / "meminfo", Path("/proc/meminfo").read_text()), "/proc/meminfo"),
        ]
        (self.root / "dev/fd").symlink_to("/proc/self/fd")
        self.level_zero_drivers, self.overlays = [], set()
        self.minors = 0
        self.env |= {
            "HOME": str(self.root / "home"),
            "LD_LIBRARY_PATH": str(self.root / "lib"),
            "OCL_ICD_VENDORS": str(self.root / "vendors"),
            "ZE_ENABLE_ALT_DRIVERS": str(self.root / "lib/none.so"),
            "POCL_CACHE_DIR": str(self.root / "pocl"),
        }

    # Drivers

    def fake(self, kind, file, devices, settings):
        library = self.root / "lib" / file
        shutil.copy(need_file(BUILD / f"tests/libfake_{kind}.so", FAKES), library)
        lines = [settings_line({"line": 1, **each}) for each in (settings, *devices)]
        write(Path(f"{library}.conf"), "\n".join(lines))
        return library

    def level_zero(self, *devices, file=None, **settings):
        file = file or f"libze_fake{len(self.level_zero_drivers)}.so"
        self.level_zero_drivers.append(self.fake("level_zero", file, devices, settings))
        self.env["ZE_ENABLE_ALT_DRIVERS"] = ",".join(map(str, self.level_zero_drivers))
        return self.level_zero_drivers[-1]

    def icd(self, library):
        count = len(list((self.root / "vendors").iterdir()))
        write(self.root / f"vendors/{count}.icd", f"{library}\n")
        return library

    def opencl(self, *devices, file=None, **settings):
        file = file or f"libcl_fake{len(list((self.root / 'vendors').iterdir()))}.so"
        return self.icd(self.fake("opencl", file, devices, settings))

    def cuda(self, *devices, **settings):
        return self.fake("nvidia", "libcuda.so.1", devices, settings)

    def hip(self, *devices, **settings):
        return self.fake("hip", "libamdhip64.so.7", devices, settings)

    def nvml(self, *devices, **settings):
        return self.fake("nvidia", "libnvidia-ml.so.1", devices, settings)

    def install_as(self, library, path):
        """As a package does it: the name that programs ask for is a link to the real file."""
        real = self.root / path
        real.parent.mkdir(parents=True, exist_ok=True)
        library.rename(real)
        library.symlink_to(real)

    def pocl(self):
        self.icd(need_file("/etc/OpenCL/vendors/pocl.icd", "PoCL").read_text().strip())

    def libraries_from(self, folder):
        self.env["LD_LIBRARY_PATH"] += f":{folder}"

    def without_loaders(self):
        """The system's library folder, with nothing in it but what a plain program needs."""
        bare = self.root / "bare"
        bare.mkdir()
        for pattern in (
            "ld-linux-*.so.2",
            "libc.so.6",
            "libm.so.6",
            "libgcc_s.so.1",
            "libstdc++.so.6",
            "lib*san.so.?",
        ):
            for library in SYSTEM_LIBRARIES.glob(pattern):
                shutil.copy(library, bare)
        self.mounts.append((bare, SYSTEM_LIBRARIES))

    def other_debian_release(self, tree):
        """Its libraries need its glibc. Binding that ld.so keeps child processes working."""
        libraries = need_file(tree, "a newer driver or loader") / SYSTEM_LIBRARIES.relative_to("/")
        self.libraries_from(libraries)
        self.mounts.append((libraries / "ld-linux-x86-64.so.2", "/lib64/ld-linux-x86-64.so.2"))
        return libraries

    def new_level_zero_loader(self):
        """One with zesInit and zeInitDrivers, which Debian 12's lacks: conda-forge's, or Debian 13's."""
        if not (TOOLS / "loader/conda-meta").exists():
            self.other_debian_release(TOOLS / "loader")
            return
        for name in ("libze_loader.so.1", "libze_tracing_layer.so.1", "libstdc++.so.6"):
            (self.root / "lib" / name).symlink_to(
                (TOOLS / "loader/lib" / name).resolve(strict=True)
            )

    def intel(self, release, product):
        """Intel's real driver, simulating one product: `system`, `current` or `legacy`."""
        libraries = SYSTEM_LIBRARIES
        suffix = "_legacy1" if release == "legacy" else ""
        if release != "system":
            libraries = self.other_debian_release(TOOLS / "intel")
        if release == "current":
            # Debian builds it without aubstream, and bindless heaps abort without that.
            self.env |= {"UseAubStream": "0", "UseExternalAllocatorForSshAndDsh": "0"}
            wide = product in ("12.0.0", "12.3.0", "12.10.0")
            narrow = product in ("12.1.0", "12.2.0", "12.4.0")
            self.env["HardwareInfoOverride"] = "1x6x16" if wide else "1x2x16" if narrow else "2x4x8"
        elif product == "adln":
            self.env["HardwareInfoOverride"] = "1x2x16"
        self.icd(need_file(libraries / f"intel-opencl/libigdrcl{suffix}.so", "Intel's driver"))
        self.env |= {
            "NEOReadDebugKeys": "1",
            # 1 writes a capture file. Never use 2 or 4: they connect to a TCP port.
            "SetCommandStreamReceiver": "1",
            "AUBDumpCaptureFileName": str(self.root / "capture.aub"),
            "ProductFamilyOverride": product,
            "NEO_CACHE_PERSISTENT": "0",
            "DisableDeepBind": "1",  # which AddressSanitizer cannot live with
            "ZE_ENABLE_ALT_DRIVERS": str(libraries / f"libze_intel_gpu{suffix}.so.1"),
        }

    def dpcpp(self):
        """conda-forge's DPC++ on the path, whose programs find their libraries themselves."""
        prefix = need_file(TOOLS / "dpcpp", "DPC++").resolve()
        self.env["PATH"] += f":{prefix}/bin"
        self.env["HOME"] = str(self.root)

    def icpx(self, *arguments):
        """Compiles with DPC++, against the system's headers and libraries."""
        system = [
            f"-I{ROOT}/include",
            "-idirafter",
            "/usr/include",
            "-DCL_TARGET_OPENCL_VERSION=300",
            "-Wl,--allow-shlib-undefined",
        ]
        libraries = (TOOLS / "dpcpp/lib").resolve()
        result = self.execute(
            "icpx", *system, f"-Wl,--enable-new-dtags,-rpath,{libraries}", *arguments
        )
        assert result.returncode == 0, result.stderr

    # The kernel

    def node(self, name, state="open"):
        if state != "missing":
            path = self.root / "dev" / name
            path.unlink(missing_ok=True)
            write(path, "").chmod(0 if state == "denied" else 0o666)

    def function(self, address, ids, driver=None, pci_class=0x030000, revision=0, files=None):
        folder = self.root / "pci/devices" / address
        bound = f"DRIVER={driver}\n" if driver else ""
        write(folder / "uevent", f"{bound}PCI_CLASS={pci_class:X}\nPCI_ID={ids.upper()}\n")
        for name, text in {"revision": f"{revision:#04x}\n", **(files or {})}.items():
            write(folder / name, text)
        return folder

    def nvidia_nodes(self, address, state, uuid=None):
        minor, self.minors = self.minors, self.minors + 1
        write(
            self.root / f"driver/nvidia/gpus/{address}/information",
            f"Model: \t\t Fake\nDevice Minor: \t {minor}\n"
            + (f"GPU UUID: \t GPU-{UUID(uuid)}\n" if uuid else ""),
        )
        write(self.root / "module/nvidia/version", "580.178.04\n")
        self.node("nvidiactl")
        self.node(f"nvidia{minor}", state)

    def gpu(self, address, ids, node="open", driver=None, uuid=None, **details):
        """A function with its vendor's kernel driver bound, and its device nodes."""
        driver = driver or {"8086": "xe", "10de": "nvidia", "1002": "amdgpu"}[ids[:4]]
        folder = self.function(address, ids, driver, **details)
        if driver == "nvidia":
            self.nvidia_nodes(address, node, uuid)
        else:
            minor, self.minors = self.minors, self.minors + 1
            (folder / f"drm/renderD{128 + minor}").mkdir(parents=True)
            self.node(f"dri/renderD{128 + minor}", node)
        if driver == "amdgpu":
            self.node("kfd")
        return folder

    def kfd(self, number, address, version, memory=None, **properties):
        bus, device, function = int(address[5:7], 16), int(address[8:10], 16), int(address[11])
        properties = {
            "simd_count": 416 if version else 0,
            "gfx_target_version": version,
            "vendor_id": 0x1002,
            "location_id": bus << 8 | device << 3 | function,
            "domain": int(address[:4], 16),
            **properties,
        }
        folder = self.root / f"class/kfd/kfd/topology/nodes/{number}"
        if memory:
            write(folder / "mem_banks/0/properties", f"heap_type 1\nsize_in_bytes {memory}\n")
        return write(
            folder / "properties", "".join(f"{key} {value}\n" for key, value in properties.items())
        )

    def host_memory(self, total, available, free=0):
        sizes = {"MemTotal": total, "MemFree": free, "MemAvailable": available}
        text = "".join(f"{key}: {size >> 10:>12} kB\n" for key, size in sizes.items())
        write(self.root / "meminfo", text)

    def system_file(self, path, text=""):
        """Under /etc or /usr/lib it is laid over the host's files. Any other must exist there."""
        file = write(self.root / "system" / path[1:], text)
        folder = next((top for top in ("/etc", "/usr/lib") if path.startswith(top)), None)
        if folder:
            self.overlays.add(folder)
        elif (file, path) not in self.mounts:
            self.mounts.append((file, path))

    def kernel(self, release, installed=None, loaded=(), options=""):
        self.system_file("/proc/sys/kernel/osrelease", f"{release}\n")
        self.system_file("/proc/cmdline", f"root=UUID=1 {options}\n")
        for module in loaded:
            (self.root / "module" / module).mkdir(exist_ok=True)
        if installed is not None:
            lines = "".join(f"kernel/drivers/{module}.ko.zst:\n" for module in installed)
            self.system_file(f"/usr/lib/modules/{release}/modules.dep", lines)

    def wsl(self):
        self.kernel("5.15.1-microsoft-standard-WSL2")
        self.function("4f2a:00:00.0", "1414:008e", "dxgkrnl", pci_class=0x030200)

    # Commands

    def enter(self):
        enter_namespaces()
        for folder in self.overlays:
            layers = f"lowerdir={self.root}/system{folder}:{folder}".encode()
            check_call(LIBC.mount(b"overlay", folder.encode(), b"overlay", 0, layers))
        for source, target in self.mounts:
            if Path(target).exists():
                check_call(
                    LIBC.mount(
                        os.fsencode(source), os.fsencode(target), None, BIND_RECURSIVELY, None
                    )
                )

    def options(self, env):
        return super().options(env) | {"preexec_fn": self.enter}

    def ask(self, *arguments, **options):
        """What the C API says of each handle."""
        result = self.execute(need_file(BUILD / "tests/ask_handles", FAKES), *arguments, **options)
        assert result.returncode == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]
