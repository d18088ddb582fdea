# AMD GPUs. docs/adding-a-device.md describes the keys.
# A family such as gfx11_generic holds the parts that run code built for that generic target.
vendor: amd_gpu
pci_vendor: 1002
kernel_drivers: [amdgpu]
opencl_library: amdocl
title: AMD
sycl_backend: hip
usual_tool: hipcc
package: ROCm's HIP runtime (libamdhip64)

architectures:
  - name: amd_gpu_gfx700
    id: 0x30001
    title: GCN2
    code: 7.0.0
    families: [gcn2, gcn, gfx7]
    has: [fp64, integrated]
    lacks: [fp16, bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [fp16, bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [fp16, bf16, matrix, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx702}
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx703
    id: 0x30004
    title: GCN2
    code: 7.0.3
    families: [gcn2, gcn, gfx7]
    has: [fp64, integrated]
    lacks: [fp16, bf16, matrix, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx703}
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
    lacks: [fp16, bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx704}
    pci:
      - ids: [6640, 6641, 6646, 6647, 6649, 664d, 6650, 6651, 6658, 665c, 665d, 665f]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx705
    id: 0x30006
    title: GCN2
    code: 7.0.5
    families: [gcn2, gcn, gfx7]
    has: [fp64]
    lacks: [fp16, bf16, matrix, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {sycl: amd_gpu_gfx705}
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx801
    id: 0x30007
    title: GCN3/4
    code: 8.0.1
    families: [gcn3, gcn, gfx8]
    variants: [xnack]
    has: [fp64, fp16, integrated]
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    has: [fp64, fp16, bf16, matrix]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    targets: {kokkos: AMD_GFX940}
    since: {kokkos: 4.2.1}
    until: {clang: 21}
    source: LLVM TargetParser

  - name: amd_gpu_gfx941
    id: 0x30015
    title: CDNA3
    code: 9.4.1
    families: [cdna3, cdna, gfx9]
    variants: [sramecc, xnack]
    has: [fp64, fp16, bf16, matrix]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [64]
    until: {clang: 21}
    source: LLVM TargetParser

  - name: amd_gpu_gfx942
    id: 0x30016
    title: CDNA3
    code: 9.4.2
    families: [cdna3, cdna, gfx9, gfx9_4_generic]
    variants: [sramecc, xnack]
    gc_ip_versions: [9.4.3, 9.4.4]
    has: [fp64, fp16, bf16, matrix]
    lacks: [mutable_command_lists, immediate_command_lists]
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
    has: [fp64, fp16, bf16, matrix]
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [bf16, matrix, mutable_command_lists, immediate_command_lists]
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
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    lacks: [mutable_command_lists, immediate_command_lists]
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
    lacks: [mutable_command_lists, immediate_command_lists]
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
    lacks: [mutable_command_lists, immediate_command_lists]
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
    lacks: [mutable_command_lists, immediate_command_lists]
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
    has: [fp64, fp16, bf16, matrix, integrated]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32, 64]
    pci:
      - ids: [1902]
    source: LLVM AMDGPUUsage.rst (22.1); ids from Linux amdgpu, ROCR, GPUOpen, pci.ids

  - name: amd_gpu_gfx1154
    id: 0x3002b
    title: RDNA3.5
    code: 11.5.4
    families: [rdna3_5, rdna, gfx11]
    has: [fp64, fp16]
    lacks: [mutable_command_lists, immediate_command_lists]
    since: {clang: 23}
    source: LLVM TargetParser

  - name: amd_gpu_gfx1170
    id: 0x3002c
    title: GFX11.7
    code: 11.7.0
    families: [gfx11_7, gfx11]
    has: [fp64, fp16]
    lacks: [mutable_command_lists, immediate_command_lists]
    since: {clang: 23}
    source: LLVM TargetParser

  - name: amd_gpu_gfx1171
    id: 0x3002d
    title: GFX11.7
    code: 11.7.1
    families: [gfx11_7, gfx11]
    has: [fp64, fp16]
    lacks: [mutable_command_lists, immediate_command_lists]
    since: {clang: 23}
    source: LLVM TargetParser

  - name: amd_gpu_gfx1172
    id: 0x3002e
    title: GFX11.7
    code: 11.7.2
    families: [gfx11_7, gfx11]
    has: [fp64, fp16]
    lacks: [mutable_command_lists, immediate_command_lists]
    since: {clang: 23}
    source: LLVM TargetParser

  - name: amd_gpu_gfx1200
    id: 0x3002f
    title: RDNA4
    code: 12.0.0
    families: [rdna4, rdna, gfx12, gfx12_generic]
    gc_ip_versions: [12.0.0]
    has: [fp64, fp16, bf16, matrix]
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    has: [fp64, fp16, bf16, matrix]
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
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
    families: [gfx12_5, gfx12]
    has: [fp64, fp16, bf16, matrix]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx1251
    id: 0x30032
    title: GFX12.5
    code: 12.5.1
    families: [gfx12_5, gfx12]
    has: [fp64, fp16, bf16, matrix]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    source: LLVM AMDGPUUsage.rst (22.1)

  - name: amd_gpu_gfx1310
    id: 0x30033
    title: GFX13
    code: 13.1.0
    families: [gfx13]
    has: [fp64, fp16]
    lacks: [mutable_command_lists, immediate_command_lists]
    since: {clang: 23}
    source: LLVM TargetParser
