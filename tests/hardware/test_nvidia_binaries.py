"""`fits` against what programs do on a real NVIDIA GPU. It needs nvcc 13, and PyTorch for one test:

ARCHQUERY_BUILD=$PWD/build python3 -m unittest tests.hardware.test_nvidia_binaries
"""

import collections
import os
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

from ..binaries import installed_libraries
from ..case import QuickCase
from ..workspace import write

UNIT = """
__global__ void set_NAME(int *x) { *x = 7; }
bool NAME() {
    int *x, got = 0;
    if (cudaMalloc(&x, sizeof *x)) return false;
    set_NAME<<<1, 1>>>(x);
    return !cudaGetLastError() && !cudaMemcpy(&got, x, sizeof got, cudaMemcpyDeviceToHost) && got == 7;
}
"""
MAIN = (
    '#include <cstdio>\nbool first(), second();\nint main() { printf("%d", first() + second()); }\n'
)
NUMBERS = ["75", "80", "86", "89", "90", "90a", "100", "100f", "120"]
TARGETS = [f"{kind}_{number}" for kind in ("sm", "compute") for number in NUMBERS]
EXTRAS = [
    "",
    "",
    "-Xfatbin -compress-all",
    "--compress-mode=speed -Xfatbin -compress-all",
    "-rdc=true",
]


def gencodes(targets):
    return " ".join(
        f"-gencode arch=compute_{target.split('_')[1]},code={target}" for target in targets
    )


def recipes():
    """The flags of two units, and of the link."""
    generator = random.Random(1)

    def some():
        while True:
            targets = generator.sample(TARGETS, generator.randint(1, 4))
            if not {"sm_100", "sm_100f"} <= set(targets):  # which nvcc refuses
                return gencodes(targets)

    yield from ((gencodes([target]), gencodes([target]), "") for target in TARGETS)
    for _ in range(30):
        flags = f"{some()} {generator.choice(EXTRAS)}"
        yield (
            flags,
            flags,
            flags if "-rdc" in flags else generator.choice([flags, "", "-arch=sm_90"]),
        )
    yield from ((some(), some(), "") for _ in range(16))
    # The driver links relocatable units itself where the device link was for other GPUs.
    for _ in range(24):
        link = gencodes([generator.choice(["sm_80", "sm_90"])])
        yield f"{some()} -rdc=true", f"{some()} -rdc=true", link
    yield (f"{gencodes(['compute_100'])} -rdc=true",) * 3
    for number in (80, 90):
        for flags in (f"-arch=sm_{number} -dlto", gencodes([f"lto_{number}"])):
            yield f"{flags} -dc", f"{flags} -dc", f"-arch=sm_{number} -dlto"


class RealPrograms(QuickCase):
    def setUp(self):
        super().setUp()
        self.machine.env = {**os.environ, "CUDA_CACHE_DISABLE": "1"}

    def build(self, number, recipe):
        folder = self.machine.root / str(number)
        for name in ("first", "second"):
            write(folder / f"{name}.cu", UNIT.replace("NAME", name))
        write(folder / "main.cpp", MAIN)
        script = (
            "nvcc {} -c first.cu; nvcc {} -c second.cu; nvcc {} main.cpp first.o second.o".format(
                *recipe
            )
        )
        built = subprocess.run(["sh", "-ec", script], cwd=folder, capture_output=True)
        return None if built.returncode else folder / "a.out"

    def what_happens(self, program):
        ran, ran_natively = (
            self.machine.execute(program, env={"CUDA_DISABLE_PTX_JIT": value}).stdout
            for value in "01"
        )
        if ran == "2":
            return "native" if ran_natively == "2" else "jit"
        return {"0": "none", "1": "partial"}[ran]

    def test_the_verdict_is_what_happens(self):
        all_recipes, seen = list(recipes()), collections.Counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            programs = list(pool.map(self.build, range(len(all_recipes)), all_recipes))
        for recipe, program in zip(all_recipes, programs):
            if not program:
                continue
            (result,) = self.machine.json("fits", program)["results"]
            happens = self.what_happens(program)
            seen[happens] += 1
            with self.subTest(recipe):
                self.assertEqual(result["verdict"], happens, result["reason"])
        print(dict(seen))
        self.assertGreaterEqual(seen.total(), 40)
        self.assertEqual(set(seen), {"native", "jit", "partial", "none"})

    def test_pytorch_and_its_cuda_libraries_pass(self):
        torch, cudnn = installed_libraries("libtorch_cuda.so", "libcudnn_engines_precompiled.so.9")
        packages = torch.parents[2]
        results = self.expect(self.machine.run("fits", packages / "torch", packages / "nvidia"))
        self.assertGreater(len(results.stdout.splitlines()), 15)
        self.expect(self.machine.run("fits", cudnn, "--arch", "sm_70"), 1)
