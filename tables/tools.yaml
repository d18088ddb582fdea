# How `archquery arch --for TOOL` spells architectures. docs/adding-a-device.md describes the keys.
tools:
  - name: sycl
    toolchains: {intel_gpu: icpx, nvidia_gpu: icpx, amd_gpu: icpx}
    prefix: -fsycl-targets=
    join: ","
    obeys_selector: yes
    forms:
      - vendors: [intel_gpu]
        item: "{sycl}"
      # One option for each word, because a shell would split "-device pvc".
      - vendors: [intel_gpu]
        item: spir64_gen
        before: " -Xsycl-target-backend=spir64_gen -device -Xsycl-target-backend=spir64_gen "
        each: "{name}"
        join: ","
      # Before 2025.3 icpx builds only the first of several NVIDIA or AMD GPUs, and does not say so.
      - vendors: [nvidia_gpu]
        alone: yes
        item: "{sycl}"
      - vendors: [nvidia_gpu]
        alone: yes
        item: nvptx64-nvidia-cuda
        each: " -Xsycl-target-backend=nvptx64-nvidia-cuda --offload-arch={name}"
      - vendors: [nvidia_gpu]
        since: 2025.3
        item: "{sycl}"
      - vendors: [nvidia_gpu]
        since: 2025.3
        item: nvptx64-nvidia-cuda
        each: " -Xsycl-target-backend=nvptx64-nvidia-cuda --offload-arch={name}"
      - vendors: [amd_gpu]
        alone: yes
        item: "{sycl}"
      - vendors: [amd_gpu]
        alone: yes
        item: amdgcn-amd-amdhsa
        each: " -Xsycl-target-backend=amdgcn-amd-amdhsa --offload-arch={name}"
      - vendors: [amd_gpu]
        since: 2025.3
        item: "{sycl}"
      - vendors: [amd_gpu]
        since: 2025.3
        item: amdgcn-amd-amdhsa
        each: " -Xsycl-target-backend=amdgcn-amd-amdhsa --offload-arch={name}"
    source: icpx 2025.3

  - name: sycl-jit
    prefix: -fsycl-targets=
    join: ","
    forms:
      - vendors: [intel_gpu, cpu]
        item: spir64
    source: icpx 2025.3

  - name: openmp
    settings_since: 17
    toolchains: {intel_gpu: icpx, nvidia_gpu: clang, amd_gpu: clang}
    generic_targets: option
    takes: one_compiler
    forms:
      - vendors: [intel_gpu]
        before: "-fiopenmp -fopenmp-targets=spir64_gen -Xopenmp-target-backend -device
          -Xopenmp-target-backend "
        each: "{name}"
        join: ","
      - vendors: [nvidia_gpu, amd_gpu]
        since: 15
        before: -fopenmp --offload-arch=
        each: "{name}"
        join: ","
    source: icpx 2025.3; clang 22

  - name: ocloc
    toolchains: {intel_gpu: ocloc}
    forms:
      - vendors: [intel_gpu]
        before: "-device "
        each: "{name}"
        join: ","
    source: ocloc 22.43 and 26.27

  - name: ocloc-device
    toolchains: {intel_gpu: ocloc}
    forms:
      - vendors: [intel_gpu]
        each: "{name}"
        join: ","
    source: ggml's GGML_SYCL_DEVICE_ARCH

  - name: nvcc
    toolchains: {nvidia_gpu: cuda}
    ptx: newest
    forms:
      - vendors: [nvidia_gpu]
        alone: yes
        with_ptx: -arch={name}
      # A second -arch would replace the first.
      - vendors: [nvidia_gpu]
        without_ptx: -gencode arch=compute_{number},code={name}
        with_ptx: -gencode arch=compute_{number},code={name}
          -gencode arch=compute_{number},code=compute_{number}
        only_ptx: -gencode arch=compute_{number},code=compute_{number}
        join: " "
    source: nvcc 13.0

  - name: clang
    toolchains: {nvidia_gpu: clang, amd_gpu: clang}
    generic_targets: option
    takes: one_compiler
    forms:
      - vendors: [nvidia_gpu]
        since: 15
        before: --offload-arch=
        each: "{name}"
        join: ","
      # clang always adds machine code, so it cannot give PTX alone.
      - vendors: [nvidia_gpu]
        since: 11
        each: --offload-arch={name}
        without_ptx: --offload-arch={name} --no-cuda-include-ptx={name}
        with_ptx: --offload-arch={name} --cuda-include-ptx={name}
        only_ptx: --offload-arch={name} --cuda-include-ptx={name}
        join: " "
      - vendors: [amd_gpu]
        since: 15
        before: --offload-arch=
        each: "{name}"
        join: ","
      - vendors: [amd_gpu]
        since: 11
        each: --offload-arch={name}
        join: " "
    source: clang 22

  - name: hipcc
    toolchains: {amd_gpu: clang}
    generic_targets: option
    forms:
      - vendors: [amd_gpu]
        since: 11
        each: --offload-arch={name}
        join: " "
    source: ROCm HIPCC 6.0

  - name: acpp
    prefix: --acpp-targets=
    between: ;
    forms:
      - vendors: [intel_gpu]
        item: generic
        covers_all: yes
        note: AdaptiveCpp has no ahead-of-time flow for Intel GPUs; generic compiles at run time
      - vendors: [nvidia_gpu]
        before: "cuda:"
        each: "{name}"
        join: ","
      - vendors: [amd_gpu]
        before: "hip:"
        each: "{name}"
        join: ","
    source: AdaptiveCpp doc/using-hipsycl.md

  - name: cmake-cuda
    toolchains: {nvidia_gpu: cuda}
    ptx: all
    forms:
      - vendors: [nvidia_gpu]
        without_ptx: "{number}-real"
        with_ptx: "{number}"
        only_ptx: "{number}-virtual"
        join: ;
    source: CMake Help/prop_tgt/CUDA_ARCHITECTURES.rst

  - name: cmake-hip
    toolchains: {amd_gpu: clang}
    generic_targets: name
    forms:
      - vendors: [amd_gpu]
        each: "{name}"
        join: ;
    source: CMake Help/prop_tgt/HIP_ARCHITECTURES.rst

  - name: kokkos
    toolchains: {intel_gpu: kokkos, nvidia_gpu: kokkos, amd_gpu: kokkos}
    takes: one_architecture
    drops_variants: yes
    forms:
      - vendors: [intel_gpu, nvidia_gpu, amd_gpu]
        item: -DKokkos_ARCH_{kokkos}=ON
      - vendors: [intel_gpu]
        item: -DKokkos_ARCH_INTEL_GEN=ON
        note: Kokkos has no option for this Intel GPU; INTEL_GEN is its JIT option
    source: Kokkos cmake/kokkos_arch.cmake

  - name: torch
    toolchains: {nvidia_gpu: torch}
    generic_targets: name
    takes: one_compiler
    forms:
      - vendors: [intel_gpu]
        each: "{name}"
        join: ","
      - vendors: [nvidia_gpu]
        each: "{dotted}"
        without_ptx: "{dotted}"
        with_ptx: "{dotted}+PTX"
        only_ptx: "{dotted}+PTX"
        join: ;
      - vendors: [amd_gpu]
        each: "{name}"
        join: ;
    source: PyTorch cpp_extension.py and utils.cmake; torch-xpu-ops BuildFlags.cmake

  - name: spack
    between: " "
    forms:
      - vendors: [nvidia_gpu]
        before: +cuda cuda_arch=
        each: "{number}"
        join: ","
      - vendors: [amd_gpu]
        before: +rocm amdgpu_target=
        each: "{name}"
        join: ","
    source: Spack build_systems/cuda.py and rocm.py
