"""Sick drivers beside healthy ones."""

import itertools
import json
import os
import pty
import signal
import subprocess
import time
from pathlib import Path

from ..case import BMG, DG2, H100, MI250, PVC, Case, steps, was_asked
from ..machine import Machine
from ..workspace import write

STEPS = ("load", "init", "enumerate", "query", "unload")
STATUS_OF = {
    "hang": "timed_out",
    "crash": "crashed",
    "abort": "crashed",
    "exit": "crashed",
    "error": "error",
    "noise": "ok",
}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


class SickDrivers(Case):
    def check(self, source, fault, step, machine):
        machine.level_zero(PVC)
        machine.opencl(BMG)
        healthy = {"intel_gpu_pvc", "intel_gpu_bmg_g21"}
        sick = getattr(machine, source)(
            {"cuda": H100, "nvml": H100, "hip": MI250}.get(source, DG2), fault=fault, at=step, log=1
        )
        harmless = step == "unload" or (fault, step) == ("error", "load")
        timeout = 1 if fault == "hang" and not harmless else 60
        result = machine.run("list", "--json", "--timeout", timeout, timeout=30)
        report = json.loads(result.stdout)
        status = next(s["status"] for s in report["sources"] if s["name"] == source)
        # A loader drops a driver whose init fails, and says nothing.
        unseen = (fault, step) == ("error", "init") and source in ("level_zero", "opencl")
        self.assertEqual(status, "ok" if harmless or unseen else STATUS_OF[fault])
        self.assertEqual(report["complete"], status == "ok")
        self.assertEqual(result.returncode, 99 if status in ("crashed", "timed_out") else 0)
        if (source, status) == ("level_zero", "timed_out"):
            healthy.remove("intel_gpu_pvc")
        self.assertLessEqual(healthy, {device["arch"] for device in report["devices"]})
        self.assertNotIn("noise", result.stderr)
        self.assertEqual([pid for _, pid in steps(sick) if Path(f"/proc/{pid}").exists()], [])

    def test_every_fault_at_every_step(self):
        for source, fault, step in itertools.product(
            ("level_zero", "opencl", "cuda", "hip", "nvml"), STATUS_OF, STEPS
        ):
            with self.subTest(source=source, fault=fault, step=step), Machine() as machine:
                self.check(source, fault, step, machine)

    def test_the_new_loader_too(self):
        for fault, step in itertools.product(("crash", "error"), STEPS):
            with self.subTest(fault=fault, step=step), Machine() as machine:
                machine.new_level_zero_loader()
                self.check("level_zero", fault, step, machine)

    def test_drivers_that_the_loader_finds_by_name_are_tried_alone(self):
        for prepare in (lambda machine: None, Machine.new_level_zero_loader):
            machine = self.new_machine()
            prepare(machine)
            machine.level_zero(PVC, file="libze_intel_gpu.so.1")
            machine.level_zero(BMG, file="libze_intel_vpu.so.1", fault="crash", at="init")
            del machine.env["ZE_ENABLE_ALT_DRIVERS"]
            self.assertEqual(machine.ids(), ["[level_zero:gpu:0] intel_gpu_pvc"])
            self.assertIn("libze_intel_vpu.so.1 crashed", machine.run().stdout)

    def test_the_fault_is_named_with_its_driver_and_step(self):
        self.machine.level_zero(PVC)
        sick = self.machine.level_zero(BMG, fault="crash", at="enumerate")
        self.assertRegex(self.machine.run().stdout, f"{sick} crashed during enumeration .*SIGSEGV")

    def test_a_fault_in_sysman_costs_only_the_memory(self):
        self.machine.level_zero({**PVC, "total": 9, "free": 1}, fault="crash", at="modules")
        (device,) = self.machine.devices()
        self.expect_fields(device["memory"], total=9, free=None)
        self.expect(
            self.machine.run("arch", "--from", self.machine.record("r")), 0, "intel_gpu_pvc"
        )

    def test_a_driver_that_cannot_be_loaded_is_named(self):
        self.machine.icd(write(self.machine.root / "lib/libbroken.so", "not a library"))
        self.machine.icd("libuninstalled.so")
        self.machine.opencl(PVC)
        self.assertIn("libbroken.so", self.machine.findings()["driver_error"]["message"])
        self.assertEqual(len(self.machine.ids()), 1)

    def test_a_silent_driver_is_an_error_where_the_kernel_shows_its_gpu(self):
        self.machine.level_zero(PVC, fault="error", at="init", code=0x78000001)
        self.assertEqual(self.machine.statuses()["level_zero"], "no_device")
        self.machine.gpu(PVC["pci"], "8086:0bd5")
        self.assertEqual(self.machine.statuses()["level_zero"], "error")

    def test_a_hang_in_the_kernels_files_times_out_too(self):
        self.machine.level_zero(PVC)
        uevent = self.machine.function("0000:09:00.0", "8086:e20b") / "uevent"
        uevent.unlink()
        os.mkfifo(uevent)
        self.expect_fields(
            self.machine.statuses("--timeout", "1"), kernel="timed_out", level_zero="ok"
        )


