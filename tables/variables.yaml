# The environment variables that bear on devices. A record keeps each of them.
# `role` is what the code looks a variable up by, `rules` say how its runtime reads it, `value` is the
# one value that matters to its role, and `fallback` is read in its place while it is unset.
variables:
  - name: ZE_AFFINITY_MASK
    role: mask
    vendor: intel_gpu
    rules: [empty_is_unset, skips_bad_entries, keeps_order]
    value: 9999
    source: compute-runtime, execution_environment.cpp

  - name: ZE_FLAT_DEVICE_HIERARCHY
    role: recorded
    vendor: intel_gpu
    source: the Level Zero specification

  - name: CUDA_VISIBLE_DEVICES
    role: mask
    vendor: nvidia_gpu
    rules: [takes_uuids]
    value: -1
    source: the CUDA programming guide; seen on an H100

  - name: CUDA_DEVICE_ORDER
    role: address_order
    vendor: nvidia_gpu
    value: PCI_BUS_ID
    source: the CUDA programming guide

  - name: ROCR_VISIBLE_DEVICES
    role: mask
    vendor: amd_gpu
    value: -1
    source: ROCr, amd_filter_device.cpp

  - name: HIP_VISIBLE_DEVICES
    role: second_mask
    vendor: amd_gpu
    rules: [empty_is_unset]
    fallback: CUDA_VISIBLE_DEVICES
    source: ROCm clr, rocdevice.cpp

  - name: GPU_DEVICE_ORDINAL
    role: opencl_mask
    vendor: amd_gpu
    source: ROCm clr, rocdevice.cpp

  - name: HSA_OVERRIDE_GFX_VERSION
    role: target_override
    vendor: amd_gpu
    rules: [takes_suffix]
    source: libhsakmt, topology.c

  - name: NEOReadDebugKeys
    role: debug_switch
    vendor: intel_gpu
    source: compute-runtime's debug keys

  - name: ProductFamilyOverride
    role: override
    vendor: intel_gpu
    source: compute-runtime's debug keys

  - name: ForceDeviceId
    role: override
    vendor: intel_gpu
    source: compute-runtime's debug keys

  - name: OverrideDefaultFP64Settings
    role: override
    vendor: intel_gpu
    source: compute-runtime's debug keys

  - name: ONEAPI_DEVICE_SELECTOR
    role: selector
    source: DPC++, EnvironmentVariables.md

  - name: SYCL_DEVICE_FILTER
    role: ignored
    source: DPC++, EnvironmentVariables.md

  - name: OCL_ICD_PLATFORM_SORT
    role: loader_order
    value: none
    source: ocl-icd's manual page
