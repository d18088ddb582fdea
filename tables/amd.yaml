# AMD GPUs. docs/adding-a-device.md describes the keys.
# tf32, fp8 and fp4 are from what the assembler of LLVM 20 and 23 accepts.
# A family such as gfx11_generic holds the parts that run code built for that generic target.
vendor: amd_gpu
pci_vendor: 1002
kernel_drivers: [amdgpu]
other_kernel_modules: [radeon]
opencl_library: amdocl
title: AMD
sycl_backend: hip
usual_tool: hipcc

# Before GCN: Mach64, Rage, and Radeon up to TeraScale 3. They have no gfx target.
# From Linux 6.12 include/drm/drm_pciids.h, and pci.ids.
obsolete_pci: [3150-3152, 3154-3155, 3e50, 3e54, 4136-4137, 4144-414b, 4150-4158, 4237, 4242,
               4336-4337, 4354, 4358, 4437, 4554, 4654, 4742, 4744, 4749, 474d-4750, 4752-475a,
               4966-4967, 4a48-4a50, 4a54, 4b48-4b4c, 4c42, 4c46-4c47, 4c49, 4c4d-4c4e, 4c50, 4c52,
               4c54, 4c57-4c5a, 4c64, 4c66-4c67, 4d46, 4e44-4e4b, 4e50-4e54, 4e56, 4f72, 5044, 5046,
               5050, 5052, 5144-5148, 514c-514d, 5157-515a, 515e, 5245-5246, 524b-524c, 534d, 5354,
               5446, 5452, 5460-5462, 5464, 5548-5552, 5554, 564a-564b, 564f, 5652-5657, 5834-5835,
               5944, 5954-5955, 5960-5962, 5964-5965, 5969, 5974-5975, 5a41-5a42, 5a61-5a62, 5b60,
               5b62-5b65, 5b70, 5c61, 5c63, 5d48-5d4a, 5d4c-5d50, 5d52, 5d57, 5e48-5e4d, 5e4f, 5f57,
               6700-6709, 6718-6719, 671c-671d, 671f-6729, 6738-6739, 673e, 6740-674a, 6750-6751,
               6758-6759, 675b, 675d, 675f-6768, 6770-6772, 6778-6779, 677b, 6840-6843, 6849, 6850,
               6858-6859, 6880, 6888-688a, 688c-688d, 6898-6899, 689b-689e, 68a0-68a1, 68a8-68a9,
               68b0, 68b8-68ba, 68be-68c1, 68c7-68c9, 68d8-68da, 68de, 68e0-68e1, 68e4-68e5,
               68e8-68e9, 68f1-68f2, 68f8-68fa, 68fe, 7100-7106, 7108-710c, 710e-710f, 7140-7147,
               7149-714f, 7151-7153, 715e-715f, 7180-7181, 7183, 7186-7188, 718a-718d, 718f, 7193,
               7196, 719b, 719f, 71c0-71c7, 71cd-71ce, 71d2, 71d4-71d6, 71da, 71de, 7200, 7210-7211,
               7240, 7243-724f, 7280-7281, 7283-7284, 7287-7289, 728b-728c, 7290-7291, 7293, 7297,
               7834-7835, 791e-791f, 793f, 7941-7942, 796c-796f, 9400-9403, 9405, 940a-940b, 940f,
               9440-9444, 9446, 944a-944c, 944e, 9450, 9452, 9456, 945a-945b, 945e, 9460, 9462,
               946a-946b, 947a-947b, 9480, 9487-948a, 948f-9491, 9495, 9498, 949c, 949e-94a1, 94a3,
               94b1, 94b3-94b5, 94b9, 94c0-94c1, 94c3-94c9, 94cb-94cd, 9500-9501, 9504-9509, 950f,
               9511, 9513, 9515, 9517, 9519, 9540-9542, 954e-954f, 9552-9553, 9555, 9557, 955f,
               9580-9581, 9583, 9586-9591, 9593, 9595-9599, 959b, 95c0, 95c2, 95c4-95c7, 95c9,
               95cc-95cf, 9610-9616, 9640-9645, 9647-964c, 964e-964f, 9710-9715, 9802-980a,
               9900-9901, 9903-9910, 9913, 9917-9919, 9990-999d, 99a0, 99a2, 99a4]

