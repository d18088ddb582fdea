# Platforms whose Intel GPU driver gives no usable IP version. Each `name` is a word in
# expressions, and each `group` is a word for all of its rules. A range includes `from` and stops
# short of `below`; both are driver versions.
rules:
  - name: ip_zero_linux_level_zero
    group: known_ip_zero
    system: linux
    backend: level_zero
    drivers: [{below: 26032}]
    reason: Level Zero drivers before 23.13 (build 26032) lack the IP version extension
    source: compute-runtime 22.43.24595.41 device_imp.cpp; seen on Debian 12's driver

  - name: ip_zero_windows_level_zero
    group: known_ip_zero
    system: windows
    backend: level_zero
    drivers: [{below: 28044}]
    reason: Windows Level Zero drivers of mid-2023 report IP 0; build 28044 is the oldest seen to work
    source: intel/llvm pull requests 9843 and 13989

  - name: old_ip_linux_opencl
    group: known_old_ip
    system: linux
    backend: opencl
    drivers: [{below: 25812}]
    reason: OpenCL drivers before 23.09 (build 25812) give only the generation, in an older encoding
    source: compute-runtime commit acececc214; seen on Debian 12's driver
