"""archquery_check_target, on programs that link the compilers' samples."""

import shutil

from ..binaries import SAMPLES
from ..case import EXAMPLES, H100
from ..workspace import ROOT, write
from .consumer import ConsumerCase


class CheckTarget(ConsumerCase):
    def project(self, call, *options, objects=("nv-two.o",), **more):
        write(self.machine.root / "project/main.c", "int mine;\n")
        files = " ".join(f'"{SAMPLES / name}"' for name in objects)
        body = f"add_library(app SHARED main.c {files})\narchquery_check_target({call})"
        return self.configure(body, *options, languages="C", **more)

    def build(self, status, text):
        result = self.machine.execute("cmake", "--build", "build")
        self.assertEqual(result.returncode != 0, status != 0, result.stdout + result.stderr)
        self.assertRegex(result.stdout, text)

    def test_a_missing_architecture_fails_every_build_until_it_is_mended(self):
        for generator in ("Ninja", "Unix Makefiles"):
            self.machine = self.new_machine()
            self.expect(self.project("app", "-G", generator, "-DARCHQUERY_ARCHS=sm_75;sm_90"))
            for _ in range(2):
                self.build(1, "libapp.so: none for nvidia_gpu_sm_75: .*rebuild with -arch=sm_75")
            self.expect(self.project("app", "-DARCHQUERY_ARCHS=sm_90;sm_120"))
            self.build(0, "jit for nvidia_gpu_sm_120")
            self.expect(self.project("app", "-DARCHQUERY_ARCHS=sm_70"))
            self.build(1, "none for nvidia_gpu_sm_70")

    def test_one_forgotten_unit_fails(self):
        self.expect(self.project("app ARCHS sm_86 sm_90", objects=("nv-two.o", "nv-sass-only.o")))
        self.build(1, "partial for nvidia_gpu_sm_90")

    def test_a_target_without_gpu_code_fails(self):
        self.expect(self.project("app ARCHS sm_90", objects=()))
        self.build(1, "no GPU code")

    def test_this_machine_by_default_also_as_a_subproject(self):
        self.machine.cuda(H100)
        self.expect(self.project("app", find=f'add_subdirectory("{ROOT}" archquery)'))
        self.build(0, "native for nvidia_gpu_sm_90")

    def test_a_changed_record_checks_again(self):
        record = self.machine.root / "fleet/a.record"
        record.parent.mkdir()
        shutil.copy(EXAMPLES / "fleet/h100-01.record", record)
        self.expect(
            self.project(
                'app WHERE "arch >= sm_80 && !integrated"', f"-DARCHQUERY_FROM={record.parent}"
            )
        )
        self.build(0, r" nvidia_gpu_sm_90\n.*libapp.so  native\n\nnvidia_gpu_sm_90 is on a\n")
        write(record, record.read_text().replace("version 13.0", "version 12.4"))
        self.build(1, "driver is too old")

    def test_its_own_architectures_are_not_the_origin_in_the_summary(self):
        call = "app ARCHS sm_80)\narchquery_detect(archs)\narchquery_check_target(app ARCHS sm_90"
        result = self.expect(self.project(call, "-DARCHQUERY_ARCHS=H100"))
        self.assertIn("summary, from ARCHQUERY_ARCHS (H100):", result.stdout)

    def test_with_no_gpu_it_says_that_nothing_is_checked(self):
        self.expect(self.project("app"), 0, error="Warning.*no GPU to check it against")
        self.expect(self.project("app REQUIRED"), 1, error="no GPU to check it against")

    def test_mistakes_stop_the_configure_step(self):
        for call, cause in (
            ("other", "no such target"),
            ("app sm_90", "unknown argument"),
            ("app ARCHS sm_91", "no architecture is named"),
            ("app WHERE sm_9x", "unknown word"),
        ):
            self.expect(self.project(call), 1, error=cause)