architectures:
  - name: amd_gpu_gfx600
    id: 0x30034
    title: GCN1
    code: 6.0.0
    families: [gcn1, gcn, gfx6]
    has: [fp64]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    pci:
      - ids: [6780, 6784, 6788, 678a, 6790, 6791, 6792, 6798, 6799, 679a, 679b, 679e, 679f]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux 6.12 drm_pciids.h

  - name: amd_gpu_gfx601
    id: 0x30035
    title: GCN1
    code: 6.0.1
    families: [gcn1, gcn, gfx6]
    has: [fp64]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    pci:
      - ids: [6800, 6801, 6802, 6806, 6808, 6809, 6810, 6811, 6816, 6817, 6818, 6819, 6820, 6821,
              6822, 6823, 6824, 6825, 6826, 6827, 6828, 6829, 682a, 682b, 682c, 682d, 682f, 6830,
              6831, 6835, 6837, 6838, 6839, 683b, 683d, 683f, 684c]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux 6.12 drm_pciids.h

  - name: amd_gpu_gfx602
    id: 0x30036
    title: GCN1
    code: 6.0.2
    families: [gcn1, gcn, gfx6]
    has: [fp64]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    pci:
      - ids: [6600, 6601, 6602, 6603, 6604, 6605, 6606, 6607, 6608, 6610, 6611, 6613, 6617, 6620,
              6621, 6623, 6631, 6660, 6663, 6664, 6665, 6667, 666f]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux 6.12 drm_pciids.h

  - name: amd_gpu_gfx700
    id: 0x30001
    title: GCN2
    code: 7.0.0
    families: [gcn2, gcn, gfx7]
    has: [fp64, integrated]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx700}
    pci:
      - ids: [1304, 1305, 1306, 1307, 1309, 130a, 130b, 130c, 130d, 130e, 130f, 1310, 1311, 1312,
              1313, 1315, 1316, 1317, 1318, 131b, 131c, 131d]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx701
    id: 0x30002
    title: GCN2
    code: 7.0.1
    families: [gcn2, gcn, gfx7]
    has: [fp64]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx701}
    pci:
      - ids: [67a0, 67a1, 67a2, 67a8, 67a9, 67aa]
      - ids: [67b0, 67b1, 67b8, 67b9, 67ba, 67be]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx702
    id: 0x30003
    title: GCN2
    code: 7.0.2
    families: [gcn2, gcn, gfx7]
    has: [fp64]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx702}
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx703
    id: 0x30004
    title: GCN2
    code: 7.0.3
    families: [gcn2, gcn, gfx7]
    has: [fp64, integrated]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx703}
    since: {sycl: 2025.1}
    pci:
      - ids: [9830, 9831, 9832, 9833, 9834, 9835, 9836, 9837, 9838, 9839, 983a, 983b, 983c, 983d,
              983e, 983f, 9850, 9851, 9852, 9853, 9854, 9855, 9856, 9857, 9858, 9859, 985a, 985b,
              985c, 985d, 985e, 985f]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx704
    id: 0x30005
    title: GCN2
    code: 7.0.4
    families: [gcn2, gcn, gfx7]
    has: [fp64]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx704}
    since: {sycl: 2025.1}
    pci:
      - ids: [6640, 6641, 6646, 6647, 6649, 664d, 6650, 6651, 6658, 665c, 665d, 665f]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx705
    id: 0x30006
    title: GCN2
    code: 7.0.5
    families: [gcn2, gcn, gfx7]
    has: [fp64]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx705}
    since: {sycl: 2025.1}
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx801
    id: 0x30007
    title: GCN3/4
    code: 8.0.1
    families: [gcn3, gcn, gfx8]
    variants: [xnack]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx801}
    pci:
      - ids: [9870, 9874, 9875, 9876, 9877]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx802
    id: 0x30008
    title: GCN3/4
    code: 8.0.2
    aliases: [iceland]
    families: [gcn3, gcn, gfx8]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx802}
    pci:
      - ids: [6900, 6901, 6902, 6903, 6907, 6920, 6921, 6928, 6930, 6938, 6939]
      - ids: [6929, 692b, 692f, 693b]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx803
    id: 0x30009
    title: GCN3/4
    code: 8.0.3
    families: [gcn3, gcn, gfx8]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx803}
    pci:
      - ids: [67c0, 67c1, 67c2, 67c4, 67c7, 67c8, 67c9, 67ca, 67cc, 67cf, 67d0, 67d4, 67df, 67e0,
              67e1, 67e3, 67e7, 67e8, 67e9, 67eb, 67ef, 67ff, 6980, 6981, 6985, 6986, 6987, 698f,
              6995, 6997, 699f, 6fdf, 7300, 730f]
        lacks: [integrated]
      - ids: [694c, 694e, 694f]
      - ids: [67d7]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx805
    id: 0x3000a
    title: GCN3/4
    code: 8.0.5
    families: [gcn3, gcn, gfx8]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx805}
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx810
    id: 0x3000b
    title: GCN3/4
    code: 8.1.0
    families: [gcn3, gcn, gfx8]
    variants: [xnack]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx810}
    pci:
      - ids: [98e4]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx900
    id: 0x3000c
    title: GCN5 (Vega)
    code: 9.0.0
    families: [gcn5, gcn, gfx9, gfx9_generic]
    variants: [xnack]
    gc_ip_versions: [9.0.1]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx900}
    pci:
      - ids: [6860, 6861, 6862, 6863, 6864, 6867, 6868, 6869, 686a, 686b, 686c, 686d, 686e, 686f,
              687f]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx902
    id: 0x3000d
    title: GCN5 (Vega)
    code: 9.0.2
    families: [gcn5, gcn, gfx9, gfx9_generic]
    variants: [xnack]
    gc_ip_versions: [9.1.0, 9.2.2]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx902}
    traits: [misreported]
    pci:
      - ids: [15d8, 15d9, 15dd]
        exact: no
    note: old ROCm releases also gave this name to gfx90c
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx904
    id: 0x3000e
    title: GCN5 (Vega)
    code: 9.0.4
    families: [gcn5, gcn, gfx9, gfx9_generic]
    variants: [xnack]
    gc_ip_versions: [9.2.1]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx904}
    pci:
      - ids: [69a0, 69a1, 69a2, 69a3, 69af]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx906
    id: 0x3000f
    title: GCN5 (Vega)
    code: 9.0.6
    families: [gcn5, gcn, gfx9, gfx9_generic]
    variants: [sramecc, xnack]
    gc_ip_versions: [9.4.0]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx906, kokkos: AMD_GFX906}
    since: {kokkos: 4.2}
    pci:
      - ids: [66a0, 66a1, 66a2, 66a3, 66a4, 66a7, 66af]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx908
    id: 0x30010
    title: CDNA1
    code: 9.0.8
    families: [cdna1, cdna, gfx9]
    variants: [sramecc, xnack]
    gc_ip_versions: [9.4.1]
    has: [fp64, fp16, bf16, matrix]
    lacks: [tf32, fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx908, kokkos: AMD_GFX908}
    since: {kokkos: 4.2}
    pci:
      - ids: [7388, 738c, 738e, 7390]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx909
    id: 0x30011
    title: GCN5 (Vega)
    code: 9.0.9
    families: [gcn5, gcn, gfx9, gfx9_generic]
    variants: [xnack]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx909}
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx90a
    id: 0x30012
    title: CDNA2
    code: 9.0.10
    families: [cdna2, cdna, gfx9]
    variants: [sramecc, xnack]
    gc_ip_versions: [9.4.2]
    has: [fp64, fp16, bf16, matrix]
    lacks: [tf32, fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx90a, kokkos: AMD_GFX90A}
    since: {kokkos: 4.2}
    pci:
      - ids: [7408, 740c, 740f, 7410]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx90c
    id: 0x30013
    title: GCN5 (Vega)
    code: 9.0.12
    families: [gcn5, gcn, gfx9, gfx9_generic]
    variants: [xnack]
    gc_ip_versions: [9.3.0]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx90c}
    pci:
      - ids: [15e7, 1636, 1638, 164c]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx940
    id: 0x30014
    title: CDNA3
    code: 9.4.0
    families: [cdna3, cdna, gfx9]
    variants: [sramecc, xnack]
    has: [fp64, fp16, bf16, matrix, tf32, fp8]
    lacks: [fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {kokkos: AMD_GFX940}
    since: {kokkos: 4.2.1}
    source: LLVM TargetParser

  - name: amd_gpu_gfx941
    id: 0x30015
    title: CDNA3
    code: 9.4.1
    families: [cdna3, cdna, gfx9]
    variants: [sramecc, xnack]
    has: [fp64, fp16, bf16, matrix, tf32, fp8]
    lacks: [fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    source: LLVM TargetParser

  - name: amd_gpu_gfx942
    id: 0x30016
    title: CDNA3
    code: 9.4.2
    families: [cdna3, cdna, gfx9, gfx9_4_generic]
    variants: [sramecc, xnack]
    gc_ip_versions: [9.4.3, 9.4.4]
    has: [fp64, fp16, bf16, matrix, tf32, fp8]
    lacks: [fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx942, kokkos: AMD_GFX942, kokkos_integrated: AMD_GFX942_APU}
    since: {kokkos: 4.2, kokkos_integrated: 4.5}
    pci:
      - ids: [74a1, 74a2, 74a5, 74a8, 74a9, 74b5, 74b6, 74b9, 74bc, 74bd]
        lacks: [integrated]
      - ids: [74a0]
        has: [integrated]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx950
    id: 0x30017
    title: CDNA4
    code: 9.5.0
    families: [cdna4, cdna, gfx9, gfx9_4_generic]
    variants: [sramecc, xnack]
    gc_ip_versions: [9.5.0]
    has: [fp64, fp16, bf16, matrix, fp8, fp4]
    lacks: [tf32, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {kokkos: AMD_GFX950}
    since: {kokkos: 5.1}
    pci:
      - ids: [75a0, 75a3, 75a8, 75b0, 75b3, 75b8]
      - ids: [75a1]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1010
    id: 0x30018
    title: RDNA1
    code: 10.1.0
    families: [rdna1, rdna, gfx10, gfx10_1_generic]
    variants: [xnack]
    gc_ip_versions: [10.1.10]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1010}
    pci:
      - ids: [7310, 7312, 7318, 7319, 731a, 731b, 731e, 731f]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1011
    id: 0x30019
    title: RDNA1
    code: 10.1.1
    families: [rdna1, rdna, gfx10, gfx10_1_generic]
    variants: [xnack]
    gc_ip_versions: [10.1.2]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1011}
    pci:
      - ids: [7360, 7362]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1012
    id: 0x3001a
    title: RDNA1
    code: 10.1.2
    families: [rdna1, rdna, gfx10, gfx10_1_generic]
    variants: [xnack]
    gc_ip_versions: [10.1.1]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1012}
    pci:
      - ids: [7340, 7341, 7347, 734f]
      - ids: [7343]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1013
    id: 0x3001b
    title: RDNA1
    code: 10.1.3
    families: [rdna1, rdna, gfx10, gfx10_1_generic]
    variants: [xnack]
    gc_ip_versions: [10.1.3, 10.1.4]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1013}
    pci:
      - ids: [13db, 13f9, 13fa, 13fb, 13fc, 13fe, 143f]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1030
    id: 0x3001c
    title: RDNA2
    code: 10.3.0
    families: [rdna2, rdna, gfx10, gfx10_3_generic]
    gc_ip_versions: [10.3.0]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1030, kokkos: AMD_GFX1030}
    since: {kokkos: 4.2}
    pci:
      - ids: [73a0, 73a1, 73a2, 73a3, 73a5, 73a9, 73ab, 73ac, 73ad, 73ae, 73af, 73bf]
      - ids: [73a8]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1031
    id: 0x3001d
    title: RDNA2
    code: 10.3.1
    families: [rdna2, rdna, gfx10, gfx10_3_generic]
    gc_ip_versions: [10.3.2]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1031}
    pci:
      - ids: [73c0, 73c1, 73c3, 73ce, 73da, 73db, 73dc, 73dd, 73de, 73df]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1032
    id: 0x3001e
    title: RDNA2
    code: 10.3.2
    families: [rdna2, rdna, gfx10, gfx10_3_generic]
    gc_ip_versions: [10.3.4]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1032}
    pci:
      - ids: [73e0, 73e1, 73e2, 73e3, 73e8, 73e9, 73ea, 73eb, 73ec, 73ed, 73ef, 73ff]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1033
    id: 0x3001f
    title: RDNA2
    code: 10.3.3
    families: [rdna2, rdna, gfx10, gfx10_3_generic]
    gc_ip_versions: [10.3.1]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1033}
    pci:
      - ids: [163f]
      - ids: [1435]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1034
    id: 0x30020
    title: RDNA2
    code: 10.3.4
    families: [rdna2, rdna, gfx10, gfx10_3_generic]
    gc_ip_versions: [10.3.5]
    has: [fp64, fp16]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1034}
    pci:
      - ids: [7420, 7421, 7422, 7423, 7424, 743f]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1035
    id: 0x30021
    title: RDNA2
    code: 10.3.5
    families: [rdna2, rdna, gfx10, gfx10_3_generic]
    gc_ip_versions: [10.3.3]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1035}
    pci:
      - ids: [164d, 1681]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1036
    id: 0x30022
    title: RDNA2
    code: 10.3.6
    families: [rdna2, rdna, gfx10, gfx10_3_generic]
    gc_ip_versions: [10.3.6, 10.3.7]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1036}
    pci:
      - ids: [13c0, 1506, 164e]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1100
    id: 0x30023
    title: RDNA3
    code: 11.0.0
    families: [rdna3, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.0.0]
    has: [fp64, fp16, bf16, matrix]
    lacks: [tf32, fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1100, kokkos: AMD_GFX1100}
    since: {kokkos: 4.2}
    pci:
      - ids: [7448, 7449, 744a, 744b, 744c, 745e]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1101
    id: 0x30024
    title: RDNA3
    code: 11.0.1
    families: [rdna3, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.0.3]
    has: [fp64, fp16, bf16, matrix]
    lacks: [tf32, fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1101, kokkos: AMD_GFX1101}
    since: {kokkos: 5.2}
    pci:
      - ids: [7460, 7461, 7470, 747e]
      - ids: [73c5, 73c8, 7478]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1102
    id: 0x30025
    title: RDNA3
    code: 11.0.2
    families: [rdna3, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.0.2]
    has: [fp64, fp16, bf16, matrix]
    lacks: [tf32, fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1102}
    pci:
      - ids: [73f0, 7480, 7481, 7483, 7487, 7489, 748b, 7499]
      - ids: [749f]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1103
    id: 0x30026
    title: RDNA3
    code: 11.0.3
    families: [rdna3, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.0.1, 11.0.4]
    has: [fp64, fp16, bf16, matrix, integrated]
    lacks: [tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1103, kokkos: AMD_GFX1103}
    since: {kokkos: 4.5}
    pci:
      - ids: [15bf, 15c8, 1900, 1901]
      - ids: [164f]
        exact: no
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1150
    id: 0x30027
    title: RDNA3.5
    code: 11.5.0
    families: [rdna3_5, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.5.0]
    has: [fp64, fp16, bf16, matrix, integrated]
    lacks: [tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1150}
    pci:
      - ids: [150e]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1151
    id: 0x30028
    title: RDNA3.5
    code: 11.5.1
    families: [rdna3_5, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.5.1]
    has: [fp64, fp16, bf16, matrix, integrated]
    lacks: [tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1151, kokkos: AMD_GFX1151}
    since: {kokkos: 5.2}
    pci:
      - ids: [1586]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1152
    id: 0x30029
    title: RDNA3.5
    code: 11.5.2
    families: [rdna3_5, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.5.2]
    has: [fp64, fp16, bf16, matrix, integrated]
    lacks: [tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {kokkos: AMD_GFX1152}
    since: {kokkos: 5.2}
    pci:
      - ids: [1114]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1153
    id: 0x3002a
    title: RDNA3.5
    code: 11.5.3
    families: [rdna3_5, rdna, gfx11, gfx11_generic]
    gc_ip_versions: [11.5.3]
    has: [fp64, fp16, bf16, matrix, integrated]
    lacks: [tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    pci:
      - ids: [1902]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1154
    id: 0x3002b
    title: RDNA3.5
    code: 11.5.4
    families: [rdna3_5, rdna, gfx11]
    gc_ip_versions: [11.5.4, 11.5.6]
    has: [fp64, fp16]
    lacks: [tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    source: LLVM TargetParser

  - name: amd_gpu_gfx1170
    id: 0x3002c
    title: GFX11.7
    code: 11.7.0
    families: [gfx11_7, gfx11, gfx11_7_generic]
    gc_ip_versions: [11.7.0]
    has: [fp64, fp16, fp8]
    lacks: [tf32, fp4, mutable_command_lists, immediate_command_lists]
    source: LLVM TargetParser

  - name: amd_gpu_gfx1171
    id: 0x3002d
    title: GFX11.7
    code: 11.7.1
    families: [gfx11_7, gfx11, gfx11_7_generic]
    gc_ip_versions: [11.7.1]
    has: [fp64, fp16, fp8]
    lacks: [tf32, fp4, mutable_command_lists, immediate_command_lists]
    source: LLVM TargetParser

  - name: amd_gpu_gfx1172
    id: 0x3002e
    title: GFX11.7
    code: 11.7.2
    families: [gfx11_7, gfx11, gfx11_7_generic]
    has: [fp64, fp16, fp8]
    lacks: [tf32, fp4, mutable_command_lists, immediate_command_lists]
    source: LLVM TargetParser

  - name: amd_gpu_gfx1200
    id: 0x3002f
    title: RDNA4
    code: 12.0.0
    families: [rdna4, rdna, gfx12, gfx12_generic]
    gc_ip_versions: [12.0.0]
    has: [fp64, fp16, bf16, matrix, fp8]
    lacks: [tf32, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1200}
    pci:
      - ids: [7590]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1201
    id: 0x30030
    title: RDNA4
    code: 12.0.1
    families: [rdna4, rdna, gfx12, gfx12_generic]
    gc_ip_versions: [12.0.1]
    has: [fp64, fp16, bf16, matrix, fp8]
    lacks: [tf32, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    targets: {sycl: amd_gpu_gfx1201, kokkos: AMD_GFX1201}
    since: {kokkos: 5.0}
    pci:
      - ids: [7550, 7551]
    source: LLVM AMDGPUUsage.rst (22.1); Linux amdkfd; ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1250
    id: 0x30031
    title: GFX12.5
    code: 12.5.0
    families: [gfx12_5, gfx12, gfx12_5_generic]
    gc_ip_versions: [12.1.0]
    has: [fp64, fp16, bf16, matrix, fp8, fp4]
    lacks: [tf32, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx1251
    id: 0x30032
    title: GFX12.5
    code: 12.5.1
    families: [gfx12_5, gfx12, gfx12_5_generic]
    has: [fp64, fp16, bf16, matrix, fp8, fp4]
    lacks: [tf32, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx1310
    id: 0x30033
    title: GFX13
    code: 13.1.0
    families: [gfx13, gfx13_generic]
    gc_ip_versions: [13.0.1]
    has: [fp64, fp16]
    lacks: [mutable_command_lists, immediate_command_lists]
    source: LLVM TargetParser
