"""Promises about the binary interface."""

import re
import subprocess

from ..case import QuickCase, table
from ..needs import need_file
from ..workspace import ARCHQUERY, BUILD, ROOT, write

ALLOWED_CALLS = """
    calloc free malloc realloc
    bsearch qsort memchr memcmp memcpy memmove memset snprintf vsnprintf strcasestr strchr strcmp strcpy
    strcspn strdup strerror strlen strncmp strnlen strpbrk strrchr strspn strstr strtol strtoll strtoul
    strtoull
    access close closedir dirfd faccessat fdopendir ioctl open openat opendir read readdir readlinkat realpath stat
    fstat fstat64 lstat lstat64 open64 openat64 pread pread64 readdir64 stat64 glob64 globfree64
    dladdr dlerror dlopen dlsym environ __environ getenv secure_getenv glob globfree __errno_location
"""
OF_THE_TOOLCHAIN = r"_ITM_|__gmon_start__|__cxa_finalize|__stack_chk_fail|__gcov_"
LIBRARY = BUILD / "libarchquery.so"


def output(*command):
    return subprocess.check_output(command, text=True)


def symbols(*options):
    return {
        line.split()[-1].split("@")[0]
        for line in output("nm", "-D", *options, LIBRARY).splitlines()
    }


class Structure(QuickCase):
    def test_exactly_the_public_names_are_exported(self):
        header = (ROOT / "include/archquery/archquery.h").read_text()
        declared = set(re.findall(r"^AQ_API [^(]*?(aq_\w+)\(", header, re.M))
        self.assertGreater(len(declared), 50)
        self.assertEqual(symbols("--defined-only"), declared | {"ARCHQUERY_1", "ARCHQUERY_1.1"})

    def test_the_library_makes_only_these_libc_calls(self):
        """None of them prints, exits, forks or changes the environment; see open-mpi/hwloc#687."""
        called = {
            re.sub(r"^__(\w+)_chk$|^__isoc\d+_(\w+)$|^__(\w+)_2$", r"\1\2\3", name)
            for name in symbols("--undefined-only")
        }
        called = {name for name in called if not re.match(OF_THE_TOOLCHAIN, name)}
        self.assertIn("dlopen", called)
        self.assertEqual(called - set(ALLOWED_CALLS.split()), set())

    def test_the_static_library_has_no_name_without_our_prefix(self):
        lines = output(
            "nm", "--defined-only", "--extern-only", BUILD / "libarchquery.a"
        ).splitlines()
        names = [line.split()[2] for line in lines if len(line.split()) == 3]
        self.assertGreater(len(names), 200)
        self.assertEqual([name for name in names if not re.match("aqi?_", name)], [])

    def test_only_libc_is_linked(self):
        for binary in (LIBRARY, ARCHQUERY):
            self.assertEqual(
                re.findall(r"NEEDED.*\[(.*)\]", output("readelf", "-d", binary)), ["libc.so.6"]
            )
        self.assertIn("[libarchquery.so.1]", output("readelf", "-d", LIBRARY))

    def stripped_size(self, binary):
        output("strip", "-o", self.machine.root / "stripped", binary)
        return (self.machine.root / "stripped").stat().st_size

    def test_the_stripped_library_is_under_768_kib(self):
        self.assertLess(self.stripped_size(LIBRARY), 768 << 10)

    def test_a_program_that_only_calls_arch_of_is_under_200_kib(self):
        source = write(
            self.machine.root / "small.c",
            "#include <archquery/archquery.h>\nint main(int n, char **v) { return arch_of((struct _cl_device_id *)v[n]); }",
        )
        self.expect(
            self.machine.execute(
                "cc", f"-I{ROOT}/include", source, BUILD / "libarchquery.a", "-ldl"
            )
        )
        self.assertNotIn("aqi_read_binary", output("nm", self.machine.root / "a.out"))
        self.assertLess(self.stripped_size(self.machine.root / "a.out"), 200 << 10)

    def test_the_header_is_plain(self):
        def compiles(compiler, text):
            flags = "-fsyntax-only -Wall -Wextra -Wpedantic -Werror"
            source = write(self.machine.root / "use", text)
            return (
                self.machine.execute(
                    *compiler.split(), *flags.split(), f"-I{ROOT}/include", source
                ).returncode
                == 0
            )

        ours = "#include <archquery/archquery.h>\n"
        use = "aq_arch f(const aq_device *d) { return arch_of(d); }\n"
        for compiler in ("g++", "clang++"):
            self.assertTrue(
                compiles(f"{compiler} -xc++ -Wold-style-cast", f'extern "C" {{\n{ours}}}\n{use}')
            )
        self.assertTrue(
            compiles(
                "cc -xc", f"{ours}#if AQ_VERSION < AQ_MAKE_VERSION(0, 2, 0)\n#error\n#endif\n{use}"
            )
        )
        self.assertFalse(compiles("cc -xc", f"{ours}aq_device on_the_stack;"))

    def test_released_numbers_never_change(self):
        rows = table("released-ids.tsv")
        checks = "".join(
            f'_Static_assert({row["constant"]} == {row["value"]}, "");\n' for row in rows
        )
        source = write(self.machine.root / "ids.c", f"#include <archquery/archquery.h>\n{checks}")
        self.expect(self.machine.execute("cc", "-fsyntax-only", f"-I{ROOT}/include", source))

    def test_the_header_goes_with_the_vendors_in_any_order_and_refuses_other_types(self):
        need_file("/usr/include/level_zero/ze_api.h", "the Level Zero headers")
        ours, theirs = (
            "#include <archquery/archquery.h>\n",
            "#include <CL/cl.h>\n#include <level_zero/ze_api.h>\n",
        )
        for compiler in (
            "gcc -xc -std=c11",
            "clang -xc -std=c11",
            "g++ -xc++ -std=c++11",
            "clang++ -xc++ -std=c++20",
        ):
            for includes, kind, status in (
                (ours + theirs, "cl_device_id", 0),
                (theirs + ours, "ze_device_handle_t", 0),
                (ours + theirs, "cl_context", 1),
            ):
                source = write(
                    self.machine.root / "use",
                    f"{includes}aq_arch f({kind} d) {{ return arch_of(d); }}\n",
                )
                flags = (
                    "-fsyntax-only -Wall -Wextra -Wpedantic -Werror -DCL_TARGET_OPENCL_VERSION=300"
                )
                self.expect(
                    self.machine.execute(
                        *compiler.split(), *flags.split(), f"-I{ROOT}/include", source
                    ),
                    status,
                )
