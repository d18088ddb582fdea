"""Needs one real NVIDIA GPU, the CUDA toolkit and a plain build:

ARCHQUERY_BUILD=$PWD/build python3 -m unittest tests.hardware.test_nvidia
"""

import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from ..case import EXAMPLES, GIB
from ..cuda_masks import cuda_masks, result_by_model
from ..workspace import ARCHQUERY, BUILD, Workspace, write

HOLD_ONE_GIB = """
import ctypes, sys
cuda, context, memory = ctypes.CDLL("libcuda.so.1"), ctypes.c_void_p(), ctypes.c_void_p()
assert not (cuda.cuInit(0) or cuda.cuDevicePrimaryCtxRetain(ctypes.byref(context), 0) or cuda.cuCtxSetCurrent(context))
print(flush=True)
sys.stdin.readline()
assert not cuda.cuMemAlloc_v2(ctypes.byref(memory), ctypes.c_size_t(1 << 30))
print(flush=True)
sys.stdin.readline()
"""
START_CUDA = """
import ctypes
print({0: "shown", 100: "hidden", 101: "fails"}[ctypes.CDLL("libcuda.so.1").cuInit(0)], end="")
"""
PRINT_PROPERTIES = r"""
#include <cstdio>
int main() {
    cudaDeviceProp p;
    int version, kilohertz;
    if (cudaGetDeviceProperties(&p, 0) || cudaDriverGetVersion(&version) || cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, 0))
        return 1;
    printf("%d %zu %d %d %d.%d", p.multiProcessorCount, p.sharedMemPerBlock, p.l2CacheSize, kilohertz / 1000, version / 1000, version % 1000 / 10);
}
"""
ASK_HANDLES = """
import ctypes, sys
aq, cuda, cl = ctypes.CDLL(sys.argv[1]), ctypes.CDLL("libcuda.so.1"), ctypes.CDLL("libOpenCL.so.1")
aq.aq_arch_name.restype, memory = ctypes.c_char_p, (ctypes.c_int64 * 4)()
assert aq.aq_arch_of_cuda(0) == 0 and not cuda.cuInit(0) and not aq.aq_memory_of_cuda(0, memory)
print(aq.aq_arch_name(aq.aq_arch_of_cuda(0)).decode(), memory[0])
platforms, count, device, flags, active = (ctypes.c_void_p * 8)(), ctypes.c_uint(), ctypes.c_void_p(), ctypes.c_uint(), ctypes.c_int()
assert not cuda.cuDevicePrimaryCtxGetState(0, ctypes.byref(flags), ctypes.byref(active)) and not active.value
cl.clGetPlatformIDs(8, platforms, ctypes.byref(count))
assert any(not cl.clGetDeviceIDs(ctypes.c_void_p(p), ctypes.c_uint64(4), 1, ctypes.byref(device), None) for p in platforms[: count.value])
assert not aq.aq_memory_of_cl(device, memory)
print(aq.aq_arch_name(aq.aq_arch_of_cl(device)).decode(), memory[0])
"""


def output(*command, **env):
    return subprocess.check_output([*map(str, command)], text=True, env={**os.environ, **env})


def smi(field):
    return output(
        "nvidia-smi", "--id=0", f"--query-gpu={field}", "--format=csv,noheader,nounits"
    ).strip()


def first_gpu(*options, **env):
    text = output(ARCHQUERY, "--json", "--where", "nvidia_gpu", *options, **env)
    return json.loads(text)["devices"][0]


