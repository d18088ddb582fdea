"""Completion, in the real shells."""

import re
import time
from subprocess import DEVNULL

from ..case import QuickCase
from ..help_pages import choices, help_pages, options_in
from ..needs import need_file, need_programs
from ..workspace import ROOT, write

SCRIPTS = ROOT / "src/cli/completion"
PATIENCE_IN_SECONDS = 30

# What is typed after "archquery ", and what one Tab makes of it.
COMPLETED = {
    "lo": "lookup",
    "help do": "help doctor",
    "--vers": "--version",
    "--from a.record doc": "--from a.record doctor",
    "list --fo": "list --format",
    "record --a": "record --anonymous",
    "arch --for ko": "arch --for kokkos",
    "arch --for=ko": "arch --for=kokkos",
    "arch --ptx ne": "arch --ptx newest",
    "list --format sl": "list --format slurm",
    "list --sources cuda,nv": "list --sources cuda,nvml",
    "list --sources=cuda,nv": "list --sources=cuda,nvml",
    "lookup intel_gpu_lnl": "lookup intel_gpu_lnl_m",
    "arch --select cuda:gpu:0 nvidia_gpu_sm_9": "arch --select cuda:gpu:0 nvidia_gpu_sm_90",
    "fits --arch pvc,amd_gpu_gfx95": "fits --arch pvc,amd_gpu_gfx950",
    "check freeb": "check freebsd",
    "check 'fp64 && !integ": "check 'fp64 && !integrated'",
    "list --where 'arch>=nvidia_gpu_sm_9": "list --where 'arch>=nvidia_gpu_sm_90'",
    r"list --where \!integ": r"list --where \!integrated",
    "list --from a.rec": "list --from a.record",
    "list --from=a.rec": "list --from=a.record",
    "record -o a.rec": "record -o a.record",
    "inspect a.rec": "inspect a.record",
    "run --requires fp64 -- archque": "run --requires fp64 -- archquery",
    "run --select cuda:gpu:0 -- archque": "run --select cuda:gpu:0 -- archquery",
    "run -- ./my_t": "run -- ./my_test",
    "run -- ./my_test a.rec": "run -- ./my_test a.record",
}
# Each would be completed if it stood elsewhere.
LEFT_ALONE = (
    "lookup --xfa",
    "doctor --format sl",
    "list a.rec",
    "list --timeout a.rec",
    "run -- ./my_test --requ",
)
COMPARISONS = {
    "arch": "arch >= sm_80",
    "memory": "memory >= 1GB",
    "compute_units": "compute_units >= 1",
    "driver": "driver >= 550",
}


class Answers(QuickCase):
    def offered(self, *words):
        lines = self.expect(self.machine.run("--complete", *words)).stdout.splitlines()
        return [line.partition("\t")[0] for line in lines[2:]]

    def test_a_verb_is_offered_the_options_of_its_help(self):
        for verb, page in help_pages(self.machine).items():
            self.assertEqual(set(self.offered(verb, "--")), options_in(page))

    def test_an_option_is_offered_again_only_if_it_may_be_repeated(self):
        offered = self.offered("record", "--label", "a=b", "--anonymous", "-")
        self.assertIn("--label", offered)
        self.assertNotIn("--anonymous", offered)

    def test_every_value_that_is_offered_is_accepted(self):
        for start in ("arch --format", "list --format", "arch --for=nvcc --ptx", "check --where"):
            values = self.offered(*start.split(), "")
            self.assertTrue(values)
            for value in values:
                whole_value = COMPARISONS.get(value, value)
                self.expect(self.machine.run(*start.split(), whole_value, "--choices=verb"))

    def test_any_option_can_stand_before_the_cursor(self):
        for option in choices(self.machine, "option"):
            for verb in ([], ["diff"], ["nonsense"]):
                result = self.expect(self.machine.run("--complete", *verb, option, ""))
                self.assertRegex(result.stdout, r"^(words|files)\n")


class Shell:
    """Types into an interactive shell in tmux. A subclass gives COMMAND and SET_UP."""

    def setUp(self):
        super().setUp()
        need_programs("tmux", self.COMMAND.split()[0])
        write(self.machine.root / "a.record", "")
        write(self.machine.root / "my_test", "").chmod(0o755)
        # A shell that saved its history as it ended would race with the removal of its home.
        self.machine.env |= {"HOME": str(self.machine.root), "HISTFILE": ""}
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", "200", "-y", "80", self.COMMAND)
        self.addCleanup(self.tmux, "kill-server")
        self.tmux("send-keys", f"{self.SET_UP}; printf 'is %s\\n' ready", "Enter")
        self.wait_for("is ready")
        self.marks = 0

    def tmux(self, *arguments):
        socket = self.machine.root / "tmux"
        result = self.machine.execute("tmux", "-S", socket, *arguments, stdin=DEVNULL)
        return self.expect(result).stdout

    def wait_for(self, pattern):
        deadline = time.monotonic() + PATIENCE_IN_SECONDS
        while True:
            screen = self.tmux("capture-pane", "-p")
            found = re.search(pattern, screen)
            if found:
                return found
            self.assertLess(time.monotonic(), deadline, f"no '{pattern}' in:\n{screen}")
            time.sleep(0.02)

    def press_tab_after(self, typed):
        self.tmux("send-keys", "C-e", "C-u", "C-l", f"archquery {typed}", "Tab")

    def completed(self, typed):
        """A mark that is typed after the Tab shows when the shell has finished."""
        self.marks += 1
        self.press_tab_after(typed)
        self.tmux("send-keys", f"MARK{self.marks}.")
        return self.wait_for(rf"archquery (.*?) ?MARK{self.marks}\.")[1]

    def test_tab_completes(self):
        self.assertEqual({typed: self.completed(typed) for typed in COMPLETED}, COMPLETED)

    def test_tab_offers_nothing_that_does_not_belong(self):
        self.assertEqual(tuple(map(self.completed, LEFT_ALONE)), LEFT_ALONE)


class DescribingShell(Shell):
    def test_verbs_and_options_are_described(self):
        self.press_tab_after("d")
        self.wait_for("doctor .*Explain why a GPU is missing")
        self.press_tab_after("doctor --s")
        self.wait_for("--strict .*Exit 1 if there is any problem")


class Bash(Shell, QuickCase):
    COMMAND = "bash --norc"
    SET_UP = f"source '{SCRIPTS}/archquery.bash'"


class BashWithItsCompletionPackage(Bash):
    PACKAGE = "/usr/share/bash-completion/bash_completion"
    SET_UP = f"source {PACKAGE}; {Bash.SET_UP}"

    def setUp(self):
        need_file(self.PACKAGE, "bash-completion")
        super().setUp()

    def test_the_command_of_run_gets_its_own_completion(self):
        self.assertEqual(self.completed("run -- archquery loo"), "run -- archquery lookup")


class Zsh(DescribingShell, QuickCase):
    COMMAND = "zsh -f"
    SET_UP = f"bindkey -e; fpath=('{SCRIPTS}' $fpath); autoload compinit; compinit -u -D"


class Fish(DescribingShell, QuickCase):
    COMMAND = "fish --no-config"
    SET_UP = f"set fish_autosuggestion_enabled 0; source '{SCRIPTS}/archquery.fish'"
