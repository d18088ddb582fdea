"""The recipe for Kokkos, on a stand-in that treats its options as Kokkos does."""

from ..workspace import write
from .consumer import ConsumerCase, recipe, values

# Kokkos declares its options so, which copies a parent's variable into the cache.
KOKKOS = """cmake_minimum_required(VERSION 3.16)
include(CMakeDependentOption)
foreach(name ZEN3 ARMV81 VOLTA70 AMPERE80 HOPPER90 AMD_GFX90A)
  cmake_dependent_option(Kokkos_ARCH_${name} "Optimize for it" OFF TRUE OFF)
  if(Kokkos_ARCH_${name})
    list(APPEND enabled ${name})
  endif()
endforeach()
if(NOT enabled)
  set(Kokkos_ARCH_VOLTA70 ON CACHE BOOL "As if Kokkos had detected it" FORCE)
endif()
message(STATUS "value enabled=${enabled}")
if(DEFINED ENV{FAIL})
  message(FATAL_ERROR stop)
endif()
"""


class Kokkos(ConsumerCase):
    def run_recipe(self, *options, body=None, **more):
        write(self.machine.root / "project/kokkos/CMakeLists.txt", KOKKOS)
        return self.configure(body or recipe("Kokkos"), *options, **more)

    def enabled(self, *options, **more):
        return values(self.expect(self.run_recipe(*options, **more)))["enabled"]

    def test_another_gpu_leaves_no_stale_option(self):
        self.expect(self.run_recipe("-DARCHQUERY_ARCHS=sm_70", env={"FAIL": "1"}), 1)
        for name, option in (("sm_90", "HOPPER90"), ("gfx90a", "AMD_GFX90A")) * 2:
            self.assertEqual(self.enabled(f"-DARCHQUERY_ARCHS={name}"), option)

    def test_the_users_gpu_wins_and_their_cpu_stays(self):
        cpus = ("-DKokkos_ARCH_ZEN3=ON", "-DKokkos_ARCH_ARMV81=ON")
        self.assertEqual(self.enabled(*cpus, "-DARCHQUERY_ARCHS=sm_90"), "ZEN3;ARMV81;HOPPER90")
        for options in (["-DKokkos_ARCH_AMPERE80=ON"], []):
            self.assertEqual(self.enabled(*options), "ZEN3;ARMV81;AMPERE80")
        self.assertEqual(self.enabled("-UKokkos_ARCH_*"), "HOPPER90")
        self.assertEqual(self.enabled("-DKokkos_ARCH_HOPPER90=ON"), "HOPPER90")
        self.assertEqual(self.enabled("-DARCHQUERY_ARCHS=sm_80"), "HOPPER90")

    def test_what_kokkos_detected_is_not_the_users(self):
        self.expect(self.run_recipe(), 1, error="no value for Kokkos_ARCH")
        self.assertEqual(
            self.enabled(body=recipe("Kokkos").replace("REQUIRED)\nadd", ")\nadd")), ""
        )
        self.assertEqual(self.enabled("-DARCHQUERY_ARCHS=sm_90"), "HOPPER90")

    def test_the_backend_picks_the_vendor(self):
        self.expect(self.run_recipe("-DARCHQUERY_ARCHS=sm_90;gfx90a"), 1, error="pick one")
        self.assertEqual(self.enabled("-DKokkos_ENABLE_HIP=ON"), "AMD_GFX90A")
        self.assertEqual(self.enabled("-UKokkos_ENABLE_HIP", "-DKokkos_ENABLE_CUDA=ON"), "HOPPER90")

    def test_an_option_that_this_kokkos_lacks_is_reported(self):
        self.assertEqual(self.run_recipe("-DARCHQUERY_ARCHS=sm_90").stderr, "")
        result = self.run_recipe("-DARCHQUERY_ARCHS=sm_89")
        self.expect(result, 0, error="has no option Kokkos_ARCH_ADA89")
