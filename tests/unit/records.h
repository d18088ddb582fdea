/* Pieces of invented records. A test joins those that it needs inside RECORD(). */
#ifndef RECORDS_H
#define RECORDS_H

#define RECORD(lines) "archquery-record 1\nsystem linux\n" lines "end\n"
#define SOURCE(name, status) "source " name "\nstatus " status "\n"
#define WORKING(name) SOURCE(name, "ok")

/* What a runtime says. More facts of the same device may follow. */
#define GPU_AT(address) "device\ntype gpu\npci 0000:" address ":00.0\n"
#define INTEL_VIEW(address) GPU_AT(address) "platform 0\nvendor_id 0x8086\n"
#define PVC_VIEW(address) INTEL_VIEW(address) "device_id 0xbd5\nip_version 0x30f0007\n"
#define BMG_VIEW(address) INTEL_VIEW(address) "device_id 0xe20b\nip_version 0x5004000\n"
#define NVIDIA_VIEW(address, ordinal, capability)                                                  \
    GPU_AT(address) "vendor_id 0x10de\nordinal " ordinal "\ncompute_capability " capability "\n"
#define TILE(number) "device\ntype gpu\nplatform 0\nvendor_id 0x8086\ntile " number "\n"

/* What the kernel says. */
#define FUNCTION(address, vendor, id, driver, access)                                              \
    "device\npci 0000:" address ":00.0\npci_class 0x30000\nvendor_id " vendor "\ndevice_id " id    \
    "\nkernel_driver " driver "\nnode /dev/gpu" address "\naccess " access "\n"
#define PVC_FUNCTION(address) FUNCTION(address, "0x8086", "0xbd5", "i915", "open")
#define BMG_FUNCTION(address) FUNCTION(address, "0x8086", "0xe20b", "xe", "open")
#define H100_FUNCTION(address) FUNCTION(address, "0x10de", "0x2330", "nvidia", "open")

#endif
