"""archquery_add_test, through real CTest."""

import shutil
from xml.etree import ElementTree

from ..case import A100, BMG, H100, PVC, steps
from ..workspace import write
from .consumer import ConsumerCase

TABLE = """
archquery_add_test(NAME unmet COMMAND true REQUIRES sm_90)
archquery_add_test(NAME unrevealed COMMAND true REQUIRES xe2)
archquery_add_test(NAME passes COMMAND true REQUIRES pvc)
archquery_add_test(NAME fails COMMAND false REQUIRES pvc XFAIL bmg REASON "not this one")
archquery_add_test(NAME xfail COMMAND false REQUIRES pvc XFAIL pvc REASON "bug \\"7\\"; costs $5")
archquery_add_test(NAME xfail_signal COMMAND sh -c "kill -ABRT $$" REQUIRES pvc XFAIL pvc REASON aborts)
archquery_add_test(NAME xpass COMMAND true REQUIRES pvc XFAIL "driver < 40000" REASON fixed)
archquery_add_test(NAME cannot_start COMMAND ./absent REQUIRES pvc XFAIL pvc REASON any)
archquery_add_test(NAME not_found COMMAND sh -c absent REQUIRES pvc XFAIL pvc REASON any)
archquery_add_test(NAME crashed_driver COMMAND true REQUIRES "opencl && !level_zero && amd_gpu")
archquery_add_test(NAME denied COMMAND true REQUIRES "level_zero && dg1")
"""


