# The environment variables that bear on devices. A record keeps each of them.
# docs/adding-a-device.md describes the keys. A mask comes before any that falls back on it.
variables:
  - name: ZE_AFFINITY_MASK
    role: mask
    vendor: intel_gpu
    numbers: dotted
    rules: [skips_bad_entries, skips_repeats, keeps_order, counts_by_address,
            counts_integrated_last, may_count_tiles, must_leave_one]
    since: {counts_by_address: 23529, counts_integrated_last: 26516, may_count_tiles: 26918}
    source: compute-runtime, execution_environment.cpp; run on 22.43, 24.35 and 26.27

  - name: ZE_ENABLE_PCI_ID_DEVICE_ORDER
    role: address_order
    vendor: intel_gpu
    source: compute-runtime, execution_environment.cpp

  - name: ZE_FLAT_DEVICE_HIERARCHY
    role: hierarchy
    vendor: intel_gpu
    value: COMPOSITE
    other_values: [FLAT, COMBINED]
    source: the Level Zero specification

  - name: CUDA_VISIBLE_DEVICES
    role: mask
    vendor: nvidia_gpu
    numbers: leading
    uuids: hex_digits
    rules: [empty_hides_all, takes_uuids, fails_on_repeats, ends_at_another_kind,
            counts_fastest_first]
    value: -1
    source: the CUDA programming guide; run on driver 580.178.04

  - name: CUDA_DEVICE_ORDER
    role: address_order
    vendor: nvidia_gpu
    value: PCI_BUS_ID
    source: the CUDA programming guide

  - name: ROCR_VISIBLE_DEVICES
    role: mask
    vendor: amd_gpu
    numbers: c_integer
    uuids: any_case
    rules: [empty_hides_all, takes_uuids, fails_if_one_is_denied, counts_unsupported_gpus]
    windows_rules: [is_unread]
    value: -1
    source: ROCr, amd_filter_device.cpp; run on 5.2 to 7.2

  - name: HIP_VISIBLE_DEVICES
    role: second_mask
    vendor: amd_gpu
    numbers: plain
    uuids: exact_case
    rules: [empty_hides_all, takes_uuids, skips_repeats, counts_kfd_nodes, counts_omitted_gpus]
    since: {empty_hides_all: 5.5, takes_uuids: 6.2}
    windows_rules: [keeps_order]
    value: -1
    fallback: CUDA_VISIBLE_DEVICES
    source: ROCm clr, rocdevice.cpp and paldevice.cpp; run on 5.2 to 7.2

  - name: GPU_DEVICE_ORDINAL
    role: opencl_mask
    vendor: amd_gpu
    numbers: plain
    uuids: exact_case
    rules: [empty_hides_all, takes_uuids, skips_repeats, counts_kfd_nodes, counts_omitted_gpus]
    since: {empty_hides_all: 5.5, takes_uuids: 6.2}
    windows_rules: [keeps_order]
    value: -1
    source: ROCm clr, rocdevice.cpp and paldevice.cpp; run on 5.7 to 7.2

  - name: HSA_OVERRIDE_GFX_VERSION
    role: target_override
    vendor: amd_gpu
    rules: [takes_suffix]
    source: libhsakmt, topology.c

  - name: HSA_ENABLE_DXG_DETECTION
    role: wsl_switch
    vendor: amd_gpu
    source: ROCr 7.2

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
