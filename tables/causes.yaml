# Why a GPU may be missing, the likeliest first, and what to do about it.
# docs/adding-a-device.md describes the keys. src/diagnose/evidence_*.c weighs each against the facts.
causes:
  # ---- Any vendor ----
  - name: lost_gpu
    when: [unbound, omitted]
    finding: lost_gpu
    says: a GPU has fallen off the bus
    check: lspci -nn | grep 'rev ff'
    next: power the machine off and on; if it happens again, check the card's power and seating
    on_host: yes

  # ---- NVIDIA's driver and its GPUs ----
  - name: dropped_gpu
    vendor: nvidia_gpu
    when: [unbound, omitted]
    places: [host, container, wsl, windows]
    finding: driver_too_new
    says: the driver no longer supports this GPU
    check: nvidia-smi --version
    next: install the last driver branch that supports it
    on_host: yes
  - name: needs_open_module
    vendor: nvidia_gpu
    when: [unbound, omitted]
    finding: wrong_kernel_module
    says: this GPU works only with NVIDIA's open kernel module
    check: cat /proc/driver/nvidia/version
    next: install the open kernel module (nvidia-open) in place of the proprietary one
    on_host: yes
  - name: needs_proprietary_module
    vendor: nvidia_gpu
    when: [unbound, omitted]
    finding: wrong_kernel_module
    says: this GPU works only with NVIDIA's proprietary kernel module
    check: cat /proc/driver/nvidia/version
    next: install the proprietary kernel module in place of the open one
    on_host: yes

  # ---- No kernel driver has taken the GPU ----
  - name: blocked_module
    when: [unbound]
    finding: no_kernel_driver
    says: an option keeps the kernel driver from it
    check: cat /proc/cmdline /etc/modprobe.d/*
    next: take that option out of the kernel's command line or modprobe.d, rebuild the initramfs and reboot
    on_host: yes
  - name: out_of_tree_module
    vendor: intel_gpu
    when: [unbound]
    finding: no_kernel_driver
    says: no released kernel drives this GPU by itself
    next: install Intel's own i915 module (intel-i915-dkms)
    on_host: yes
  - name: needs_force_probe
    vendor: intel_gpu
    when: [unbound]
    finding: no_kernel_driver
    says: this kernel's driver takes the GPU only with force_probe, or not at all
    check: dmesg | grep force_probe
    next: use a newer kernel that has the GPU's own driver, or boot with i915.force_probe=ID or xe.force_probe=ID, for its PCI device id
    on_host: yes
  - name: missing_module
    when: [unbound]
    finding: no_kernel_driver
    says: its kernel module is not installed for the running kernel
    check: modprobe --dry-run -v MODULE
    next: install the module for this kernel; with DKMS, install the kernel's headers and run dkms autoinstall
    on_host: yes
  - name: secure_boot
    vendor: nvidia_gpu
    when: [unbound]
    finding: no_kernel_driver
    says: Secure Boot makes the kernel refuse the module
    check: mokutil --sb-state
    next: enrol the module's key with mokutil --import, install a signed module, or turn Secure Boot off
    on_host: yes
  - name: held_by_nouveau
    vendor: nvidia_gpu
    when: [unbound]
    finding: no_kernel_driver
    says: the other driver took the GPU before NVIDIA's module could
    check: lsmod | grep -e nouveau -e nova -e nvidia
    next: blacklist that driver in modprobe.d, rebuild the initramfs and reboot
    on_host: yes
  - name: held_by_radeon
    vendor: amd_gpu
    when: [unbound]
    finding: no_kernel_driver
    says: radeon is this kernel's default for the first two generations of GCN
    next: boot with radeon.si_support=0 radeon.cik_support=0 amdgpu.si_support=1 amdgpu.cik_support=1
    on_host: yes
  - name: old_kernel
    vendor: amd_gpu
    when: [unbound]
    finding: no_kernel_driver
    says: the kernel's amdgpu is older than this GPU
    check: dmesg | grep -e amdgpu -e kfd
    next: use a newer kernel, or AMD's amdgpu-dkms
    on_host: yes
  - name: module_not_loaded
    when: [unbound]
    finding: no_kernel_driver
    says: nothing has loaded its kernel module
    check: sudo modprobe MODULE
    next: load it with modprobe MODULE
    on_host: yes
  - name: failed_probe
    when: [unbound]
    finding: no_kernel_driver
    says: the module failed to start the GPU, as when firmware or address space is missing
    check: dmesg --level=err,warn
    next: install the GPU's firmware, and turn on Above 4G Decoding in the machine's firmware
    on_host: yes
  - name: no_windows_driver
    when: [unbound]
    places: [windows]
    finding: no_kernel_driver
    says: Windows has only its basic display driver for it
    next: install the GPU maker's driver

  # ---- NVIDIA's runtime ----
  - name: stub_library
    vendor: nvidia_gpu
    when: [no_runtime]
    places: [host, container, wsl]
    finding: stub_library
    says: the CUDA toolkit's stub library was loaded in place of the driver's
    next: take the stubs folder off LD_LIBRARY_PATH and out of ld.so.conf; it is only for linking
  - name: foreign_library
    vendor: nvidia_gpu
    when: []
    places: [host, container, wsl]
    finding: version_mismatch
    says: the libcuda that was loaded, such as a compat copy, does not belong to the running driver
    check: ldconfig -p | grep libcuda.so
    next: take that library's folder off the library path (LD_LIBRARY_PATH and ld.so.conf.d)
    in_container: take the image's compat folder or its own libcuda off the library path, so that the host's is loaded; if the image needs a newer CUDA, update the host's driver
    in_wsl: remove the Linux driver's packages, so that the libcuda in /usr/lib/wsl/lib is loaded
  - name: linux_driver_in_wsl
    vendor: nvidia_gpu
    when: [no_gpu]
    places: [wsl]
    finding: version_mismatch
    says: the libcuda of a Linux driver was loaded in place of WSL's
    check: ldconfig -p | grep libcuda.so
    next: remove the Linux driver's packages, so that the libcuda in /usr/lib/wsl/lib is loaded
  - name: stale_module
    vendor: nvidia_gpu
    when: []
    finding: version_mismatch
    says: NVIDIA's kernel module and its libraries have different versions, as after an update without a reboot
    check: cat /proc/driver/nvidia/version
    next: reboot after a driver update, or install matching versions
    in_container: remove any NVIDIA driver packages from the image; if the host's driver was updated, reboot the host
  - name: no_fabric_manager
    vendor: nvidia_gpu
    when: []
    finding: driver_error
    says: the Fabric Manager of this NVSwitch machine is not ready
    check: systemctl status nvidia-fabricmanager
    next: start nvidia-fabricmanager, in the same version as the driver
    on_host: yes
  - name: mig_without_instances
    vendor: nvidia_gpu
    when: [omitted]
    finding: mig
    says: MIG is on, and this process has no instance of the GPU
    check: nvidia-smi -L
    next: create instances with nvidia-smi mig -cgi PROFILE -C, or turn MIG off with nvidia-smi -mig 0
    in_container: give the container a MIG instance; on the host, create one or turn MIG off
  - name: no_uvm
    vendor: nvidia_gpu
    when: [omitted]
    finding: no_uvm
    says: CUDA cannot use nvidia-uvm, a module that nvidia-smi does not need
    check: ls -l /dev/nvidia-uvm
    next: run nvidia-modprobe -u -c0 as root
    in_container: run nvidia-modprobe -u -c0 on the host, and pass /dev/nvidia-uvm in
  - name: stale_uvm_node
    vendor: nvidia_gpu
    when: []
    finding: no_uvm
    says: /dev/nvidia-uvm has another device number than the module, whose number can change at each boot
    check: ls -l /dev/nvidia-uvm; grep uvm /proc/devices
    next: remove the node, and run nvidia-modprobe -u -c0 as root
    in_container: on the host, write the container's device list anew (nvidia-ctk cdi generate), and start it again
  - name: failed_hmm
    vendor: nvidia_gpu
    when: []
    finding: driver_error
    says: the open nvidia-uvm needs uvm_disable_hmm=1 with this kernel
    next: load nvidia_uvm with that option
    on_host: yes
  - name: stuck_uvm
    vendor: nvidia_gpu
    when: []
    finding: driver_error
    says: nvidia-uvm is stuck, as after a suspend
    check: dmesg | grep -e NVRM -e uvm
    next: reload it with rmmod nvidia_uvm and modprobe nvidia_uvm
    on_host: yes

  # ---- AMD's runtime ----
  - name: bad_override
    vendor: amd_gpu
    when: [omitted]
    places: [host, container, wsl]
    finding: override
    says: the override names no target that the runtime knows
    check: env -u HSA_OVERRIDE_GFX_VERSION archquery doctor
    next: unset it, or give three numbers such as 10.3.0
  - name: no_kfd_node
    vendor: amd_gpu
    when: [omitted]
    finding: no_kfd_node
    says: KFD, the kernel's compute driver, has no node for it, so no runtime can show it
    check: dmesg | grep kfd
    next: see why with dmesg | grep kfd; an older card needs a slot with PCIe atomics, and a new one a newer kernel
    on_host: yes
  - name: dxg_detection_is_off
    vendor: amd_gpu
    when: [no_gpu]
    places: [wsl]
    finding: not_offered
    says: AMD's runtime looks for a GPU under WSL only with HSA_ENABLE_DXG_DETECTION=1
    check: HSA_ENABLE_DXG_DETECTION=1 archquery doctor
    next: install librocdxg, and set HSA_ENABLE_DXG_DETECTION=1
  - name: rocm_without_wsl
    vendor: amd_gpu
    when: [no_gpu]
    places: [wsl]
    finding: not_offered
    says: this ROCm has no support for WSL, or none for this GPU there
    check: ldconfig -p | grep rocdxg
    next: install AMD's ROCm for WSL, with the Windows driver that it names

  # ---- Intel's runtime ----
  - name: old_tracing_layer
    vendor: intel_gpu
    when: []
    places: [host, container, wsl]
    finding: version_mismatch
    says: the Level Zero loader has found the tracing layer of another version
    check: ldconfig -p | grep libze_
    next: put the loader's own libze_tracing_layer.so.1 beside it, or use the system's loader
  - name: legacy_gpu
    vendor: intel_gpu
    when: [omitted]
    places: [host, container, wsl]
    finding: needs_legacy_driver
    says: Intel's drivers after 24.35 have dropped this generation
    next: install Intel's legacy1 packages
  - name: small_bar
    vendor: intel_gpu
    when: [omitted]
    finding: small_bar
    says: Resizable BAR is off, and Intel's runtime refuses such a card
    check: lspci -v -d 8086::0300 | grep size=256M
    next: turn on Resizable BAR and Above 4G Decoding in the machine's firmware
    on_host: yes

  # ---- Any runtime ----
  - name: old_driver
    when: [unbound, omitted, npu_omitted]
    places: [host, container, wsl, windows]
    finding: driver_too_old
    says: the driver is too old for this part
    next: update the driver
  - name: other_kernel_driver
    vendor: intel_gpu
    when: [omitted]
    finding: wrong_kernel_module
    says: it is bound to xe, though its supported kernel driver is i915
    check: grep force_probe /proc/cmdline /etc/modprobe.d/*
    next: remove the force_probe options so that i915 takes it, or try the newest runtime
    on_host: yes
  - name: dropped_target
    vendor: amd_gpu
    when: [omitted]
    places: [host, container, windows]
    finding: not_offered
    says: this build of ROCm leaves the GPU's target out
    next: use a build of ROCm that has the target, such as Debian's
    in_windows: use a release of the HIP SDK that lists this GPU, or else OpenCL
  - name: newer_kernel
    vendor: intel_gpu
    when: [omitted]
    finding: not_offered
    says: the runtime does not work with this kernel, which may be newer than it
    check: NEOReadDebugKeys=1 PrintDebugMessages=1 clinfo -l
    next: update Intel's compute runtime
  - name: missing_compiler
    vendor: intel_gpu
    when: [omitted]
    finding: not_offered
    says: a library that the driver loads (libigc, libigdgmm) is missing or of another version
    check: NEOReadDebugKeys=1 PrintDebugMessages=1 clinfo -l
    next: install all the packages of one release of Intel's compute runtime
  - name: failed_start
    when: [omitted, npu_omitted]
    finding: not_offered
    says: the device or its firmware failed to start
    check: dmesg --level=err,warn
    next: mend what the kernel's log names, and reboot
    on_host: yes
  - name: sick_windows_driver
    when: [omitted, npu_omitted, no_gpu]
    places: [wsl, windows]
    finding: not_offered
    says: the GPU's driver in Windows is old, broken, or does not match the runtime
    check: pnputil.exe /enum-devices /class Display
    next: install the GPU maker's newest Windows driver
    in_wsl: install the GPU maker's newest Windows driver, run wsl --shutdown, and keep /usr/lib/wsl/lib on the library path

  # ---- A Jetson, whose GPU is not on the PCI bus ----
  - name: denied_soc_node
    vendor: nvidia_gpu
    when: [no_gpu]
    finding: no_permission
    says: this user is not in the group of the Jetson's device nodes
    check: id; ls -l /dev/nvmap /dev/nvhost-ctrl-gpu
    next: add this user to the video and render groups, and log in again
    in_container: start the container with --group-add video --group-add render
  - name: missing_soc_node
    vendor: nvidia_gpu
    when: [no_gpu]
    finding: no_device_node
    says: the Jetson's device nodes are missing
    check: id; ls -l /dev/nvmap /dev/nvhost-ctrl-gpu
    next: install JetPack's kernel modules for this kernel
    in_container: start the container with --runtime nvidia

  # ---- Causes that only an error code points to ----
  - name: bad_permissions
    when: []
    finding: no_permission
    says: this user may not open the device nodes
    check: id
    next: add this user to the group that owns the device nodes
  - name: sandbox
    when: []
    places: [host, container, wsl]
    finding: driver_error
    says: a sandbox or a device cgroup blocks the driver
    check: grep Seccomp /proc/self/status
    next: allow the GPU's device nodes and /proc in the sandbox, or start the job again
  - name: address_space_limit
    when: []
    places: [host, container, wsl]
    finding: driver_error
    says: a limit on virtual memory leaves the driver too little address space
    check: ulimit -v
    next: lift the limit with ulimit -v unlimited
  - name: mismatched_libraries
    when: []
    places: [host, container, wsl, windows]
    finding: driver_error
    says: a library that it needs is missing or of another version
    next: install the libraries that it needs, in matching versions

# What to do where the cause is plain. The first row that fits the vendor counts.
advice:
  - name: denied_node
    next: add this user to the group that owns it (render or video), and log in again
    in_container: start the container with --group-add for the number of the group that owns it (render or video)
  - name: missing_node
    vendor: nvidia_gpu
    next: run nvidia-modprobe or nvidia-smi as root, which makes it
    in_container: start it with --gpus all, or with --device nvidia.com/gpu=all
  - name: missing_node
    vendor: amd_gpu
    next: see that udev and devtmpfs run here; a sandbox must be given /dev/kfd and /dev/dri
    in_container: start it with --device /dev/kfd --device /dev/dri
  - name: missing_node
    next: see that udev and devtmpfs run here; a sandbox must be given the node
    in_container: start it with --device for that node
  - name: blocked_node
    next: request the GPU from the scheduler or the container runtime
    in_container: request the GPU from the container runtime; if it worked before, a systemctl daemon-reload on the host has dropped the rule, so restart the container
  - name: no_node_made
    next: see why with dmesg
    on_host: yes
  - name: no_runtime
    vendor: nvidia_gpu
    next: install NVIDIA's driver libraries
    in_container: start the container with --gpus all and NVIDIA_DRIVER_CAPABILITIES=compute,utility, which brings in the host's libraries
    in_wsl: keep /usr/lib/wsl/lib on the library path, and install no Linux driver
    in_windows: install NVIDIA's driver
  - name: no_runtime
    vendor: amd_gpu
    next: install ROCm's HIP runtime (libamdhip64)
    in_windows: install AMD's Adrenalin driver or its HIP SDK
  - name: no_runtime
    vendor: intel_gpu
    next: install Intel's compute runtime (intel-opencl-icd, libze-intel-gpu1)
    in_windows: install Intel's graphics driver
  - name: no_hardware
    next: in a VM, attach one; to build, name the architectures or use --from
    in_container: use a host that has one; to build, name the architectures or use --from
  - name: no_dxg
    next: run wsl --update, and install the GPU maker's Windows driver
    in_container: start the container with --device /dev/dxg, and mount /usr/lib/wsl
  - name: timed_out
    next: see dmesg for a hung GPU, or raise --timeout
    in_container: see the host's dmesg for a hung GPU, or raise --timeout
    in_wsl: run wsl --shutdown in Windows, or raise --timeout
    in_windows: see Device Manager and the System event log, or raise --timeout
  - name: driver_error
    next: see dmesg, then update or reinstall the driver
    in_container: see the host's dmesg, then update or reinstall the driver
    in_wsl: update or reinstall the runtime here, and the driver in Windows
    in_windows: update or reinstall the driver
  - name: not_started
    next: raise the limit on processes or open files (ulimit -u, ulimit -n), or free some memory
    in_container: raise the container's limit on processes (--pids-limit) or open files, or give it more memory
    in_windows: free some memory, and let security software allow child processes

# From cuda.h 13.0, nvml.h, hip_runtime_api.h, ze_api.h and cl.h. An error without `causes` has those
# of a GPU that its runtime omits.
errors:
  cuda:
    - {code: 2, name: CUDA_ERROR_OUT_OF_MEMORY, causes: [address_space_limit, stuck_uvm]}
    - {code: 3, name: CUDA_ERROR_NOT_INITIALIZED, causes: [lost_gpu, no_uvm, stale_uvm_node, stuck_uvm, failed_hmm, failed_start, sick_windows_driver]}
    - {code: 101, name: CUDA_ERROR_INVALID_DEVICE, causes: [lost_gpu, failed_start, sick_windows_driver]}
    - {code: 304, name: CUDA_ERROR_OPERATING_SYSTEM, causes: [no_uvm, sandbox, sick_windows_driver]}
    - {code: 500, name: CUDA_ERROR_NOT_FOUND, causes: [foreign_library, sick_windows_driver]}
    - {code: 802, name: CUDA_ERROR_SYSTEM_NOT_READY, causes: [no_fabric_manager]}
    - {code: 803, name: CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, finding: version_mismatch, causes: [foreign_library, stale_module, sick_windows_driver]}
    - {code: 804, name: CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, finding: version_mismatch, causes: [foreign_library, stale_module]}
    - {code: 999, name: CUDA_ERROR_UNKNOWN, causes: [no_uvm, stale_uvm_node, stuck_uvm, lost_gpu, failed_start, sick_windows_driver]}
  nvml:
    - {code: 4, name: NVML_ERROR_NO_PERMISSION, finding: no_permission, causes: [bad_permissions]}
    - {code: 15, name: NVML_ERROR_GPU_IS_LOST, causes: [lost_gpu, sick_windows_driver]}
    - {code: 16, name: NVML_ERROR_RESET_REQUIRED, causes: [failed_start, sick_windows_driver]}
    - {code: 17, name: NVML_ERROR_OPERATING_SYSTEM, causes: [sandbox, sick_windows_driver]}
    - {code: 18, name: NVML_ERROR_LIB_RM_VERSION_MISMATCH, finding: version_mismatch, causes: [stale_module, sick_windows_driver]}
    - {code: 999, name: NVML_ERROR_UNKNOWN, causes: [lost_gpu, sandbox, failed_start, sick_windows_driver]}
  hip:
    - {code: 2, name: hipErrorOutOfMemory, causes: [address_space_limit, failed_start]}
    - {code: 3, name: hipErrorNotInitialized}
    - {code: 35, name: hipErrorInsufficientDriver, causes: [old_driver, sick_windows_driver]}
    - {code: 999, name: hipErrorUnknown}
  level_zero:
    - {code: 0x70000001, name: ZE_RESULT_ERROR_DEVICE_LOST, causes: [failed_start, lost_gpu, sick_windows_driver]}
    - {code: 0x70010000, name: ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS, finding: no_permission, causes: [bad_permissions]}
    - {code: 0x70020000, name: ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE, causes: [mismatched_libraries]}
    - {code: 0x78000002, name: ZE_RESULT_ERROR_UNSUPPORTED_VERSION, finding: version_mismatch, causes: [old_tracing_layer, mismatched_libraries]}
    - {code: 0x7ffffffe, name: ZE_RESULT_ERROR_UNKNOWN}
  opencl:
    - {code: -5, name: CL_OUT_OF_RESOURCES}
    - {code: -6, name: CL_OUT_OF_HOST_MEMORY, causes: [address_space_limit]}