class Verdicts(ConsumerCase):
    def results(self, *options, **more):
        run = self.machine.execute(
            "ctest", "--test-dir", "build", "--output-junit", "junit.xml", *options, **more
        )
        cases = ElementTree.parse(self.machine.root / "build/junit.xml").iter("testcase")
        return run.returncode, {
            case.get("name"): (case.get("status"), case.findtext("system-out")) for case in cases
        }

    def test_every_row_of_the_table(self):
        self.expect(self.configure(TABLE))  # before there is any GPU: verdicts wait for the run
        self.machine.level_zero(PVC, {"id": 0, "pci": "0000:09:00.0"})
        self.machine.opencl({"vendor": 0x1002}, file="libamdocl64.so", fault="crash", at="init")
        self.machine.gpu("0000:0a:00.0", "8086:4905", node="denied")
        status, results = self.results()
        self.assertNotEqual(status, 0)
        for name, (outcome, text) in {
            "unmet": ("notrun", "SKIP: no usable GPU"),
            "unrevealed": ("notrun", "SKIP: cannot tell.*not reported"),
            "passes": ("run", ""),
            "fails": ("fail", ""),
            "xfail": ("notrun", r'XFAIL: bug "7"; costs \$5'),
            "xfail_signal": ("notrun", "XFAIL: aborts.*signal 6"),
            "xpass": ("fail", "XPASS"),
            "cannot_start": ("fail", "ERROR: cannot start"),
            "not_found": ("fail", "ERROR: sh exited with 127"),
            "crashed_driver": ("fail", "ERROR: opencl.*crashed"),
            "denied": ("fail", "ERROR: .*no permission"),
        }.items():
            self.assertEqual(results[name][0], outcome, results[name])
            self.assertRegex(results[name][1], text or ".*")

    def test_a_runner_that_lost_its_gpu_fails_when_strict(self):
        self.expect(self.configure("archquery_add_test(NAME t COMMAND true REQUIRES gpu)"))
        self.assertEqual(self.results()[0], 0)
        self.assertEqual(self.results(env={"ARCHQUERY_STRICT": "1"})[1]["t"][0], "fail")

    def test_one_run_asks_the_drivers_once_and_the_next_asks_again(self):
        tests = "archquery_add_test(NAME t${n} COMMAND true REQUIRES sm_90)"
        write(self.machine.root / "project/more/CMakeLists.txt", f"set(n 0)\n{tests}")
        self.expect(
            self.configure(f"add_subdirectory(more)\nforeach(n RANGE 1 19)\n{tests}\nendforeach()")
        )
        cuda = self.machine.cuda(H100, log=1)

        def starts_after(*options, outcomes):
            results = self.results(*options)[1]
            self.assertEqual([outcome for outcome, _ in results.values()], outcomes)
            return [step for step, _ in steps(cuda)].count("init")

        self.expect(self.machine.execute("ctest", "--test-dir", "build", "-N"))
        self.assertEqual(steps(cuda), [])
        self.assertEqual(starts_after("-j8", outcomes=["run"] * 20), 1)
        self.assertEqual(starts_after("-R", "^t7$", outcomes=["run"]), 2)
        self.machine.cuda(A100, log=1)
        self.assertEqual(starts_after(outcomes=["notrun"] * 20), 3)
        self.assertEqual(len(list(self.machine.root.glob("build/**/archquery-*.record"))), 1)

    def test_a_test_with_a_mask_of_its_own_is_judged_under_it(self):
        tests = [f"archquery_add_test(NAME {name} COMMAND true REQUIRES sm_90)" for name in "abc"]
        mask = "set_tests_properties(b PROPERTIES ENVIRONMENT CUDA_VISIBLE_DEVICES=1)"
        self.expect(self.configure("\n".join([*tests, mask])))
        self.machine.cuda(H100, A100)
        outcomes = {name: outcome for name, (outcome, _) in self.results()[1].items()}
        self.assertEqual(outcomes, {"a": "run", "b": "notrun", "c": "run"})

    def test_a_test_can_leave_the_shared_scan(self):
        tests = [f"archquery_add_test(NAME {name} COMMAND true REQUIRES sm_90)" for name in "abc"]
        alone = "set_tests_properties(b c PROPERTIES ENVIRONMENT ARCHQUERY_SUITE=off)"
        self.expect(self.configure("\n".join([*tests, alone])))
        cuda = self.machine.cuda(H100, log=1)
        self.assertEqual(self.results()[0], 0)
        self.assertEqual([step for step, _ in steps(cuda)].count("init"), 3)
        self.assertEqual(self.results(env={"ARCHQUERY_SUITE": "OFF"})[0], 0)
        self.assertEqual([step for step, _ in steps(cuda)].count("init"), 6)

    def test_after_a_gpu_has_died_no_test_passes_or_skips_by_the_record(self):
        script = f"{self.machine.cuda(H100)}.conf"
        self.expect(
            self.configure(f"""
archquery_add_test(NAME kills COMMAND sed -i "1s/$/ fault=crash at=init/" {script} REQUIRES sm_90)
add_test(NAME plain COMMAND archquery check sm_90)
archquery_add_test(NAME skips COMMAND sh -c "exit 77" REQUIRES sm_90)""")
        )
        outcomes = {name: outcome for name, (outcome, _) in self.results()[1].items()}
        self.assertEqual(outcomes, {"kills": "run", "plain": "fail", "skips": "fail"})

    def test_a_build_folder_with_brackets_and_without_cmakefiles(self):
        self.machine.cuda(H100)
        self.expect(self.configure("archquery_add_test(NAME t COMMAND true REQUIRES sm_90)"))
        self.expect(self.machine.execute("cmake", "-S", "project", "-B", "b [1]"))
        shutil.rmtree(self.machine.root / "b [1]/CMakeFiles")
        for _ in range(2):
            self.expect(self.machine.execute("ctest", "--test-dir", "b [1]"))
        self.assertEqual(len(list((self.machine.root / "b [1]").glob("*/*.record"))), 1)

    def test_mistakes_fail_at_configure_time(self):
        for arguments, message in {
            "COMMAND true REQUIRES pcv": "did you mean 'pvc'",
            "COMMAND true XFAIL ip_zer REASON r": "did you mean 'ip_zero'",
            "COMMAND true XFAIL pvc": "XFAIL needs a REASON",
            "COMMAND true REQUIRES pvc && fp64": "quote expressions",
            'COMMAND true REQUIRES ""': "REQUIRES has no value",
            "COMMAND true SELECT foo:gpu": "expected a backend",
            "REQUIRES pvc": "COMMAND are required",
        }.items():
            self.expect(self.configure(f"archquery_add_test(NAME t {arguments})"), 1, error=message)

    def test_arguments_arrive_unchanged(self):
        self.expect(
            self.configure(
                r'archquery_add_test(NAME t COMMAND printf "[%s]" "" "a;b" [[${x} \ "]] $<1:on>)'
            )
        )
        self.assertEqual(self.results()[1]["t"][1].strip(), r'[][a;b][${x} \ "][on]')

    def test_concurrent_tests_get_different_gpus(self):
        script = 'archquery arch > "$1.arch"; until [ -s "$2.arch" ]; do sleep 0.05; done'
        write(self.machine.root / "build/meet.sh", script)
        self.expect(
            self.configure(
                "archquery_add_test(NAME a COMMAND sh meet.sh a b)\narchquery_add_test(NAME b COMMAND sh meet.sh b a REQUIRES gpu)"
            )
        )
        for build in (
            lambda: self.machine.cuda(H100, A100),
            lambda: (self.machine.cuda(), self.machine.level_zero(PVC, BMG)),
        ):
            build()
            self.expect(self.machine.run("list", "--format", "ctest", "-o", "gpus.json"))
            self.assertEqual(
                self.results(
                    "-j2",
                    "--timeout",
                    "30",
                    "--resource-spec-file",
                    self.machine.root / "gpus.json",
                )[0],
                0,
            )
            seen = [self.machine.root / f"build/{name}.arch" for name in "ab"]
            self.assertCountEqual(
                [line for file in seen for line in file.read_text().split()],
                self.machine.run("arch").stdout.split(),
            )
            for file in seen:
                file.unlink()

    def test_on_a_mixed_machine_each_test_gets_its_kind_of_gpu_and_has_it_alone(self):
        script = 'a=$(archquery arch); [ "$a" = "nvidia_gpu_$1" ] && mkdir "$a" && sleep 0.1 && rmdir "$a"'
        write(self.machine.root / "build/hold.sh", script)
        kinds = ["sm_80", "sm_80", "sm_80", "sm_90", "sm_80", "sm_90", "sm_90", "sm_90"]
        tests = [
            f"archquery_add_test(NAME t{number} COMMAND sh hold.sh {kind} REQUIRES {kind})"
            for number, kind in enumerate(kinds)
        ]
        self.expect(self.configure("\n".join(tests)))
        self.machine.cuda(H100, A100)
        self.expect(self.machine.run("list", "--format", "ctest", "-o", "gpus.json"))
        status, results = self.results(
            "-j2", "--resource-spec-file", self.machine.root / "gpus.json"
        )
        self.assertEqual(
            (status, {outcome for outcome, _ in results.values()}), (0, {"run"}), results
        )
        self.assertTrue(any("borrows" in text for _, text in results.values()))
