# What the numbers inside GPU binaries mean, and what a driver needs to load them.
# Which GPU runs whose code is in each vendor's file.

cuda:
  # The CUDA version that each branch of the driver supports.
  branches: {384: 9.0, 390: 9.1, 396: 9.2, 410: 10.0, 418: 10.1, 440: 10.2, 450: 11.0, 455: 11.1,
             460: 11.2, 465: 11.3, 470: 11.4, 495: 11.5, 510: 11.6, 515: 11.7, 520: 11.8, 525: 12.0,
             530: 12.1, 535: 12.2, 545: 12.3, 550: 12.4, 555: 12.5, 560: 12.6, 570: 12.8, 575: 12.9,
             580: 13.0, 590: 13.1, 595: 13.2, 610: 13.3}
  # The CUDA version that brought a PTX version. After each of these, the two rise in step.
  ptx_versions: {6.0: 9.0, 6.3: 10.0, 7.0: 11.0, 8.0: 12.0, 8.6: 12.7, 9.0: 13.0}
  zstd_needs: 12.4
  # PyTorch counts these cubins as running on Jetson Orin from this version on. NVIDIA does not say.
  disputed: {gpu: sm_87, cubins: [sm_80, sm_86], since: 13.2}
  source: CUDA release notes; CUDA Compatibility; CCCL ptx_isa.h; MLX issue 2407; PyTorch torch/cuda

rocm:
  # The low byte of a code object's e_flags.
  processors: {0x20: gfx600, 0x21: gfx601, 0x22: gfx700, 0x23: gfx701, 0x24: gfx702, 0x25: gfx703,
               0x26: gfx704, 0x28: gfx801, 0x29: gfx802, 0x2a: gfx803, 0x2b: gfx810, 0x2c: gfx900,
               0x2d: gfx902, 0x2e: gfx904, 0x2f: gfx906, 0x30: gfx908, 0x31: gfx909, 0x32: gfx90c,
               0x33: gfx1010, 0x34: gfx1011, 0x35: gfx1012, 0x36: gfx1030, 0x37: gfx1031,
               0x38: gfx1032, 0x39: gfx1033, 0x3a: gfx602, 0x3b: gfx705, 0x3c: gfx805,
               0x3d: gfx1035, 0x3e: gfx1034, 0x3f: gfx90a, 0x41: gfx1100, 0x42: gfx1013,
               0x43: gfx1150, 0x44: gfx1103, 0x45: gfx1036, 0x46: gfx1101, 0x47: gfx1102,
               0x48: gfx1200, 0x49: gfx1250, 0x4a: gfx1151, 0x4c: gfx942, 0x4e: gfx1201,
               0x4f: gfx950, 0x51: gfx9-generic, 0x52: gfx10-1-generic, 0x53: gfx10-3-generic,
               0x54: gfx11-generic, 0x55: gfx1152, 0x58: gfx1153, 0x59: gfx12-generic,
               0x5a: gfx1251, 0x5f: gfx9-4-generic, 0x50: gfx1310, 0x57: gfx1154,
               0x5b: gfx12-5-generic, 0x5c: gfx1172, 0x5d: gfx1170, 0x5e: gfx1171,
               0x62: gfx11-7-generic, 0x63: gfx13-generic}
  compression_needs: 6.2
  code_object_6_needs: 6.3
  generic_targets_need: 6.4
  spirv_needs: 6.4
  source: clang 22 and 23; LLVM pull request 130963; ROCm clr, hip_fatbin.cpp; ROCm's manual; loading on
    HIP 6.3 and 6.4

intel:
  # Code for these steppings also runs wherever that for the usual stepping does.
  portable_steppings: [20.1.1, 20.1.4]
  # In an archive, the driver does not look under the family whose code these GPUs also run.
  without_fallback: [nvl_s, nvl_u]
  # Older compilers wrote no IP version, but one of these numbers. Each stands for some GPUs.
  cores:
    - {number: 11, name: gen8, gpus: [gen8]}
    - {number: 12, name: gen9, gpus: [gen9]}
    - {number: 15, name: gen11, gpus: [gen11]}
    - {number: 18, name: gen12lp, gpus: [xe_lp]}
    - {number: 0xc05, name: xe-hp, gpus: [xe_hp]}
    - {number: 0xc07, name: xe-hpg, gpus: [xe_hpg]}
    - {number: 0xc08, name: xe-hpc, gpus: [pvc, pvc_vg]}
  products:
    - {number: 16, name: bdw, gpus: [bdw]}
    - {number: 18, name: skl, gpus: [skl]}
    - {number: 19, name: kbl, gpus: [kbl, aml]}
    - {number: 20, name: cfl, gpus: [cfl, whl, cml]}
    - {number: 22, name: apl, gpus: [apl]}
    - {number: 23, name: glk, gpus: [glk]}
    - {number: 26, name: icllp, gpus: [icllp]}
    - {number: 27, name: lkf, gpus: [lkf]}
    - {number: 28, name: ehl, gpus: [ehl]}
    - {number: 29, name: tgllp, gpus: [tgllp]}
    - {number: 30, name: rkl, gpus: [rkl]}
    - {number: 31, name: adl-s, gpus: [adl_s]}
    - {number: 32, name: adl-p, gpus: [adl_p]}
    - {number: 33, name: adl-n, gpus: [adl_n]}
    - {number: 1210, name: dg1, gpus: [dg1]}
    - {number: 1270, name: dg2, gpus: [dg2]}
    - {number: 1271, name: pvc, gpus: [pvc, pvc_vg]}
  source: compute-runtime, platforms.h and zebin_decoder.cpp; the output of ocloc 22.43; loading on 26.27
