"""`run`: verdicts, and being invisible to the command."""

import signal
import subprocess

from ..case import H100, PVC, Case
from ..workspace import write


class Verdicts(Case):
    def run_script(self, script, *options, **more):
        return self.machine.run("run", *options, "--", "sh", "-c", script, **more)

    def test_the_table(self):
        self.machine.level_zero(PVC)
        xfail = ["--xfail", "pvc", "--reason", "bug 7"]
        self.expect(self.run_script("echo ran", "--requires", "bmg"), 77, "", "SKIP")
        self.expect(
            self.run_script("echo ran; exit 5", "--requires", "pvc", "--xfail", "bmg"),
            5,
            "ran",
            r"\A\Z",
        )
        self.expect(self.run_script("exit 5", *xfail), 77, "", "XFAIL: bug 7")
        self.expect(self.run_script("kill -SEGV $$", *xfail), 77, "", "XFAIL.*signal 11")
        self.expect(self.run_script("true", *xfail), 1, "", "XPASS.*bug 7")
        self.expect(self.run_script("exit 77", *xfail), 77, "", "SKIP")
        self.expect(self.run_script("no-such-command", *xfail), 99)
        self.expect(self.run_script("exit 126", *xfail), 99)
        self.expect(self.run_script("exit 127", "--requires", "pvc"), 127)
        for options in (xfail, ["--requires", "pvc"], []):
            self.expect(
                self.machine.run("run", *options, "--", "./no-such-command"), 99, "", "cannot start"
            )

    def test_a_rule_of_the_table_brings_its_reason_and_range(self):
        options = ["--xfail", "known_ip_zero"]
        self.machine.level_zero({"id": 0x0BD5}, build=24595)
        self.expect(
            self.run_script("false", *options), 77, "", "XFAIL: Level Zero drivers before 23.13"
        )
        self.machine = self.new_machine()
        self.machine.level_zero({"id": 0x0BD5}, build=26032)
        self.expect(self.run_script("false", *options), 1)

    def test_without_a_gpu(self):
        self.expect(self.run_script("echo ran", "--xfail", "!pvc"), 0, "ran")
        self.expect(self.run_script("false", "--xfail", "linux"), 77, "", "XFAIL")
        self.expect(self.run_script("true", "--requires", "gpu"), 77)
        self.expect(
            self.run_script("true", "--requires", "gpu", "--strict"), 1, "", "no usable GPU"
        )
        self.expect(self.run_script("true", env={"ARCHQUERY_STRICT": "1"}), 1)
        self.expect(self.run_script("true", env={"ARCHQUERY_STRICT": "0"}), 0)

    def test_strict_still_skips_on_another_gpu(self):
        self.machine.level_zero(PVC)
        self.expect(self.run_script("true", "--requires", "sm_90", "--strict"), 77)

    def test_a_fault_is_never_a_skip(self):
        def crash(machine):
            machine.level_zero(PVC, fault="crash", at="init")

        def failed_start(machine):
            machine.gpu(PVC["pci"], "8086:0bd5")
            machine.level_zero(PVC, fault="error", at="init")

        def denied(machine):
            machine.gpu(PVC["pci"], "8086:0bd5", node="denied")

        for build in (crash, failed_start, denied):
            with self.subTest(build.__name__):
                self.machine = self.new_machine()
                build(self.machine)
                self.expect(self.run_script("echo ran", "--requires", "pvc"), 99, "", "ERROR")
                self.expect(self.run_script("echo ran", "--xfail", "ip_zero"), 99, "")
                self.expect(self.run_script("echo ran", "--requires", "sm_90"), 77, "", "SKIP")

    def test_a_broken_leftover_driver_fails_only_tests_that_it_might_have_served(self):
        self.machine.icd(write(self.machine.root / "lib/libleftover.so", "not a library"))
        self.expect(self.run_script("true", "--requires", "gpu"), 77)
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        self.expect(self.run_script("true", "--requires", "pvc"), 77)
        self.expect(self.run_script("true", "--requires", "sm_90 && opencl"), 99, "", "libleftover")

    def test_a_masked_gpu_is_a_skip(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        self.expect(
            self.run_script("true", "--requires", "sm_90", env={"CUDA_VISIBLE_DEVICES": ""}),
            77,
            "",
            "CUDA_VISIBLE_DEVICES",
        )

    def test_a_crashed_backend_of_the_same_card_leaves_an_expectation_open(self):
        self.machine.level_zero(PVC, fault="crash", at="init")
        self.machine.opencl(PVC)
        self.expect(self.run_script("true", "--xfail", "ip_zero"), 99)
        self.expect(self.run_script("true", "--xfail", "bmg"), 0)


class PassThrough(Case):
    def setUp(self):
        super().setUp()
        self.machine.level_zero(PVC)

    def test_arguments_and_streams(self):
        script = 'printf "[%s]" "$@"; cat; echo to stderr >&2; exit 3'
        for options, status in (("--requires", 3), ("--xfail", 77)):
            result = self.machine.run(
                "run",
                options,
                "pvc",
                "sh",
                "-c",
                script,
                "sh",
                "",
                "a b",
                "--help",
                "--",
                input="in",
            )
            self.expect(result, status, "[][a b][--help][--]in", "^to stderr")

    def test_signal_dispositions(self):
        show = ["grep", "-E", "^Sig(Blk|Ign)", "/proc/self/status"]
        odd = ["env", "--ignore-signal=HUP,CHLD", "--block-signal=USR1"]
        direct = self.machine.execute(*odd, *show).stdout
        for option in ("--requires", "--xfail"):
            self.assertEqual(
                self.machine.execute(*odd, "archquery", "run", option, "pvc", "--", *show).stdout,
                direct,
            )

    def test_a_signal_reaches_the_command_and_is_no_expected_failure(self):
        script = 'trap "echo got it; trap - TERM; kill $$" TERM; echo ready; while :; do sleep 0.05; done'
        for option in ("--requires", "--xfail"):
            with self.machine.start(
                "archquery", "run", option, "pvc", "--", "sh", "-c", script, stdout=subprocess.PIPE
            ) as process:
                self.assertEqual(process.stdout.readline(), "ready\n")
                process.terminate()
                self.assertEqual(
                    (process.stdout.read(), process.wait()), ("got it\n", -signal.SIGTERM)
                )
