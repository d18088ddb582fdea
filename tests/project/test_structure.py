"""Promises about the binary interface and the shape of the code."""

import re
import subprocess

from ..case import Case, table
from ..workspace import ARCHQUERY, BUILD, ROOT, write

MAY_INCLUDE = {
    "catalog": set(),
    "identify": {"catalog"},
    "os": set(),
    "sources": {"os", "facts/facts.h"},
    "handle": {"sources", "identify", "os"},
    "inventory": {"sources", "identify", "os"},
    "cli": {"catalog", "identify", "os", "sources", "handle", "inventory"},
}
LIBRARY = BUILD / "libarchquery.so"


def output(*command):
    return subprocess.check_output(command, text=True)


def symbols(*options):
    return {
        line.split()[-1].split("@")[0]
        for line in output("nm", "-D", *options, LIBRARY).splitlines()
    }


class Structure(Case):
    def test_includes_run_one_way(self):
        files = [*ROOT.glob("src/**/*.[ch]")]
        self.assertGreater(len(files), 50)
        for path in files:
            folder = path.relative_to(ROOT / "src").parts[0]
            for included in re.findall(r'#include "(.*)"', path.read_text()):
                self.assertTrue(
                    {included, included.split("/")[0]} & {folder, *MAY_INCLUDE[folder]},
                    f"{path} includes {included}",
                )

    def test_exactly_the_public_names_are_exported(self):
        header = (ROOT / "include/archquery/archquery.h").read_text()
        declared = set(re.findall(r"^AQ_API [^(]*?(aq_\w+)\(", header, re.M)) | {"aq_cache_"}
        self.assertEqual(symbols("--defined-only"), declared)

    def test_the_library_is_a_good_guest(self):
        """Unlike open-mpi/hwloc#687, it cannot change the environment."""
        rude = "printf fprintf puts fputs fwrite write exit _exit abort fork setenv putenv dlclose signal sigaction pthread_mutex_lock"
        self.assertEqual(symbols("--undefined-only") & set(rude.split()), set())

    def test_only_libc_is_linked(self):
        for binary in (LIBRARY, ARCHQUERY):
            self.assertEqual(
                re.findall(r"NEEDED.*\[(.*)\]", output("readelf", "-d", binary)), ["libc.so.6"]
            )
        self.assertIn("[libarchquery.so.0]", output("readelf", "-d", LIBRARY))

    def test_the_stripped_library_is_under_256_kib(self):
        output("strip", "-o", self.machine.root / "stripped", LIBRARY)
        self.assertLess((self.machine.root / "stripped").stat().st_size, 256 << 10)

    def test_released_numbers_never_change(self):
        rows = table("released-ids.tsv")
        rows += [
            {"constant": "AQ_CACHE_BITS_", "value": 12},
            {"constant": "sizeof(struct aq_slot_)", "value": 16},
        ]
        checks = "".join(
            f'_Static_assert({row["constant"]} == {row["value"]}, "");\n' for row in rows
        )
        source = write(self.machine.root / "ids.c", f"#include <archquery/archquery.h>\n{checks}")
        self.expect(self.machine.execute("cc", "-fsyntax-only", f"-I{ROOT}/include", source))

    def test_the_header_goes_with_the_vendors_in_any_order_and_refuses_other_types(self):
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