class Children(Case):
    def test_command_substitution_is_not_held_open(self):
        sick = self.machine.opencl(PVC, fault="spawn", at="init", log=1)
        self.expect(
            self.machine.execute(
                "sh", "-c", "x=$(archquery arch --timeout 1 2>&1 7>&1); echo $?", timeout=30
            ),
            0,
            "99",
        )
        self.assertTrue(wait_until(lambda: not is_running(dict(steps(sick))["helper"])))

    def interrupt(self, number, fault, last_step):
        sick = self.machine.cuda(H100, fault=fault, at="init", log=1)
        process = self.machine.start("env", "--default-signal", "archquery", "-o", "report")
        self.assertTrue(wait_until(lambda: was_asked(sick, last_step)))
        process.send_signal(number)
        self.assertEqual(process.wait(), -number)
        self.assertTrue(wait_until(lambda: not any(is_running(pid) for _, pid in steps(sick))))
        self.assertFalse((self.machine.root / "report").exists())

    def test_none_outlives_ctrl_c(self):
        self.interrupt(signal.SIGINT, "spawn", "helper")
        self.assertEqual([*self.machine.root.glob(".aq-*")], [])

    def test_none_outlives_a_kill(self):
        self.interrupt(signal.SIGKILL, "hang", "init")

    def test_a_terminal_is_told_what_is_awaited(self):
        self.machine.cuda(H100, fault="hang", at="init")
        ours, theirs = pty.openpty()
        self.machine.run("--timeout", "1.5", stdout=subprocess.DEVNULL, stderr=theirs)
        self.assertIn(b"waiting for cuda", os.read(ours, 1000))
        os.close(ours)
        os.close(theirs)
        self.assertEqual(self.machine.run("--timeout", "1.5").stderr, "")

    def test_a_settled_verdict_does_not_wait_for_a_hung_driver(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.gpu(PVC["pci"], "8086:0bd5")
        self.machine.cuda(H100)
        self.machine.level_zero(PVC, fault="hang", at="init")
        for file in ("libigdrcl.so", "libnvidia-opencl.so.1"):
            self.machine.opencl(file=file, fault="hang", at="init")
        patient = ["--timeout", "600"]
        self.expect(self.machine.run("check", "sm_90", *patient, timeout=30))
        self.expect(self.machine.run("check", "sm_80 && cuda", *patient, timeout=30), 1)
        self.expect(
            self.machine.run("run", "--requires", "sm_90", *patient, "--", "true", timeout=30)
        )
        self.expect(self.machine.run("check", "pvc", "--timeout", "0.5"), 99, "", "timed out")

    def test_a_skip_does_not_wait_for_the_same_vendors_opencl(self):
        self.machine.gpu(H100["pci"], "10de:2330")
        self.machine.cuda(H100)
        self.machine.opencl(file="libnvidia-opencl.so.1", fault="hang", at="init")
        self.expect(self.machine.run("check", "sm_80", "--timeout", "600", timeout=30), 1)
        self.expect(self.machine.run("check", "sm_90 && opencl", "--timeout", "0.5"), 99)

    def test_a_held_back_driver_still_gets_its_turn(self):
        self.machine.level_zero(PVC, fault="hang", at="init")
        self.machine.opencl(PVC)
        self.expect(self.machine.run("check", "pvc", "--timeout", "600", timeout=30))
