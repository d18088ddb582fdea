# NVIDIA GPUs. docs/adding-a-device.md describes the keys.
# tf32, fp8 and fp4 are from what ptxas 13.0 accepts, and CUDA's headers.
vendor: nvidia_gpu
pci_vendor: 10de
kernel_drivers: [nvidia]
other_kernel_modules: [nouveau, nova_core, nova-core, NovaCore]
opencl_library: nvidia
title: NVIDIA
sycl_backend: cuda
target_prefix: sm_
usual_tool: nvcc
node_can_be_unknown: yes

# Before Kepler: NV1 up to Fermi, which no supported CUDA can build for. From pci.ids.
obsolete_pci: [0008-0dff, 0e22-0f9f, 1040-10df, 1140, 1200-127f]

# Left out: 3340 (GB120), for which no source gives a compute capability.
architectures:
  - name: nvidia_gpu_sm_30
    id: 0x20001
    title: Kepler
    code: 3.0
    families: [kepler]
    has: [fp64, graph, limited_graph]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: KEPLER30}
    until: {kokkos: 5.2}
    pci:
      - ids: [0fc0, 0fc1, 0fc2, 0fc4, 0fc5, 0fc6, 0fc8, 0fc9, 0fcb, 0fcc, 0fcd, 0fce, 0fcf, 0fd0,
              0fd1, 0fd2, 0fd3, 0fd4, 0fd5, 0fd6, 0fd7, 0fd8, 0fd9, 0fda, 0fdb, 0fdc, 0fdd, 0fde,
              0fdf, 0fe0, 0fe1, 0fe2, 0fe3, 0fe4, 0fe5, 0fe6, 0fe7, 0fe8, 0fe9, 0fea, 0fec, 0fed,
              0fee, 0fef, 0ff0, 0ff1, 0ff2, 0ff3, 0ff5, 0ff6, 0ff7, 0ff8, 0ff9, 0ffa, 0ffb, 0ffc,
              0ffd, 0ffe, 0fff, 1180, 1182, 1183, 1184, 1185, 1186, 1187, 1188, 1189, 118a, 118b,
              118c, 118d, 118e, 118f, 1191, 1193, 1194, 1195, 1198, 1199, 119a, 119d, 119e, 119f,
              11a0, 11a1, 11a2, 11a3, 11a4, 11a5, 11a7, 11a8, 11a9, 11aa, 11ac, 11af, 11b0, 11b1,
              11b4, 11b6, 11b7, 11b8, 11b9, 11ba, 11bb, 11bc, 11bd, 11be, 11bf, 11c0, 11c1, 11c2,
              11c3, 11c4, 11c5, 11c6, 11c7, 11c8, 11cb, 11d0, 11d1, 11d2, 11d3, 11e0, 11e1, 11e2,
              11e3, 11e7, 11fa, 11fc, 11ff]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_32
    id: 0x20002
    title: Kepler
    code: 3.2
    families: [kepler, tegra]
    has: [fp64, integrated, graph, limited_graph]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: KEPLER32}
    until: {kokkos: 5.2}
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_35
    id: 0x20003
    title: Kepler
    code: 3.5
    families: [kepler]
    has: [fp64, graph, limited_graph]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: KEPLER35}
    until: {kokkos: 5.2}
    pci:
      - ids: [1001, 1003, 1004, 1005, 1007, 1008, 100a, 100c, 101e, 101f, 1020, 1021, 1022, 1023,
              1024, 1026, 1027, 1028, 1029, 102a, 102e, 102f, 103a, 103c, 103f, 1280, 1281, 1282,
              1283, 1284, 1285, 1286, 1287, 1288, 1289, 128a, 128b, 128c, 1290, 1291, 1292, 1293,
              1294, 1295, 1296, 1298, 1299, 129a, 12a0, 12ad, 12ae, 12af, 12b0, 12b1, 12b9, 12ba]
      - ids: [130b]
        exact: no
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_37
    id: 0x20004
    title: Kepler
    code: 3.7
    families: [kepler]
    has: [fp64, graph, limited_graph]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: KEPLER37}
    until: {kokkos: 5.2}
    pci:
      - ids: [102d]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_50
    id: 0x20005
    title: Maxwell
    code: 5.0
    families: [maxwell]
    has: [fp64, graph, limited_graph]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_50, kokkos: MAXWELL50}
    pci:
      - ids: [1340, 1341, 1344, 1346, 1347, 1348, 1349, 134b, 134d, 134e, 134f, 137a, 137b, 137d,
              1380, 1381, 1382, 1389, 1390, 1391, 1392, 1393, 1398, 1399, 139a, 139b, 139c, 139d,
              13b0, 13b1, 13b2, 13b3, 13b4, 13b6, 13b9, 13ba, 13bb, 13bc, 13bd, 174d, 174e, 1789,
              179c]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_52
    id: 0x20006
    title: Maxwell
    code: 5.2
    families: [maxwell]
    has: [fp64, graph, limited_graph]
    lacks: [fp16, bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_52, kokkos: MAXWELL52}
    pci:
      - ids: [13c0, 13c1, 13c2, 13c3, 13c4, 13d7, 13d8, 13d9, 13da, 13e4, 13e7, 13f0, 13f1, 13f2,
              13f3, 13f8, 13f9, 13fa, 13fb, 1401, 1402, 1404, 1406, 1407, 1427, 1430, 1431, 1436,
              1613, 1617, 1618, 1619, 161a, 1667, 1676, 17c2, 17c8, 17f0, 17f1, 17fd]
      - ids: [13ad, 13ae, 13be, 13bf]
        exact: no
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_53
    id: 0x20007
    title: Maxwell
    code: 5.3
    families: [maxwell, tegra]
    has: [fp64, fp16, integrated, graph, limited_graph]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_53, kokkos: MAXWELL53}
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_60
    id: 0x20008
    title: Pascal
    code: 6.0
    families: [pascal]
    has: [fp64, fp16, graph, limited_graph]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_60, kokkos: PASCAL60}
    pci:
      - ids: [15c2, 15f0, 15f1, 15f7, 15f8, 15f9, 15fa, 15fb, 15fc, 15ff, 1725, 172e, 172f]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_61
    id: 0x20009
    title: Pascal
    code: 6.1
    families: [pascal]
    has: [fp64, fp16, graph, limited_graph]
    lacks: [bf16, matrix, tf32, fp8, fp4, integrated, mutable_command_lists,
            immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_61, kokkos: PASCAL61}
    pci:
      - ids: [1b00, 1b01, 1b02, 1b04, 1b06, 1b07, 1b30, 1b38, 1b39, 1b70, 1b78, 1b80, 1b81, 1b82,
              1b83, 1b84, 1b87, 1ba0, 1ba1, 1ba2, 1ba9, 1baa, 1bad, 1bb0, 1bb1, 1bb3, 1bb4, 1bb5,
              1bb6, 1bb7, 1bb8, 1bb9, 1bbb, 1bc7, 1be0, 1be1, 1c00, 1c01, 1c02, 1c03, 1c04, 1c06,
              1c07, 1c09, 1c20, 1c21, 1c22, 1c23, 1c2d, 1c30, 1c31, 1c35, 1c36, 1c60, 1c61, 1c62,
              1c70, 1c81, 1c82, 1c83, 1c8c, 1c8d, 1c8e, 1c8f, 1c90, 1c91, 1c92, 1c94, 1c96, 1ca7,
              1ca8, 1caa, 1cb1, 1cb2, 1cb3, 1cb6, 1cba, 1cbb, 1cbc, 1cbd, 1ccc, 1ccd, 1cfa, 1cfb,
              1d01, 1d02, 1d10, 1d11, 1d12, 1d13, 1d16, 1d33, 1d34, 1d52, 1d56]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_62
    id: 0x2000a
    title: Pascal
    code: 6.2
    families: [pascal, tegra]
    has: [fp64, fp16, integrated, graph, limited_graph]
    lacks: [bf16, matrix, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_62}
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_70
    id: 0x2000b
    title: Volta
    code: 7.0
    families: [volta]
    has: [fp64, fp16, matrix, graph, limited_graph]
    lacks: [bf16, tf32, fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_70, kokkos: VOLTA70}
    pci:
      - ids: [1d81, 1d83, 1d84, 1db0, 1db1, 1db2, 1db3, 1db4, 1db5, 1db6, 1db7, 1db8, 1dba, 1dbd,
              1dbe, 1dc1, 1df0, 1df2, 1df4, 1df5, 1df6]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_72
    id: 0x2000c
    title: Volta
    code: 7.2
    families: [volta, tegra]
    has: [fp64, fp16, matrix, integrated, graph, limited_graph]
    lacks: [bf16, tf32, fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_72, kokkos: VOLTA72}
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_75
    id: 0x2000d
    title: Turing
    code: 7.5
    families: [turing]
    has: [fp64, fp16, graph, limited_graph]
    lacks: [bf16, tf32, fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_75, kokkos: TURING75}
    pci:
      - ids: [1e02, 1e03, 1e04, 1e07, 1e09, 1e2d, 1e2e, 1e30, 1e35, 1e36, 1e37, 1e38, 1e3c, 1e3d,
              1e3e, 1e78, 1e81, 1e82, 1e84, 1e87, 1e89, 1e90, 1e91, 1e93, 1eab, 1eae, 1eb0, 1eb1,
              1eb4, 1eb5, 1eb6, 1eb8, 1eb9, 1eba, 1ebe, 1ec2, 1ec7, 1ed0, 1ed1, 1ed3, 1ef5, 1f02,
              1f03, 1f04, 1f06, 1f07, 1f08, 1f09, 1f0a, 1f0b, 1f10, 1f11, 1f12, 1f14, 1f15, 1f2e,
              1f36, 1f42, 1f47, 1f50, 1f51, 1f54, 1f55, 1f76]
        has: [matrix]
      - ids: [1f81, 1f82, 1f83, 1f91, 1f92, 1f94, 1f95, 1f96, 1f97, 1f98, 1f99, 1f9c, 1f9d, 1f9f,
              1fa0, 1fa1, 1fae, 1fb0, 1fb1, 1fb2, 1fb6, 1fb7, 1fb8, 1fb9, 1fba, 1fbb, 1fbc, 1fbf,
              1fd9, 1fdd, 1ff0, 1ff2, 1ff9, 2182, 2183, 2184, 2186, 2187, 2188, 2189, 2191, 2192,
              21ae, 21bf, 21c2, 21c3, 21c4, 21d1]
        lacks: [matrix]
        note: TU116 and TU117 have no tensor cores
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_80
    id: 0x2000e
    title: Ampere
    code: 8.0
    families: [ampere]
    has: [fp64, fp16, bf16, matrix, tf32, graph, limited_graph]
    lacks: [fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_80, kokkos: AMPERE80}
    pci:
      - ids: [2080, 2081, 2082, 20b0, 20b1, 20b2, 20b3, 20b4, 20b5, 20b6, 20b7, 20b8, 20b9, 20bb,
              20bd, 20be, 20bf, 20c0, 20c2, 20f0, 20f1, 20f2, 20f3, 20f5, 20f6, 20fd, 20fe, 20ff]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_86
    id: 0x2000f
    title: Ampere
    code: 8.6
    families: [ampere]
    has: [fp64, fp16, bf16, matrix, tf32, graph, limited_graph]
    lacks: [fp8, fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_86, kokkos: AMPERE86}
    pci:
      - ids: [2200, 2203, 2204, 2205, 2206, 2207, 2208, 220a, 220d, 2216, 222b, 222f, 2230, 2231,
              2232, 2233, 2235, 2236, 2237, 2238, 223f, 2414, 2420, 2438, 2460, 2480, 2482, 2483,
              2484, 2486, 2487, 2488, 2489, 248a, 248c, 248d, 248e, 249c, 249d, 249f, 24a0, 24a4,
              24ac, 24ad, 24af, 24b0, 24b1, 24b6, 24b7, 24b8, 24b9, 24ba, 24bb, 24bf, 24c0, 24c7,
              24c8, 24c9, 24dc, 24dd, 24df, 24e0, 24fa, 2501, 2503, 2504, 2505, 2507, 2508, 2509,
              2520, 2521, 2523, 252f, 2531, 2544, 2560, 2561, 2563, 2571, 2582, 2583, 2584, 25a0,
              25a2, 25a3, 25a4, 25a5, 25a6, 25a7, 25a9, 25aa, 25ab, 25ac, 25ad, 25af, 25b0, 25b2,
              25b5, 25b6, 25b8, 25b9, 25ba, 25bb, 25bc, 25bd, 25e0, 25e2, 25e5, 25ec, 25ed, 25f9,
              25fa, 25fb]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_87
    id: 0x20010
    title: Ampere
    code: 8.7
    families: [ampere, tegra]
    has: [fp64, fp16, bf16, matrix, tf32, integrated, graph, limited_graph]
    lacks: [fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_87, kokkos: AMPERE87}
    since: {kokkos: 4.7}
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_88
    id: 0x20011
    title: Ampere
    code: 8.8
    families: [ampere]
    has: [fp64, fp16, bf16, matrix, tf32, graph, limited_graph]
    lacks: [fp8, fp4, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    note: no product is known
    source: nvcc 13.0; CMake

  - name: nvidia_gpu_sm_89
    id: 0x20012
    title: Ada Lovelace
    code: 8.9
    families: [ada]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, graph, limited_graph]
    lacks: [fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_89, kokkos: ADA89}
    since: {kokkos: 4.1}
    pci:
      - ids: [2681, 2684, 2685, 2689, 26af, 26b1, 26b2, 26b3, 26b5, 26b7, 26b8, 26b9, 26ba, 26bb,
              26f5, 2702, 2703, 2704, 2705, 2709, 2717, 2730, 2757, 2770, 2782, 2783, 2785, 2786,
              2788, 27a0, 27b0, 27b1, 27b2, 27b6, 27b7, 27b8, 27ba, 27bb, 27e0, 27fa, 27fb, 2803,
              2805, 2808, 2820, 2822, 2838, 2860, 2878, 2882, 28a0, 28a1, 28a3, 28b0, 28b8, 28b9,
              28ba, 28bb, 28e0, 28e1, 28e3, 28f8]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_90
    id: 0x20013
    title: Hopper
    code: 9.0
    variants: [a]
    families: [hopper]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, graph, limited_graph]
    lacks: [fp4, integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {sycl: nvidia_gpu_sm_90, kokkos: HOPPER90}
    since: {kokkos: 4.0}
    pci:
      - ids: [2302, 230c, 230e, 2313, 2321, 2322, 2324, 2328, 2329, 232c, 2330, 2331, 2335, 2336,
              2337, 2338, 2339, 233a, 233b, 233d, 2342, 2343, 2345, 2348, 237e, 237f]
      - ids: [23b0, 23f0]
        exact: no
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_100
    id: 0x20014
    title: Blackwell
    code: 10.0
    variants: [a, f]
    families: [blackwell]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, fp4, graph, limited_graph]
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: BLACKWELL100}
    since: {kokkos: 4.7}
    pci:
      - ids: [2900, 2901, 2909, 290a, 2920, 2924, 2925, 293d, 2940, 2941, 297e, 2980, 29bb, 29bc,
              29c0, 29f1]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_101
    id: 0x20015
    title: Blackwell
    code: 10.1
    variants: [a, f]
    families: [blackwell, tegra]
    same_chip: sm_110
    has: [fp64, fp16, bf16, matrix, tf32, fp8, fp4, integrated, graph, limited_graph]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_103
    id: 0x20016
    title: Blackwell
    code: 10.3
    variants: [a, f]
    families: [blackwell]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, fp4, graph, limited_graph]
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: BLACKWELL103}
    since: {kokkos: 5.1}
    pci:
      - ids: [3180, 3182, 3183, 3184, 31a1, 31c0, 31c2, 31c3, 31fe]
      - ids: [3200, 3224, 323e]
        exact: no
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_107
    id: 0x20017
    title: Rubin
    code: 10.7
    variants: [a, f]
    families: [rubin]
    has: [fp64, fp16, bf16, matrix, graph, limited_graph]
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: RUBIN107}
    since: {kokkos: 5.3}
    pci:
      - ids: [3000, 3002, 3021, 3040, 3041, 307e, 307f, 3080, 30c0, 30ff]
        exact: no
    note: the toolkit version is unverified
    source: NVIDIA cccl __target_macros; Kokkos manual; pci.ids

  - name: nvidia_gpu_sm_110
    id: 0x20018
    title: Blackwell
    code: 11.0
    variants: [a, f]
    families: [blackwell, tegra]
    same_chip: sm_101
    has: [fp64, fp16, bf16, matrix, tf32, fp8, fp4, integrated, graph, limited_graph]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    pci:
      - ids: [2b00]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_120
    id: 0x20019
    title: Blackwell
    code: 12.0
    variants: [a, f]
    families: [blackwell]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, fp4, graph, limited_graph]
    lacks: [integrated, mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: BLACKWELL120}
    since: {kokkos: 4.7}
    pci:
      - ids: [2b85, 2b87, 2b8c, 2bb1, 2bb2, 2bb3, 2bb4, 2bb5, 2bb9, 2bbc, 2c02, 2c05, 2c09, 2c18,
              2c19, 2c2c, 2c31, 2c33, 2c34, 2c38, 2c39, 2c3a, 2c58, 2c59, 2c77, 2c79, 2d04, 2d05,
              2d18, 2d19, 2d2c, 2d30, 2d39, 2d58, 2d59, 2d79, 2d83, 2d98, 2db8, 2db9, 2dd8, 2df9,
              2f04, 2f06, 2f18, 2f38, 2f58]
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids

  - name: nvidia_gpu_sm_121
    id: 0x2001a
    title: Blackwell
    code: 12.1
    variants: [a, f]
    families: [blackwell]
    has: [fp64, fp16, bf16, matrix, tf32, fp8, fp4, graph, limited_graph]
    lacks: [mutable_command_lists, immediate_command_lists]
    sub_group_sizes: [32]
    targets: {kokkos: BLACKWELL121}
    since: {kokkos: 5.1}
    pci:
      - ids: [2e02, 2e03, 2e06, 2e12, 2e13, 2e2a]
      - ids: [22d1]
        note: the chip's PCI bridge, which its class keeps out of an inventory
    source: NVIDIA's compute capability list; nvcc 13.0; Spack; CMake; Mesa; pci.ids
