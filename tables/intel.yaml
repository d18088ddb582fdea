# Intel GPUs. docs/adding-a-device.md describes the keys.
# tf32, fp8 and fp4 are from compute-runtime's feature flags and oneDNN's data_types.md.
vendor: intel_gpu
pci_vendor: 8086
kernel_drivers: [i915, xe]
opencl_library: igdrcl
legacy_library: _legacy
title: Intel
sycl_backend: level_zero
name_toolchain: ocloc
usual_tool: ocloc
legacy_package: Intel's legacy1 packages
npu_package: Intel's NPU driver
npu_kernel_drivers: [intel_vpu]
npu_libraries: [_npu., _vpu.]

# From Linux drivers/accel/ivpu/ivpu_drv.h.
npu_pci: [7d1d, ad1d, 643e, b03e, fd3e, d71d]

# Before Gen8, Cherryview and Cannon Lake: no IP version and no compute runtime.
# From Linux 7.3.8 include/drm/intel/pciids.h, and pci.ids for the i740 and the PowerVR Atoms.
obsolete_pci: [0042, 0046, 0102, 0106, 010a, 0112, 0116, 0122, 0126, 0152, 0156, 015a, 0162, 0166,
               016a, 0402, 0406, 040a-040b, 040e, 0412, 0416, 041a-041b, 041e, 0422, 0426,
               042a-042b, 042e, 08cf, 0a02, 0a06, 0a0a-0a0b, 0a0e, 0a12, 0a16, 0a1a-0a1b, 0a1e,
               0a22, 0a26, 0a2a-0a2b, 0a2e, 0be2-0be4, 0be6-0bef, 0c02, 0c06, 0c0a-0c0b, 0c0e, 0c12,
               0c16, 0c1a-0c1b, 0c1e, 0c22, 0c26, 0c2a-0c2b, 0c2e, 0d02, 0d06, 0d0a-0d0b, 0d0e,
               0d12, 0d16, 0d1a-0d1b, 0d1e, 0d22, 0d26, 0d2a-0d2b, 0d2e, 0f30-0f33, 1132, 1240,
               22b0-22b3, 2562, 2572, 2582, 258a, 2592, 2772, 27a2, 27ae, 2972, 2982, 2992, 29a2,
               29b2, 29c2, 29d2, 2a02, 2a12, 2a42, 2e02, 2e12, 2e22, 2e32, 2e42, 2e92, 3577, 3582,
               358e, 4100, 4108-410f, 5a40-5a42, 5a44, 5a49-5a4a, 5a4c, 5a50-5a52, 5a54, 5a59-5a5a,
               5a5c, 7121, 7123, 7125, 7800, 8108-8109, 8182, a001-a002, a011-a012]

