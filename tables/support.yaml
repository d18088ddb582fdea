# Which drivers and kernels support which GPUs. docs/adding-a-device.md describes the keys.
# A first version is a lower bound: a later product of the same architecture may need a later one.
support:
  # NVIDIA: Debian's nvidia-detect, the id lists of open-gpu-kernel-modules up to 595.45.04, and
  # NVIDIA's announcement of R560.
  - {for: [sm_30, sm_35, sm_37], last_driver: 470, module: proprietary}
  - {for: [sm_50, sm_52, sm_60, sm_61, sm_70], last_driver: 580, module: proprietary}
  - {for: [sm_70], first_driver: 384}
  - {for: [sm_75], first_driver: 410}
  - {for: [sm_80], first_driver: 450}
  - {for: [sm_86], first_driver: 455}
  - {for: [sm_89, sm_90], first_driver: 520}
  - {for: [sm_100, sm_120], first_driver: 570, module: open}
  - {for: [sm_103, sm_121], first_driver: 580, module: open}
  - {for: ["10de:2342", "10de:2348"], first_driver: 520, module: open, has_mig: yes} # Grace Hopper
  - {for: [sm_80, sm_90, sm_100, sm_103], has_mig: yes}
  - {for: [sm_100, sm_103, sm_107, sm_120, sm_121], is_recent: yes}

  # AMD: the release of HIP after the last one that refused the target, of 5.2, 5.7, 6.3, 6.4 and 7.2.
  - {for: [gfx942, gfx1036, gfx1100, gfx1101, gfx1102, gfx1103], first_driver: 5.3}
  - {for: [gfx1150, gfx1151, gfx1200, gfx1201], first_driver: 6.0}
  - {for: [gfx1152, gfx1153], first_driver: 6.4}
  - {for: [gfx950], first_driver: 7.0}
  - for: [gfx942, gfx950, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153,
          gfx1154, gfx1170, gfx1171, gfx1172, gfx1200, gfx1201, gfx1250, gfx1251, gfx1310]
    is_recent: yes
  # Stand-ins share one of LLVM's generic targets. TheRock builds the real targets from these releases on.
  - {for: [gfx1032, gfx1035, gfx1036], stand_in: gfx1030, stand_in_before: 7.9}
  - {for: [gfx1031, gfx1033, gfx1034], stand_in: gfx1030, stand_in_before: 7.12}
  - {for: [gfx902, gfx909, gfx90c], stand_in: gfx900, stand_in_before: 7.13}

  # Intel: i915_pci.c and xe_pci.c in Linux 6.1, 6.12 and 7.2. `first_kernel` is the first that takes
  # the GPU unforced, or the one after the last that is known not to.
  - for: [bdw, skl, kbl, cfl, apl, glk, whl, aml, cml, icllp, ehl, tgllp, rkl, adl_s, adl_p, adl_n, dg1,
          acm_g10, acm_g11, acm_g12, mtl_u, mtl_h, arl_h]
    kernel_driver: i915
  - for: [bmg_g21, bmg_g31, lnl_m, ptl_h, ptl_u, wcl, nvl_s, nvl_u, nvl_p, cri]
    kernel_driver: xe
    is_recent: yes
  - {for: [pvc, pvc_vg, xehp_sdv], module: out_of_tree}
  - {for: [tgllp], first_kernel: 5.7}
  - {for: [rkl], first_kernel: 5.13}
  - {for: [adl_s], first_kernel: 5.16}
  - {for: [acm_g10, acm_g11, acm_g12, arl_h], first_kernel: 6.2}
  - {for: [mtl_u, mtl_h], first_kernel: 6.7}
  - {for: [bmg_g21, lnl_m], first_kernel: 6.12}
  - {for: [dg1, bmg_g31, wcl], first_kernel: 6.13}
  - {for: [ptl_h, ptl_u], first_kernel: 6.17}
  - {for: [nvl_s, nvl_u, nvl_p, cri], first_kernel: 7.3}
  # The first release of compute-runtime that lists one of the GPU's ids.
  - {for: [icllp], first_driver: 19.15.12831}
  - {for: [tgllp], first_driver: 19.40.14409}
  - {for: [ehl], first_driver: 20.40.18075}
  - {for: [adl_p], first_driver: 21.34.20767}
  - {for: [dg1], first_driver: 21.44.21506}
  - {for: [acm_g10, acm_g11, pvc], first_driver: 22.01.22131}
  - {for: [adl_n], first_driver: 22.25.23529}
  - {for: [acm_g12], first_driver: 22.27.23681}
  - {for: [mtl_u, mtl_h], first_driver: 22.53.25242}
  - {for: [pvc_vg, arl_h], first_driver: 23.52.28202}
  - {for: [bmg_g21, lnl_m], first_driver: 24.31.30508}
  - {for: [ptl_h, ptl_u], first_driver: 25.05.32567}
  - {for: [bmg_g31, wcl], first_driver: 25.27.34303}
  - {for: [nvl_s, nvl_u, cri], first_driver: 26.01.36711}
  - {for: [nvl_p], first_driver: 26.18.38308}
  - {for: [bdw, skl, kbl, cfl, apl, glk, whl, aml, cml, icllp, lkf, ehl], last_driver: 24.35.30872}
  - {for: [mtl_u, mtl_h, arl_h, lnl_m, ptl_h, ptl_u, wcl], has_npu: yes}
  # The first release of linux-npu-driver that has the NPU's id.
  - {for: ["8086:643e"], first_driver: 1.5}
  - {for: ["8086:b03e"], first_driver: 1.28}
  - {for: ["8086:fd3e", "8086:d71d"], first_driver: 1.32}
