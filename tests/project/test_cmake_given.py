"""Which cache entries are the user's own, and so win over detection."""

from ..case import A100, H100, steps
from ..workspace import write
from .consumer import ConsumerCase, showing, values

CUDA = "CMAKE_CUDA_ARCHITECTURES"
# What enable_language(CUDA) does to the cache. tests/slow/test_recipe_builds.py has the real one.
ENABLE_CUDA = f"""set(CMAKE_CUDA_COMPILER nvcc CACHE FILEPATH "")
if(DEFINED ENV{{CUDAARCHS}})
  set({CUDA} "$ENV{{CUDAARCHS}}" CACHE STRING "CUDA architectures")
elseif("${{{CUDA}}}" STREQUAL "")
  set({CUDA} 52 CACHE STRING "CUDA architectures")
endif()
"""
DETECT = f"archquery_detect({CUDA} FOR cmake-cuda)\n"


class Given(ConsumerCase):
    def value(self, body, *options, **more):
        result = self.configure(body + showing(CUDA), *options, **more)
        return values(self.expect(result)).get(CUDA)

    def test_it_wins_until_it_is_taken_back(self):
        declare = f'set({CUDA} "" CACHE STRING "Targets")\n'
        for early, body in (
            ("", DETECT),
            (declare, DETECT),
            ("", declare + DETECT),
            ("", DETECT + declare),
            (ENABLE_CUDA, DETECT),
        ):
            with self.subTest(early=early, body=body):
                self.machine = self.new_machine()
                driver = self.machine.cuda(H100, log=1)
                self.assertEqual(self.value(body, f"-D{CUDA}=80;86", early=early), "80;86")
                self.assertEqual(self.value(body, early=early), "80;86")
                self.assertEqual(steps(driver), [])
                self.value(body, f"-U{CUDA}", early=early)
                self.assertEqual(self.value(body, early=early), "90")
                self.assertEqual(self.value(body, f"-D{CUDA}:STRING=52", early=early), "52")
                self.assertEqual(self.value(body, "-DARCHQUERY_ARCHS=sm_75", early=early), "52")

    def test_nothing_is_called_unused(self):
        options = (f"-D{CUDA}=80", "-Da=OFF", "-DARCHQUERY_FROM=fleet")
        body = f"{DETECT}archquery_feature(a fp64)"
        self.assertEqual(self.expect(self.configure(body, *options)).stderr, "")

    def test_a_default_never_wins(self):
        for early, body in (
            (ENABLE_CUDA, DETECT),
            ("", ENABLE_CUDA + DETECT),
            ("", f'set({CUDA} 75 CACHE STRING "")\n{DETECT}'),
            ("", f'{DETECT}set({CUDA} ${{{CUDA}}} CACHE STRING "" FORCE)'),
        ):
            with self.subTest(early=early, body=body):
                self.machine = self.new_machine()
                for card, number in ((H100, "90"), (A100, "80")):
                    self.machine.cuda(card)
                    self.assertEqual(self.value(body, early=early), number)

    def test_nor_does_an_answer_that_a_failed_step_cached(self):
        body = f'{DETECT}set({CUDA} ${{{CUDA}}} CACHE STRING "" FORCE)\nmessage(FATAL_ERROR stop)'
        for name in ("sm_75", "sm_80"):
            self.expect(self.configure(body, f"-DARCHQUERY_ARCHS={name}"), 1)
        self.assertEqual(self.value(DETECT, "-DARCHQUERY_ARCHS=sm_90"), "90")

    def test_it_wins_after_detection_has_failed(self):
        body = DETECT.replace(")", " REQUIRED)")
        for early in ("", ENABLE_CUDA, f'set({CUDA} "" CACHE STRING "Targets")'):
            self.machine = self.new_machine()
            self.expect(self.configure(body, early=early), 1, error="no value")
            self.assertEqual(self.value(body, f"-D{CUDA}=80", early=early), "80")

    def test_without_a_gpu_every_step_leaves_the_compiler_its_default(self):
        body = f"{DETECT}set(seen ${{{CUDA}}})\n{ENABLE_CUDA}" + showing("seen")
        self.expect(self.configure(body))
        self.assertEqual(values(self.configure(body)), {"seen": "52"})
        self.assertEqual(self.value(body, "-DARCHQUERY_ARCHS=sm_90"), "90")

    def test_a_default_that_the_user_edits_is_theirs(self):
        self.assertEqual(self.value(DETECT, "-DARCHQUERY_ARCHS=sm_90", early=ENABLE_CUDA), "90")
        cache = self.machine.root / "build/CMakeCache.txt"
        write(cache, cache.read_text().replace(f"\n{CUDA}:STRING=52", f"\n{CUDA}:STRING=86"))
        for _ in range(2):
            self.assertEqual(self.value(DETECT, early=ENABLE_CUDA), "86")

    def test_cudaarchs_is_the_users_and_lasts_as_in_cmake(self):
        for early, body in (
            (ENABLE_CUDA, DETECT),
            ("", ENABLE_CUDA + DETECT),
            ("", DETECT + ENABLE_CUDA),
        ):
            with self.subTest(early=early, body=body):
                self.machine = self.new_machine()
                self.machine.cuda(H100)
                env = {"CUDAARCHS": "75;80"}
                self.assertEqual(self.value(body, early=early, env=env), "75;80")
                self.assertEqual(self.value(body, early=early), "75;80")
                self.assertEqual(self.value(body, f"-D{CUDA}=86", early=early, env=env), "86")

    def test_a_feature_too_unless_it_is_its_own_mode(self):
        body = "archquery_feature(a fp64)" + showing("a")
        for given, archs, value in (
            ("OFF", "sm_90", "OFF"),
            ("yes", "dg2", "ON"),
            ("AUTO", "dg2", "OFF"),
        ):
            result = self.configure(body, f"-Da={given}", f"-DARCHQUERY_ARCHS={archs}")
            self.assertEqual(values(result), {"a": value})
        self.expect(self.configure(body, "-Da=maybe"), 1, error="a is AUTO, ON or OFF")
        result = self.configure("archquery_feature(a fp64 MODE ${a})", "-Da=ON")
        self.expect(result, 1, error="a was asked for")
