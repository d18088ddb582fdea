# What to say about each source's drivers, and how the vendors number their drivers.
# docs/adding-a-device.md describes the keys.
sources:
  - name: level_zero
    package: the Level Zero loader (libze1)

  - name: opencl
    package: an OpenCL loader (ocl-icd-libopencl1)

  - name: cuda
    package: NVIDIA's driver

  - name: hip
    package: ROCm's HIP runtime (libamdhip64)
    folders: [$ROCM_PATH/lib, /opt/rocm/lib, /opt/rocm-*/lib]

  - name: nvml
    package: NVIDIA's driver

# A version has the first shape that it fits.
version_shapes:
  - example: 31.0.101.5522
    scheme: intel_windows
    vendor: intel_gpu
    fields: [0-99, any, 100-199, any]
    compare: 3-4

  - example: 101.5522
    scheme: intel_windows
    vendor: intel_gpu
    fields: [100-199, 1000-]
    compare: 1-2

  - example: 1.14.37020
    scheme: intel_build
    vendor: intel_gpu
    fields: [0-99, any, 10000-] # 1.3.0 and 1.0.0 hold no build number
    more_fields: yes
    compare: 3-3

  - example: 37020
    scheme: intel_build
    vendor: intel_gpu
    fields: [10000-]
    compare: 1-1

  - example: 580.178.04
    scheme: nvidia
    vendor: nvidia_gpu
    fields: [200-999]
    more_fields: yes
    compare: 1-4

  - example: 3649.0
    scheme: amd_runtime
    vendor: amd_gpu
    fields: [1000-9999, any]
    compare: 1-2

  - example: 6.3
    scheme: hip
    vendor: amd_gpu
    fields: [3-15, 0-99] # from 19 on, it would be a release of Intel's without its build
    compare: 1-2

# OpenCL drivers that show another maker's GPUs. They read none of its masks, and lack its
# extensions. Each is a part of a library's or a platform's name.
third_party_drivers: [rusticl, mesaopencl, clover, pocl, portable computing language, clvk,
                      openclon12]
