"""Installed and packaged, with the source and build folders gone."""

import shutil

from ..case import Case
from ..workspace import write
from .consumer import copy_sources

PROGRAM = '#include <archquery/archquery.h>\n#include <stdio.h>\nint main(void) { puts(aq_arch_name(aq_arch_parse("pvc"))); return arch_of((aq_device *)0); }\n'
PROJECT = """cmake_minimum_required(VERSION 3.19)
project(consumer C CXX)
find_package(archquery 0.1 REQUIRED)
archquery_detect(archs REQUIRED)
foreach(kind archquery static shared)
  foreach(language c cpp)
    add_executable(${kind}_${language} main.${language})
    target_link_libraries(${kind}_${language} PRIVATE archquery::${kind})
  endforeach()
endforeach()
"""


class Packages(Case):
    def shell(self, script, out=None, **options):
        return self.expect(self.machine.execute("sh", "-ec", script, **options), 0, out).stdout

    def check_prefix(self, prefix):
        self.machine.env |= {"PREFIX": str(prefix), "PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"}
        self.shell("$PREFIX/bin/archquery arch pvc", "intel_gpu_pvc")
        self.shell(
            "rm -rf out; cmake -S consumer -B out -G Ninja -DCMAKE_PREFIX_PATH=$PREFIX -DARCHQUERY_ARCHS=pvc; cmake --build out"
        )
        for compiler, language in (("cc", "c"), ("c++", "cpp")):
            build = f"{compiler} consumer/main.{language} $(pkg-config --cflags archquery)"
            self.shell(
                f"{build} $(pkg-config --libs archquery) -Wl,-rpath,$PREFIX/lib -o out/pc_shared_{language}"
            )
            self.shell(
                f"{build} -Wl,-Bstatic $(pkg-config --static --libs archquery) -Wl,-Bdynamic -o out/pc_static_{language}"
            )
            for kind in ("archquery", "static", "shared", "pc_static", "pc_shared"):
                self.shell(f"out/{kind}_{language}", "intel_gpu_pvc")
                self.assertEqual(
                    "libarchquery.so.1" in self.shell(f"readelf -d out/{kind}_{language}"),
                    "shared" in kind,
                )
        for file in (
            "man/man1/archquery.1*",
            "bash-completion/completions/archquery",
            "zsh/vendor-completions/_archquery",
            "fish/vendor_completions.d/archquery.fish",
            "doc/archquery/LICENSE",
        ):
            self.assertTrue([*prefix.glob(f"share/{file}")], file)

    def test_from_a_git_url_the_tarball_and_the_debian_package(self):
        root = self.machine.root
        for name, text in (("CMakeLists.txt", PROJECT), ("main.c", PROGRAM), ("main.cpp", PROGRAM)):
            write(root / "consumer" / name, text)
        copy_sources(root / "origin")
        self.shell(
            "cd origin; git init -q; git add .; git -c user.name=test -c user.email=test@localhost commit -qm all"
        )
        self.shell(
            f"git clone -q file://{root}/origin source; cmake -S source -B build -G Ninja; cmake --build build"
        )
        self.shell(
            "cmake --install build --prefix $PWD/first; mv first moved; cd build; cpack -B ../packages"
        )
        for folder in ("origin", "source", "build"):
            shutil.rmtree(root / folder)
        self.assertRegex(self.shell("dpkg-deb -f packages/*.deb Depends"), r"^libc6 [^,]*$")
        self.shell(
            "dpkg-deb -x packages/*.deb deb; mkdir tar; tar xf packages/*.tar.gz -C tar --strip-components 1"
        )
        for prefix in ("moved", "deb/usr", "tar"):
            with self.subTest(prefix):
                self.check_prefix(root / prefix)