class RealGpu(unittest.TestCase):
    def setUp(self):
        self.arch = "nvidia_gpu_sm_" + smi("compute_cap").replace(".", "")

    def test_one_device_that_agrees_with_nvidia_smi(self):
        gpu = first_gpu()
        self.assertEqual((gpu["arch"], gpu["pci"]), (self.arch, smi("pci.bus_id")[4:].lower()))
        self.assertEqual([view["id"].split(":")[0] for view in gpu["views"]], ["opencl", "cuda"])
        self.assertEqual({view["driver"] for view in gpu["views"]}, {smi("driver_version")})
        self.assertEqual(output(ARCHQUERY, "arch").split(), [self.arch])
        for key in ("total", "free"):
            self.assertAlmostEqual(gpu["memory"][key] >> 20, int(smi(f"memory.{key}")), delta=8)

    def test_properties_agree_with_the_cuda_api_and_nvidia_smi(self):
        with Workspace() as workspace:
            source = write(workspace.root / "print.cu", PRINT_PROPERTIES)
            output("nvcc", source, "-o", workspace.root / "print")
            values = output(workspace.root / "print").split()
        keys = ("compute_units", "local_memory", "cache", "clock_mhz", "cuda")
        expected = dict(zip(keys, values, strict=True)) | {
            "compute_unit_kind": "sm",
            "pcie_generation": smi("pcie.link.gen.current"),
            "pcie_width": smi("pcie.link.width.current"),
            "pcie_max_generation": smi("pcie.link.gen.max"),
            "pcie_max_width": smi("pcie.link.width.max"),
            "compute_mode": smi("compute_mode").lower(),
            "mig_mode": smi("mig.mode.current").lower().replace("[n/a]", "None"),
        }
        found = first_gpu()["properties"]
        self.assertEqual({key: str(found[key]) for key in expected}, expected)
        for source, own in (
            ("opencl", "compute_units local_memory clock_mhz"),
            ("nvml", "clock_mhz"),
        ):
            alone = first_gpu("--sources", source)["properties"]
            self.assertEqual(
                [alone[key] for key in own.split()], [found[key] for key in own.split()]
            )

    def test_list_and_check_give_one_figure(self):
        gpu = first_gpu()
        total, cuda = gpu["memory"]["total"], gpu["properties"]["cuda"]
        output(ARCHQUERY, "check", f"memory == {total} && cuda == {cuda}")
        self.assertEqual(subprocess.call([ARCHQUERY, "check", f"memory != {total}"]), 1)

    def problems(self, **env):
        command = [ARCHQUERY, "doctor", "--json"]
        findings = json.loads(output(*command, **env))["findings"]
        return [
            (f["code"], f["message"]) for f in findings if f["severity"] == "problem" or f["next"]
        ]

    def expect_cause(self, code, words, **env):
        ((found, message),) = self.problems(**env)
        self.assertIn(found, code.split(), message)
        self.assertIn(words, message)
        self.assertNotIn("likely", message)

    def test_doctor_is_silent_on_a_healthy_machine(self):
        self.assertEqual(self.problems(), [])

    def test_doctor_names_the_stub_library(self):
        toolkit = Path(shutil.which("nvcc")).resolve().parent.parent
        with Workspace() as workspace:
            (workspace.root / "libcuda.so.1").symlink_to(toolkit / "lib64/stubs/libcuda.so")
            self.expect_cause("stub_library", "stubs/libcuda.so", LD_LIBRARY_PATH=workspace.root)

    def test_doctor_names_a_bad_mask(self):
        self.expect_cause("bad_mask", "'0,0'", CUDA_VISIBLE_DEVICES="0,0")
        self.expect_cause("hidden", "'gpu0'", CUDA_VISIBLE_DEVICES="gpu0")

    def test_doctor_names_a_node_that_cannot_be_opened(self):
        """A preloaded library fails the calls on one path, for this one command."""
        with Workspace() as workspace:
            library = workspace.root / "hide.so"
            output("cc", "-shared", "-fPIC", Path(__file__).with_name("hide_node.c"), "-o", library)
            for node, error, code, words in (
                ("/dev/nvidia0", errno.ENOENT, "no_device_node not_in_container", "/dev/nvidia"),
                ("/dev/nvidia0", errno.EACCES, "no_permission", "/dev/nvidia"),
                ("/dev/nvidia-uvm", errno.ENOENT, "no_uvm", "is missing"),
            ):
                with self.subTest(node=node, error=error):
                    hidden = {"HIDDEN_NODE": node, "HIDDEN_ERROR": str(error)}
                    self.expect_cause(code, words, LD_PRELOAD=library, **hidden)

    def test_an_empty_mask(self):
        self.assertIs(first_gpu(CUDA_VISIBLE_DEVICES="")["usable"], False)
        self.assertIn(
            "hidden by CUDA_VISIBLE_DEVICES", output(ARCHQUERY, "doctor", CUDA_VISIBLE_DEVICES="")
        )

    def test_the_model_reads_each_mask_as_the_driver_does(self):
        with Workspace() as workspace:
            workspace.env = {**os.environ}
            record = workspace.run("record").stdout
            for value, _ in cuda_masks(smi("uuid").removeprefix("GPU-")):
                with self.subTest(value):
                    result = output(sys.executable, "-c", START_CUDA, CUDA_VISIBLE_DEVICES=value)
                    self.assertEqual(result_by_model(workspace, record, value), result)
                    check = workspace.run("check", self.arch, env={"CUDA_VISIBLE_DEVICES": value})
                    self.assertEqual(
                        check.returncode, {"shown": 0, "hidden": 1, "fails": 99}[result]
                    )

    def test_free_memory_falls_by_what_another_process_holds(self):
        with subprocess.Popen(
            [sys.executable, "-c", HOLD_ONE_GIB],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        ) as holder:
            holder.stdout.readline()
            before = first_gpu()["memory"]["free"]
            holder.stdin.write(b"\n")
            holder.stdout.readline()
            self.assertAlmostEqual(before - first_gpu()["memory"]["free"], GIB, delta=GIB // 50)

    def test_live_handles_and_no_context(self):
        expected = f"{self.arch} {first_gpu()['memory']['total']}\n"
        self.assertEqual(
            output(sys.executable, "-c", ASK_HANDLES, BUILD / "libarchquery.so"), expected * 2
        )

    def test_the_cuda_example_builds_and_runs(self):
        with tempfile.TemporaryDirectory() as folder:
            output("cmake", "--install", BUILD, "--prefix", f"{folder}/prefix")
            output(
                "cmake",
                "-S",
                EXAMPLES / "cuda",
                "-B",
                folder,
                f"-DCMAKE_PREFIX_PATH={folder}/prefix",
            )
            output("cmake", "--build", folder)
            self.assertEqual(
                output(f"{folder}/which_arch"),
                f"built for {self.arch[11:]}, running on {self.arch}\n",
            )
