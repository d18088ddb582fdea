"""ARCHQUERY_SUITE: the tests of one run share one scan."""

import signal
import socket
from pathlib import Path

from ..case import A100, BMG, GIB, H100, Case, steps
from ..workspace import write


def starts(library):
    return len({process for _, process in steps(library)})


class SuiteCase(Case):
    def setUp(self):
        super().setUp()
        self.folder = self.machine.root / "one suite"
        self.folder.mkdir()
        self.machine.env["ARCHQUERY_SUITE"] = str(self.folder)

    def run_test(self, requirement, *options, **more):
        return self.machine.run("run", "--requires", requirement, *options, "true", **more)


class OneScan(SuiteCase):
    def test_each_driver_is_asked_once(self):
        card = {**H100, "total": 80 * GIB}
        self.machine.gpu(H100["pci"], "10de:2330")
        cuda, nvml = self.machine.cuda(card, log=1), self.machine.nvml(card, log=1)
        opencl = self.machine.opencl({**card, "vendor": 0x10DE}, file="libnvidia-opencl.so", log=1)
        for _ in range(2):
            self.expect(self.machine.run("check", "sm_90"))
            self.expect(self.run_test("sm_90"))
            self.expect(self.run_test("sm_80"), 77)
            self.expect(self.run_test("memory >= 80GB"))
            self.expect(self.run_test("memory >= 90GB"), 77)
            self.expect(self.run_test("opencl"))
        self.assertEqual([starts(cuda), starts(nvml), starts(opencl)], [1, 1, 1])

    def test_tests_that_start_together_wait_for_one_scan(self):
        cuda = self.machine.cuda(H100, log=1, fault="slow", at="init", ms=300)
        script = "seq 8 | xargs -P8 -I. archquery run --requires sm_90 echo ran"
        self.expect(self.machine.execute("sh", "-c", script), 0, "\n".join(["ran"] * 8))
        self.assertEqual(starts(cuda), 1)

    def test_a_hung_driver_holds_up_only_the_tests_that_need_it(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        hung = self.machine.opencl(file="libthird.so", log=1, fault="hang", at="init")
        script = f"""archquery check opencl & until [ -s {hung}.log ]; do sleep 0.01; done
            archquery check cuda; status=$?; kill $!; exit $status"""
        self.expect(self.machine.execute("sh", "-c", script, timeout=30))

    def test_a_slow_driver_is_asked_again_by_a_test_that_needs_it_but_no_other_is(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        cuda = self.machine.cuda(H100, log=1)
        card, name = {**H100, "vendor": 0x10DE}, "libnvidia-opencl.so"
        self.machine.opencl(card, file=name, fault="hang", at="init")
        self.expect(self.machine.run("check", "cuda", timeout=30))
        self.machine.fake("opencl", name, [card], {})
        self.expect(self.machine.run("check", "opencl"))
        self.assertEqual(starts(cuda), 1)

    def test_a_hang_is_waited_for_once_and_stays_a_fault(self):
        cuda = self.machine.cuda(H100, log=1, fault="hang", at="init")
        for _ in range(3):
            self.expect(self.run_test("sm_90", "--timeout", "1"), 99, "", "ERROR: cuda")
        self.assertEqual(starts(cuda), 1)

    def test_another_environment_or_boot_asks_for_itself(self):
        self.machine.cuda(H100)
        self.expect(self.run_test("sm_90"))
        self.machine.cuda(A100)
        self.expect(self.run_test("sm_90", env={"CTEST_ANY": "1", "PWD": "/", "SHLVL": "9"}))
        for env in ({"CUDA_VISIBLE_DEVICES": "0"}, {"ANY_DRIVER_SETTING": "1"}):
            self.expect(self.run_test("sm_90", env=env), 77)
        self.expect(self.run_test("sm_90", "--sources", "cuda"), 77)
        self.machine.system_file("/proc/sys/kernel/random/boot_id", "another\n")
        self.expect(self.run_test("sm_90"), 77)

    def test_the_working_folder_counts_only_where_the_loader_looks_there(self):
        self.machine.cuda(H100)
        in_home = "cd home; archquery check sm_90"
        path = self.machine.env["LD_LIBRARY_PATH"]
        for value, status in ((path, 0), (f"{path}:", 1), (f"lib:{path}", 1)):
            self.machine.env["LD_LIBRARY_PATH"] = value
            self.machine.cuda(H100)
            self.expect(self.machine.run("check", "sm_90"))
            self.machine.cuda(A100)
            self.expect(self.machine.execute("sh", "-c", in_home), status)

    def test_a_test_ends_as_it_would_without_a_suite(self):
        self.machine.cuda(H100)
        for script, status in (("exit 5", 5), ("exit 77", 77), ("kill -SEGV $$", -signal.SIGSEGV)):
            result = self.machine.run("run", "--requires", "sm_90", "sh", "-c", script)
            self.expect(result, status, "", r"\A\Z")
        self.expect(self.machine.run("run", "--requires", "sm_90", "./absent"), 99)

    def test_the_record_of_another_host_or_a_damaged_one_is_not_used(self):
        def from_elsewhere(text):
            return text.replace(f"=host {socket.gethostname()},", "=host elsewhere,")

        for spoil in (from_elsewhere, lambda text: text[:-20], lambda text: "\0" * 99):
            self.machine.cuda(H100)
            self.expect(self.run_test("sm_90"))
            (record,) = self.folder.iterdir()
            self.expect(self.machine.run("arch", "--from", record), 0, "nvidia_gpu_sm_90")
            write(record, spoil(record.read_text()))
            self.machine.cuda(A100)
            self.expect(self.run_test("sm_90"), 77)
            record.unlink()

    def test_the_record_keeps_no_other_variable(self):
        self.expect(self.run_test("gpu", env={"TOKEN": "hunter2"}), 77)
        (record,) = self.folder.iterdir()
        self.assertNotRegex(record.read_text(), "TOKEN|hunter2")

    def test_other_verbs_always_ask(self):
        self.machine.cuda(H100)
        self.expect(self.run_test("sm_90"))
        self.machine.cuda(A100)
        self.expect(self.machine.run("arch"), 0, "nvidia_gpu_sm_80")

    def test_a_folder_that_cannot_be_written_costs_only_time(self):
        self.machine.cuda(H100)
        self.folder.rmdir()
        self.expect(self.run_test("sm_90"), 0, "", "cannot keep.*No such file")
        self.expect(self.run_test("sm_90", env={"ARCHQUERY_SUITE": " "}), 0, "", r"\A\Z")


class AfterAFailure(SuiteCase):
    def fail_leaving(self, *cards, status=1, options=("--xfail", "sm_90"), **settings):
        """A test on two equal GPUs and another one, which changes what the driver says."""
        script = Path(f"{self.machine.cuda(*cards, **settings)}.conf")
        later = script.rename(self.machine.root / "later")
        self.machine.cuda(H100, self.twin, A100)
        return self.machine.run("run", *options, "sh", "-c", f"cp {later} {script}; exit {status}")

    twin = {**H100, "pci": "0000:2a:00.0", "uuid": "a3" * 16}

    def test_it_is_expected_where_its_gpus_are_still_there(self):
        self.expect(self.fail_leaving(H100, self.twin, A100), 77, "", "XFAIL")
        self.expect(self.fail_leaving(H100, self.twin), 77, "", "XFAIL")

    def test_a_gpu_that_died_is_a_fault_though_its_twin_takes_its_number(self):
        options = ("--xfail", "sm_90", "--select", "cuda:0")
        result = self.fail_leaving(self.twin, A100, options=options)
        self.expect(result, 99, "", "ERROR: .*cuda no longer offers 0000:1a:00.0")

    def test_so_is_a_driver_that_fails_also_if_the_test_skipped_itself(self):
        for status in (1, 77):
            result = self.fail_leaving(H100, status=status, fault="crash", at="init")
            self.expect(result, 99, "", "ERROR: .*no longer offers.*crashed")

    def test_later_tests_then_ask_again(self):
        self.expect(self.fail_leaving(H100, fault="crash", at="init"), 99)
        self.expect(self.run_test("sm_90"), 99, "", "crashed")

    def test_it_is_asked_outside_a_suite_too(self):
        del self.machine.env["ARCHQUERY_SUITE"]
        self.expect(self.fail_leaving(A100), 99)

    def test_a_gpu_that_died_before_the_test_began(self):
        self.machine.level_zero(BMG, file="libze.so")
        self.expect(self.run_test("bmg"))
        self.machine.fake("level_zero", "libze.so", [], {})
        self.expect(self.machine.run("run", "--xfail", "bmg", "false"), 99, "", "no longer offers")
