# Which versions of each toolchain can build for a target. docs/adding-a-device.md describes the keys.
toolchains:
  - name: cuda
    title: CUDA
    oldest: 5.0
    newest: 13.4
    since:
      5.0: [sm_30, sm_32, sm_35]
      6.0: [sm_50]
      6.5: [sm_37, sm_52, sm_53]
      8.0: [sm_60, sm_61, sm_62]
      9.0: [sm_70, sm_72]
      10.0: [sm_75]
      11.0: [sm_80]
      11.1: [sm_86]
      11.4: [sm_87]
      11.8: [sm_89, sm_90]
      12.0: [sm_90a]
      12.8: [sm_100, sm_101, sm_120]
      12.9: [sm_103, sm_121, sm_100f, sm_101f, sm_120f]
      13.0: [sm_88, sm_110]
      13.4: [sm_107]
    until:
      10.2: [sm_30, sm_32]
      11.8: [sm_35, sm_37]
      12.9: [sm_50, sm_52, sm_53, sm_60, sm_61, sm_62, sm_70, sm_72, sm_101]
    source: NVIDIA's release notes and PTX manual; nvcc 13.0; Spack; CMake

  - name: clang
    title: clang
    oldest: 8
    newest: 23
    since:
      9: [gfx908, gfx1010, gfx1011, gfx1012]
      11: [sm_80]
      12: [gfx705, gfx805, gfx90c, gfx1030, gfx1031, gfx1032, gfx1033, gfx602]
      13: [sm_86, gfx90a, gfx1013, gfx1034, gfx1035]
      15: [gfx940, gfx1036, gfx1100, gfx1101, gfx1102, gfx1103]
      16: [sm_87, sm_89, sm_90]
      17: [gfx941, gfx942, gfx1150, gfx1151]
      18: [sm_90a, gfx1200, gfx1201]
      19: [gfx1152, gfx9-generic, gfx10-1-generic, gfx10-3-generic, gfx11-generic, gfx12-generic]
      20: [sm_100, sm_101, sm_120, sm_100a, sm_101a, sm_120a, gfx950, gfx1153, gfx9-4-generic]
      21: [gfx1250]
      22: [sm_88, sm_103, sm_110, sm_121, sm_103a, sm_110a, sm_121a, gfx1251]
      23: [sm_100f, sm_101f, sm_103f, sm_110f, sm_120f, sm_121f, gfx1154, gfx1170, gfx1171, gfx1172,
           gfx1310, gfx11-7-generic, gfx12-5-generic, gfx13-generic]
    until:
      20: [gfx940, gfx941]
    never: [sm_107, sm_107a, sm_107f]
    settings_since: 12
    generic_option: -mcode-object-version=6
    generic_option_until: 20
    source: the drivers of upstream clang 8, 9 and 11 to 23.1; gfx602 from LLVM's history

  - name: torch
    title: PyTorch
    oldest: 1.13
    newest: 2.14
    since:
      2.0: [sm_89, sm_90]
      2.1: [sm_87]
      2.3: [sm_90a]
      2.6: [sm_100]
      2.7: [sm_101, sm_120, sm_100a, sm_101a, sm_120a]
      2.8: [sm_103, sm_121, sm_103a, sm_121a]
      2.9: [sm_110, sm_110a]
      2.14: [sm_107, sm_107a]
    until:
      2.8: [sm_101, sm_101a]
    never: [sm_30, sm_32, sm_88, sm_100f, sm_101f, sm_103f, sm_107f, sm_110f, sm_120f, sm_121f]
    source: torch/utils/cpp_extension.py of 1.13 to 2.14, but for 2.2 and 2.11

  - name: icpx
    title: icpx
    oldest: 2024.2
    newest: 2025.3
    # It leaves Intel's parts to ocloc. The bounds of its names for them are in intel.yaml.
    since:
      2025.1: [sm_100, gfx950, gfx1152, gfx1153]
      2025.2: [sm_100a, sm_101, sm_120]
      2025.3: [gfx1250]
    until:
      2025.1: [gfx940, gfx941]
    never: [sm_88, sm_103, sm_107, sm_110, sm_121, sm_100f, sm_101f, sm_120f, gfx1154, gfx1170,
            gfx1171, gfx1172, gfx1251, gfx1310]
    source: the drivers of icpx 2024.2, 2025.1, 2025.2 and 2025.3; 2025.0 was not run

  - name: ocloc
    title: ocloc
    oldest: 22.43
    newest: 26.27
    since:
      22.53: [mtl_u, mtl_h]
      23.52: [pvc_vg, arl_h]
      24.31: [bmg_g21, lnl_m]
      25.05: [ptl_h, ptl_u]
      25.27: [bmg_g31, wcl]
      26.01: [nvl_s, nvl_u, cri]
      26.18: [nvl_p]
    # A later ocloc builds the parts before Gen12 only by calling a legacy 24.35 beside it.
    until:
      23.35: [xehp_sdv]
      24.35: [bdw, skl, kbl, cfl, apl, glk, whl, aml, cml, icllp, lkf, ehl]
      # 26.27 lacks this stepping. Which version dropped it is not known.
      26.26: [ptl_u_a1]
    source: ocloc 22.43, 26.27 and the legacy build of 24.35 were run; the versions between them
      are from compute-runtime's history

  # The bounds of its options stand beside their spellings, in the vendors' tables.
  - name: kokkos
    title: Kokkos
    oldest: 3.0
    newest: 5.3
    source: Kokkos cmake/kokkos_arch.cmake
