"""Builds for other systems, and the CMake options that their compilers need."""

import shutil

from ..needs import need_file, need_programs
from ..workspace import ROOT, TOOLS, write

# No flags belong to this build type, so nothing is optimised.
UNOPTIMISED = "-DCMAKE_BUILD_TYPE=Plain"

CONSUMER = """\
cmake_minimum_required(VERSION 3.19)
project(consumer C)
find_package(archquery REQUIRED)
foreach(kind static shared)
  add_executable(with_${kind} main.c)
  target_link_libraries(with_${kind} archquery::${kind})
endforeach()
"""
CONSUMER_PROGRAM = """\
#include <archquery/archquery.h>
#include <stdio.h>
int main(void) { return printf("%s", aq_arch_name(aq_arch_from_pci(0x8086, 0x0bd5))) < 0; }
"""


def cmake(machine, *arguments):
    result = machine.execute("cmake", *arguments)
    assert result.returncode == 0, result.stdout + result.stderr


def build(machine, folder, *options):
    """Builds archquery with warnings as errors."""
    need_programs("ninja")
    cmake(machine, "-S", ROOT, "-B", folder, "-GNinja", "-DARCHQUERY_WERROR=ON", *options)
    cmake(machine, "--build", folder)


def build_probe(machine, *options):
    """The command alone, as a user's project builds it while it configures: a folder at a time."""
    probe = ("-DCMAKE_BUILD_TYPE=Probe", "-DARCHQUERY_INSTALL=OFF")
    cmake(machine, "-S", ROOT, "-B", "probe", "-GNinja", *options, *probe)
    cmake(machine, "--build", "probe", "--target", "archquery_cli")


def build_consumer(machine, folder, *options):
    """Installs that build, and links a program with each library through the CMake package."""
    prefix = machine.root / "prefix"
    cmake(machine, "--install", folder, "--prefix", prefix)
    write(machine.root / "consumer/CMakeLists.txt", CONSUMER)
    write(machine.root / "consumer/main.c", CONSUMER_PROGRAM)
    options += (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_RUNTIME_OUTPUT_DIRECTORY={prefix}/bin")
    cmake(machine, "-S", "consumer", "-B", "consumer/build", "-GNinja", *options)
    cmake(machine, "--build", "consumer/build")


def zig(machine, system, target):
    program = need_file(TOOLS / "zig/bin/zig", "zig")
    # The global cache holds zig's own runtime libraries, which are slow to build.
    machine.env["ZIG_GLOBAL_CACHE_DIR"] = str(TOOLS / "zig-cache")
    machine.env["ZIG_LOCAL_CACHE_DIR"] = str(machine.root / "zig/cache")
    commands = {"C_COMPILER": f"cc -target {target}", "AR": "ar", "RANLIB": "ranlib"}
    # By itself, zig adds a sanitizer and debugging information to an unoptimised build.
    flags = "-fno-sanitize=undefined -g0"
    options = [f"-DCMAKE_SYSTEM_NAME={system}", f"-DCMAKE_C_FLAGS={flags}", UNOPTIMISED]
    for role, command in commands.items():
        script = write(
            machine.root / f"zig/{role}", f'#!/bin/sh\nexec "{program}" {command} "$@"\n'
        )
        script.chmod(0o755)
        options.append(f"-DCMAKE_{role}={script}")
    return options


def clang_cl(machine):
    """Microsoft's headers and libraries may not be passed on, so wine's stand in for them."""
    need_programs("clang-cl-14", "lld-link-14", "llvm-lib-14")
    wine = need_file(TOOLS / "wine-headers/usr", "wine's headers")
    headers, sdk = wine / "include/wine/wine", machine.root / "sdk"
    not_microsofts = shutil.ignore_patterns("unistd.h", "dirent.h")
    shutil.copytree(headers / "msvcrt", sdk, ignore=not_microsofts)
    libraries = ("ucrtbase", "kernel32", "ntdll", "winecrt0")
    for name in libraries:
        archive = wine / f"lib/x86_64-linux-gnu/wine/x86_64-windows/lib{name}.a"
        (sdk / f"{name}.lib").symlink_to(archive)
    # Wine's libraries have no stack cookie, and no atexit under that name.
    compiling = f"/GS- /Zl -D_UCRT -Datexit=_crt_atexit -imsvc{sdk} -imsvc{headers}/windows"
    # Its cfgmgr32.h lacks these two, which Microsoft's takes from cfg.h.
    compiling += " -DDN_STARTED=0x8 -DDN_HAS_PROBLEM=0x400"
    linking = f"/nodefaultlib /manifest:no /libpath:{sdk}"
    settings = {
        "SYSTEM_NAME": "Windows",
        "C_COMPILER": "clang-cl-14",
        "C_COMPILER_TARGET": "x86_64-pc-windows-msvc",
        "LINKER": shutil.which("lld-link-14"),
        "AR": shutil.which("llvm-lib-14"),
        "C_FLAGS": compiling,
        "C_STANDARD_LIBRARIES": " ".join(f"{name}.lib" for name in libraries),
        "EXE_LINKER_FLAGS": linking,
        "SHARED_LINKER_FLAGS": f"{linking} /entry:DllMainCRTStartup",
        "TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
    }
    return [UNOPTIMISED, *(f"-DCMAKE_{name}={value}" for name, value in settings.items())]