# Left out, because the sources disagree: 0be0, 0be1, 0be5, d74a, d74b.
architectures:
  - name: intel_gpu_bdw
    id: 0x10001
    title: Broadwell
    code: 8.0.0
    families: [gen8]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, limited_graph, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: bdw, sycl: intel_gpu_bdw}
    traits: [legacy_driver, no_level_zero]
    pci:
      - ids: [1602, 1606, 160a, 160b, 160d, 160e, 1612, 1616, 161a, 161b, 161d, 161e, 1622, 1626,
              162a, 162b, 162d, 162e, 1632, 1636, 163a, 163b, 163d, 163e]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_skl
    id: 0x10002
    title: Skylake
    code: 9.0.9
    families: [gen9]
    has: [fp64, fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: skl, sycl: intel_gpu_skl, kokkos: INTEL_GEN9}
    traits: [legacy_driver]
    pci:
      - ids: [1902, 1906, 190a, 190b, 190e, 1912, 1913, 1915, 1916, 1917, 191a, 191b, 191d, 191e,
              1921, 1923, 1926, 1927, 192a, 192b, 192d, 1932, 193a, 193b, 193d, 9905]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_kbl
    id: 0x10003
    title: Kaby Lake
    code: 9.1.9
    families: [gen9]
    has: [fp64, fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: kbl, sycl: intel_gpu_kbl, kokkos: INTEL_GEN9}
    traits: [legacy_driver]
    pci:
      - ids: [5902, 5906, 5908, 590a, 590b, 590e, 5912, 5913, 5915, 5916, 5917, 591a, 591b, 591d,
              591e, 5921, 5923, 5926, 5927, 592a, 592b, 5932, 593a, 593b, 593d]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_cfl
    id: 0x10004
    title: Coffee Lake
    code: 9.2.9
    families: [gen9]
    has: [fp64, fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: cfl, sycl: intel_gpu_cfl, kokkos: INTEL_GEN9}
    traits: [legacy_driver]
    pci:
      - ids: [3e90, 3e91, 3e92, 3e93, 3e94, 3e95, 3e96, 3e98, 3e99, 3e9a, 3e9b, 3e9c, 3ea5, 3ea6,
              3ea7, 3ea8, 3ea9]
      - ids: [9ba0, 9bab, 9bc0]
        exact: no
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_apl
    id: 0x10005
    title: Apollo Lake
    code: 9.3.0
    aliases: [bxt]
    families: [gen9]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, limited_graph, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: apl, sycl: intel_gpu_apl, kokkos: INTEL_GEN9}
    traits: [legacy_driver, no_level_zero]
    pci:
      - ids: [0a84, 1a84, 1a85, 5a84, 5a85, 9906, 9907, 9908]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_glk
    id: 0x10006
    title: Gemini Lake
    code: 9.4.0
    families: [gen9]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, limited_graph, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: glk, sycl: intel_gpu_glk, kokkos: INTEL_GEN9}
    traits: [legacy_driver, no_level_zero]
    pci:
      - ids: [3184, 3185]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_whl
    id: 0x10007
    title: Whiskey Lake
    code: 9.5.0
    families: [gen9]
    has: [fp64, fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: whl, sycl: intel_gpu_whl, kokkos: INTEL_GEN9}
    traits: [legacy_driver]
    pci:
      - ids: [3ea0, 3ea1, 3ea2, 3ea3, 3ea4]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_aml
    id: 0x10008
    title: Amber Lake
    code: 9.6.0
    families: [gen9]
    has: [fp64, fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: aml, sycl: intel_gpu_aml, kokkos: INTEL_GEN9}
    traits: [legacy_driver]
    pci:
      - ids: [591c]
      - ids: [87c0, 87ca]
        exact: no
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_cml
    id: 0x10009
    title: Comet Lake
    code: 9.7.0
    families: [gen9]
    has: [fp64, fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: cml, sycl: intel_gpu_cml, kokkos: INTEL_GEN9}
    traits: [legacy_driver]
    pci:
      - ids: [9b21, 9b41, 9ba2, 9ba4, 9ba5, 9ba8, 9baa, 9bac, 9bc2, 9bc4, 9bc5, 9bc6, 9bc8, 9bca,
              9bcb, 9bcc, 9be6, 9bf6]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_icllp
    id: 0x1000a
    title: Ice Lake
    code: 11.0.0
    aliases: [icl]
    families: [gen11]
    has: [fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: icllp, sycl: intel_gpu_icllp, kokkos: INTEL_GEN11}
    traits: [legacy_driver]
    pci:
      - ids: [8a50, 8a51, 8a52, 8a53, 8a54, 8a56, 8a57, 8a58, 8a59, 8a5a, 8a5b, 8a5c, 8a5d, 8a70,
              8a71, ff05]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_lkf
    id: 0x1000b
    title: Lakefield
    code: 11.1.0
    families: [gen11]
    has: [fp16, integrated]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, limited_graph, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: lkf}
    traits: [legacy_driver, no_level_zero]
    pci:
      - ids: [9840]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_ehl
    id: 0x1000c
    title: Elkhart Lake, Jasper Lake
    code: 11.2.0
    aliases: [jsl]
    families: [gen11]
    has: [fp16, integrated]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, limited_graph, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: ehl, sycl: intel_gpu_ehl, kokkos: INTEL_GEN11}
    traits: [legacy_driver, no_level_zero]
    pci:
      - ids: [4500, 4541, 4551, 4555, 4557, 4570, 4571, 4e51, 4e55, 4e57, 4e61, 4e71]
    source: compute-runtime 24.35.30872.45 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_tgllp
    id: 0x1000d
    title: Tiger Lake
    code: 12.0.0
    aliases: [tgl]
    families: [xe, xe_lp, gen12]
    has: [fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: tgllp, sycl: intel_gpu_tgllp, kokkos: INTEL_GEN12LP}
    pci:
      - ids: [9a40, 9a49, 9a59, 9a60, 9a68, 9a70, 9a78, 9ac0, 9ac9, 9ad9, 9af8, ff20]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_rkl
    id: 0x1000e
    title: Rocket Lake
    code: 12.1.0
    families: [xe, xe_lp, gen12]
    has: [fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: rkl, sycl: intel_gpu_rkl, kokkos: INTEL_GEN12LP}
    pci:
      - ids: [4c80, 4c8a, 4c8b, 4c8c, 4c90, 4c9a]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_adl_s
    id: 0x1000f
    title: Alder Lake S, Raptor Lake S
    code: 12.2.0
    aliases: [rpl_s]
    families: [xe, xe_lp, gen12]
    has: [fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: adl-s, sycl: intel_gpu_adl_s, kokkos: INTEL_GEN12LP}
    pci:
      - ids: [4680, 4682, 4688, 468a, 468b, 4690, 4692, 4693, a780, a781, a782, a783, a788, a789,
              a78a, a78b]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_adl_p
    id: 0x10010
    title: Alder Lake P, Raptor Lake P
    code: 12.3.0
    aliases: [rpl_p]
    families: [xe, xe_lp, gen12]
    has: [fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: adl-p, sycl: intel_gpu_adl_p, kokkos: INTEL_GEN12LP}
    pci:
      - ids: [4626, 4628, 462a, 46a0, 46a1, 46a2, 46a3, 46a6, 46a8, 46aa, 46b0, 46b1, 46b2, 46b3,
              46c0, 46c1, 46c2, 46c3, a720, a721, a7a0, a7a1, a7a8, a7a9, a7aa, a7ab, a7ac, a7ad]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_adl_n
    id: 0x10011
    title: Alder Lake N
    code: 12.4.0
    families: [xe, xe_lp, gen12]
    has: [fp16, integrated, limited_graph, immediate_command_lists]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: adl-n, sycl: intel_gpu_adl_n, kokkos: INTEL_GEN12LP}
    pci:
      - ids: [46d0, 46d1, 46d2, 46d3, 46d4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_dg1
    id: 0x10012
    title: DG1
    code: 12.10.0
    families: [xe, xe_lp, gen12]
    has: [fp16, limited_graph, immediate_command_lists]
    lacks: [fp64, bf16, matrix, tf32, fp8, fp4, integrated, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: dg1, sycl: intel_gpu_dg1, kokkos: INTEL_DG1}
    pci:
      - ids: [4905, 4906, 4907, 4908, 4909]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_xehp_sdv
    id: 0x10013
    title: Xe-HP SDV
    code: 12.50.4
    families: [xe, xe_hp]
    has: [fp64, fp16, bf16, matrix, limited_graph, immediate_command_lists]
    lacks: [tf32, integrated, graph, mutable_command_lists]
    sub_group_sizes: [8, 16, 32]
    targets: {kokkos: INTEL_XEHP}
    traits: [multi_tile]
    pci:
      - ids: [0201, 0202, 0203, 0204, 0205, 0206, 0207, 0208, 0209, 020a, 020b, 020c, 020d, 020e,
              020f, 0210]
    source: compute-runtime 26.05.37020.3 (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_acm_g10
    id: 0x10014
    title: Alchemist G10
    code: 12.55.8
    aliases: [dg2_g10, ats_m150, dg2_g10_c0]
    steppings:
      12.55.0: [dg2_g10_a0]
      12.55.1: [dg2_g10_a1]
      12.55.4: [dg2_g10_b0]
    families: [xe, xe_hpg, dg2]
    has: [fp16, bf16, matrix, limited_graph, mutable_command_lists, immediate_command_lists]
    lacks: [fp64, tf32, fp8, fp4, integrated, graph]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: acm-g10, sycl: intel_gpu_acm_g10, kokkos: INTEL_DG2}
    since: {kokkos: 4.7}
    pci:
      - ids: [4f80, 4f81, 4f82, 4f83, 4f84, 5690, 5691, 5692, 56a0, 56a1, 56a2, 56af, 56be, 56bf,
              56c0, 56c2]
        revision_mask: 0xff
        revisions: {0: 12.55.0, 1: 12.55.1, 4: 12.55.4, 8: 12.55.8}
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_acm_g11
    id: 0x10015
    title: Alchemist G11
    code: 12.56.5
    aliases: [dg2_g11, ats_m75, dg2_g11_b1]
    steppings:
      12.56.0: [dg2_g11_a0]
      12.56.4: [dg2_g11_b0]
    families: [xe, xe_hpg, dg2]
    runs: [acm_g10]
    has: [fp16, bf16, matrix, limited_graph, mutable_command_lists, immediate_command_lists]
    lacks: [fp64, tf32, fp8, fp4, integrated, graph]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: acm-g11, sycl: intel_gpu_acm_g11, kokkos: INTEL_DG2}
    since: {kokkos: 4.7}
    pci:
      - ids: [4f87, 4f88, 5693, 5694, 5695, 56a5, 56a6, 56b0, 56b1, 56ba, 56bb, 56bc, 56bd, 56c1]
        revision_mask: 0xff
        revisions: {0: 12.56.0, 4: 12.56.4, 5: 12.56.5}
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_acm_g12
    id: 0x10016
    title: Alchemist G12
    code: 12.57.0
    aliases: [dg2_g12, dg2_g12_a0]
    families: [xe, xe_hpg, dg2]
    runs: [acm_g10]
    has: [fp16, bf16, matrix, limited_graph, mutable_command_lists, immediate_command_lists]
    lacks: [fp64, tf32, fp8, fp4, integrated, graph]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: acm-g12, sycl: intel_gpu_acm_g12, kokkos: INTEL_DG2}
    since: {kokkos: 4.7}
    pci:
      - ids: [4f85, 4f86, 5696, 5697, 56a3, 56a4, 56b2, 56b3]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_pvc
    id: 0x10017
    title: Ponte Vecchio
    code: 12.60.7
    aliases: [pvc_xt_c0]
    steppings:
      12.60.0: [pvc_xl_a0]
      12.60.1: [pvc_sdv, pvc_xl_a0p]
      12.60.3: [pvc_xt_a0]
      12.60.5: [pvc_xt_b0]
      12.60.6: [pvc_xt_b1]
    families: [xe, xe_hpc]
    has: [fp64, fp16, bf16, matrix, tf32, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    lacks: [fp8, fp4, integrated]
    sub_group_sizes: [16, 32]
    targets: {ocloc: pvc, sycl: intel_gpu_pvc, kokkos: INTEL_PVC}
    traits: [multi_tile]
    pci:
      - ids: [0bd0]
        revision_mask: 0x7
        revisions: {0: 12.60.0, 1: 12.60.1}
        lacks: [tf32]
      - ids: [0b69, 0bd1, 0bd2, 0bd5, 0bd6, 0bd7, 0bd8]
        revision_mask: 0x7
        revisions: {3: 12.60.3, 5: 12.60.5, 6: 12.60.6, 7: 12.60.7}
      - ids: [0b6e, 0bd9, 0bda, 0bdb] # Max 1100
        one_tile: yes
        revision_mask: 0x7
        revisions: {3: 12.60.3, 5: 12.60.5, 6: 12.60.6, 7: 12.60.7}
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_pvc_vg
    id: 0x10018
    title: Ponte Vecchio VG
    code: 12.61.7
    aliases: [pvc_xt_c0_vg]
    families: [xe, xe_hpc_vg]
    has: [fp64, fp16, bf16, graph, limited_graph, mutable_command_lists, immediate_command_lists]
    lacks: [matrix, tf32, fp8, fp4, integrated]
    sub_group_sizes: [16, 32]
    targets: {ocloc: pvc-vg, sycl: intel_gpu_pvc_vg}
    traits: [multi_tile]
    pci:
      - ids: [0bd4]
        revision_mask: 0x7
        revisions: {7: 12.61.7}
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_mtl_u
    id: 0x10019
    title: Meteor Lake U, Arrow Lake S and U
    code: 12.70.4
    aliases: [mtl_s, mtl_m, arl_u, arl_s, mtl_u_b0]
    steppings:
      12.70.0: [mtl_u_a0]
    families: [xe, xe_lpg, mtl]
    has: [fp64, fp16, integrated, limited_graph, mutable_command_lists, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: mtl-u, sycl: intel_gpu_mtl_u}
    pci:
      - ids: [7d40, 7d45]
        stepping_in_register: yes
        revision_mask: 0xff
        revisions: {0: 12.70.0, 2: 12.70.0, 3: 12.70.4, 8: 12.70.4}
      - ids: [7d41, 7d67]
        stepping_in_register: yes
        revision_mask: 0xff
        revisions: {0: 12.70.0, 3: 12.70.4, 6: 12.70.4}
      - ids: [7d60, b640]
        exact: no
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_mtl_h
    id: 0x1001a
    title: Meteor Lake H
    code: 12.71.4
    aliases: [mtl_p, mtl_h_b0]
    steppings:
      12.71.0: [mtl_h_a0]
    families: [xe, xe_lpg, mtl]
    runs: [mtl_u]
    has: [fp64, fp16, integrated, limited_graph, mutable_command_lists, immediate_command_lists]
    lacks: [bf16, matrix, tf32, fp8, fp4, graph]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: mtl-h, sycl: intel_gpu_mtl_h}
    pci:
      - ids: [7d55, 7dd5]
        stepping_in_register: yes
        revision_mask: 0xff
        revisions: {0: 12.71.0, 2: 12.71.0, 3: 12.71.4, 8: 12.71.4}
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_arl_h
    id: 0x1001b
    title: Arrow Lake H
    code: 12.74.4
    aliases: [arl_h_b0]
    steppings:
      12.74.0: [arl_h_a0]
    families: [xe, xe_lpgplus]
    has: [fp64, fp16, bf16, matrix, integrated, limited_graph, mutable_command_lists,
          immediate_command_lists]
    lacks: [tf32, graph]
    sub_group_sizes: [8, 16, 32]
    targets: {ocloc: arl-h, sycl: intel_gpu_arl_h}
    # From 2025.1 icpx turns this name into xe_lpgplus_b0, which ocloc 26.27 does not know.
    until: {sycl: 2024.2}
    pci:
      - ids: [7d51, 7dd1]
        stepping_in_register: yes
        revision_mask: 0xff
        revisions: {0: 12.74.0, 3: 12.74.4, 6: 12.74.4}
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_bmg_g21
    id: 0x1001c
    title: Battlemage G21
    code: 20.1.0
    aliases: [bmg_g21_a0, bmg_g21_a1, bmg_g21_b0]
    steppings:
      20.1.1: []
      20.1.4: []
    families: [xe2, xe2_hpg, bmg]
    has: [fp64, fp16, bf16, matrix, tf32, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    lacks: [fp8, fp4, integrated]
    sub_group_sizes: [16, 32]
    targets: {ocloc: bmg-g21, sycl: intel_gpu_bmg_g21, kokkos: INTEL_BMG}
    since: {kokkos: 5.3}
    pci:
      - ids: [e202, e209, e20b, e20c, e20d, e210, e211, e212, e215, e216]
        stepping_in_register: yes
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_bmg_g31
    id: 0x1001d
    title: Battlemage G31
    code: 20.2.0
    aliases: [bmg_g31_a0]
    families: [xe2, xe2_hpg, bmg]
    runs: [bmg_g21]
    has: [fp64, fp16, bf16, matrix, tf32, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    lacks: [fp8, fp4, integrated]
    sub_group_sizes: [16, 32]
    targets: {ocloc: bmg-g31, sycl: intel_gpu_bmg_g31, kokkos: INTEL_BMG}
    since: {sycl: 2025.2, kokkos: 5.3}
    pci:
      - ids: [e220, e221, e222, e223]
        stepping_in_register: yes
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_lnl_m
    id: 0x1001e
    title: Lunar Lake
    code: 20.4.4
    aliases: [lnl_b0, lnl]
    steppings:
      20.4.0: [lnl_a0]
      20.4.1: [lnl_a1]
    families: [xe2, xe2_lpg]
    runs: [bmg_g21]
    has: [fp64, fp16, bf16, matrix, tf32, integrated, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    sub_group_sizes: [16, 32]
    targets: {ocloc: lnl-m, sycl: intel_gpu_lnl_m}
    pci:
      - ids: [6420, 64a0, 64b0]
        stepping_in_register: yes
    lacks: [fp8, fp4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_ptl_h
    id: 0x1001f
    title: Panther Lake H
    code: 30.0.4
    aliases: [ptl_h_b0]
    steppings:
      30.0.0: [ptl_h_a0]
    families: [xe3, xe3_lpg, ptl]
    has: [fp64, fp16, bf16, matrix, tf32, integrated, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    sub_group_sizes: [16, 32]
    targets: {ocloc: ptl-h, sycl: intel_gpu_ptl_h}
    since: {sycl: 2025.1}
    pci:
      - ids: [b080, b081, b082, b083]
        stepping_in_register: yes
      - ids: [b084, b085, b086, b087, b08f, b0a0, b0b0]
        exact: no
    lacks: [fp8, fp4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_ptl_u
    id: 0x10020
    title: Panther Lake U
    code: 30.1.0
    aliases: [ptl_u_a0]
    steppings:
      30.1.1: [ptl_u_a1]
    families: [xe3, xe3_lpg, ptl]
    runs: [ptl_h]
    has: [fp64, fp16, bf16, matrix, tf32, integrated, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    sub_group_sizes: [16, 32]
    targets: {ocloc: ptl-u, sycl: intel_gpu_ptl_u}
    since: {sycl: 2025.1}
    pci:
      - ids: [b090]
        exact: no
    lacks: [fp8, fp4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_wcl
    id: 0x10021
    title: Wildcat Lake
    code: 30.3.1
    aliases: [wcl_a1]
    steppings:
      30.3.0: [wcl_a0]
    families: [xe3, xe3_lpg]
    runs: [ptl_h]
    has: [fp64, fp16, bf16, matrix, tf32, integrated, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    sub_group_sizes: [16, 32]
    targets: {ocloc: wcl, sycl: intel_gpu_wcl}
    since: {sycl: 2025.2}
    pci:
      - ids: [fd80, fd81]
        stepping_in_register: yes
    lacks: [fp8, fp4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_nvl_s
    id: 0x10022
    title: Nova Lake S
    code: 30.4.4
    aliases: [nvl_hx, nvl_ul, nvl_s_b0]
    steppings:
      30.4.0: [nvl_s_a0]
    families: [xe3, xe3_lpg, nvl]
    runs: [ptl_h]
    has: [fp64, fp16, bf16, matrix, tf32, integrated, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    sub_group_sizes: [16, 32]
    targets: {ocloc: nvl-s}
    pci:
      - ids: [d740, d743]
        stepping_in_register: yes
      - ids: [d744]
        exact: no
    lacks: [fp8, fp4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_nvl_u
    id: 0x10023
    title: Nova Lake U
    code: 30.5.4
    aliases: [nvl_h, nvl_u_b0]
    steppings:
      30.5.0: [nvl_u_a0]
      30.5.1: [nvl_u_a1]
    families: [xe3, xe3_lpg, nvl]
    runs: [ptl_h]
    has: [fp64, fp16, bf16, matrix, tf32, integrated, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    sub_group_sizes: [16, 32]
    targets: {ocloc: nvl-u}
    pci:
      - ids: [d741, d742]
        stepping_in_register: yes
      - ids: [d745]
        exact: no
    lacks: [fp8, fp4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_nvl_p
    id: 0x10024
    title: Nova Lake P
    code: 35.10.4
    aliases: [nvl_p_b0]
    steppings:
      35.10.0: [nvl_p_a0]
    families: [xe3p, xe3p_lpg, nvl]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, integrated, graph, limited_graph,
          mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [16, 32]
    targets: {ocloc: nvl-p}
    pci:
      - ids: [d750, d751, d752, d753, d754, d755, d756, d757, d75f]
        stepping_in_register: yes
    lacks: [fp4]
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h

  - name: intel_gpu_cri
    id: 0x10025
    title: Crescent Island
    code: 35.11.0
    aliases: [cri_a0]
    families: [xe3p, xe3p_xpc]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, fp4, graph, limited_graph, mutable_command_lists,
          immediate_command_lists]
    lacks: [integrated]
    sub_group_sizes: [16, 32]
    targets: {ocloc: cri}
    traits: [any_pci_class]
    pci:
      - ids: [674c, 674d, 674e, 674f, 6750]
        stepping_in_register: yes
    source: compute-runtime e37c60bf2a (platforms.h, device_ids_configs, hw_info); Linux 7.3.8
      pciids.h
