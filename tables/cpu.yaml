# CPUs that an OpenCL runtime offers. `code` is what Intel's CPU runtime gives as its IP version;
# tf32, fp8 and fp4 are from clang 23's feature macros and oneDNN's data_types.md.
# any other CPU is named after its instruction set.
vendor: cpu

architectures:
  - name: x86_64
    id: 0x40001
    title: x86-64 CPU
    families: [x86]
    source: DPC++ 2025.3 device_architecture.def

  - name: intel_cpu_spr
    id: 0x40002
    title: Sapphire Rapids
    code: 8
    aliases: [spr]
    families: [x86, intel_cpu]
    runs: [x86_64]
    lacks: [tf32, fp8, fp4]
    source: DPC++ 2025.3 device_architecture.def and device_impl

  - name: intel_cpu_gnr
    id: 0x40003
    title: Granite Rapids
    code: 9
    aliases: [gnr]
    families: [x86, intel_cpu]
    runs: [x86_64]
    lacks: [tf32, fp8, fp4]
    source: DPC++ 2025.3 device_architecture.def and device_impl

  - name: intel_cpu_dmr
    id: 0x40004
    title: Diamond Rapids
    code: 10
    aliases: [dmr]
    families: [x86, intel_cpu]
    runs: [x86_64]
    has: [fp8]
    lacks: [fp4]
    source: DPC++ 2025.3 device_architecture.def and device_impl

  - name: aarch64
    id: 0x40005
    title: 64-bit Arm CPU
    families: [arm]
    source: the name that Linux and compilers use; SYCL has none
