"""sycl.hpp under DPC++ 2024.2, which has the architecture extension but no list of its names."""

from ..case import Case
from ..needs import need_file
from ..workspace import BUILD, ROOT, TOOLS


class OldDpcpp(Case):
    def test_a_program_compiles_and_names_the_gpu_through_both_backends(self):
        prefix = need_file(TOOLS / "dpcpp-2024.2", "DPC++ 2024.2").resolve()
        command = [
            prefix / "bin/icpx",
            *[
                "-fsycl",
                "-Wall",
                "-Wextra",
                "-Werror",
                f"-I{ROOT}/include",
                "-idirafter/usr/include",
            ],
            f"-Wl,--allow-shlib-undefined,--enable-new-dtags,-rpath,{prefix}/lib",
            ROOT / "tests/slow/ask_old_sycl.cpp",
            BUILD / "libarchquery.a",
        ]
        self.expect(self.machine.execute(*command, env={"HOME": str(self.machine.root)}))
        self.machine.intel("current", "20.1.0")
        lines = self.expect(self.machine.execute("./a.out")).stdout.splitlines()
        self.assertEqual(lines, ["intel_gpu_bmg_g21 1 1 1 1"] * 2)
