/* What a runtime shows to this process, in its order and without archquery's help.
 * Usage: list_gpus level_zero|opencl|hip
 * Each line has a PCI bus and the bytes of memory, and for Intel the tiles that it stands for. */
#include "handles.h"

#include <CL/cl_ext.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HIP_PCI_BUS = 67, AMD_TOPOLOGY = 0x4037, AMD_TOPOLOGY_BUS = 21, INTEL_UUID_TILE = 15 };

/* Where a UUID starts with Intel's id, it ends in 0 for a whole card, or in the tile's number + 1.
 */
static void print_gpu(unsigned bus, size_t memory, const unsigned char *uuid)
{
    printf("%02x %zu", bus, memory);
    if (uuid && memcmp(uuid, "\x86\x80", 2) == 0 && uuid[INTEL_UUID_TILE])
        printf(" %d", uuid[INTEL_UUID_TILE] - 1);
    putchar('\n');
}

static void list_level_zero(void)
{
    ze_driver_handle_t drivers[MAX_HANDLES];
    uint32_t driver_count = 0;
    if (zeInit(0) || zeDriverGet(&driver_count, NULL) || zeDriverGet(&driver_count, drivers))
        return;
    for (uint32_t driver = 0; driver < driver_count; driver++) {
        ze_device_handle_t devices[MAX_HANDLES];
        uint32_t count = 0;
        zeDeviceGet(drivers[driver], &count, NULL);
        zeDeviceGet(drivers[driver], &count, devices);
        for (uint32_t i = 0; i < count; i++) {
            ze_device_properties_t device = {.stype = ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES};
            ze_pci_ext_properties_t pci = {.stype = ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES};
            zeDeviceGetProperties(devices[i], &device);
            zeDevicePciGetPropertiesExt(devices[i], &pci);
            print_gpu(pci.address.bus, device.maxMemAllocSize, device.uuid.id);
        }
    }
}

static void list_opencl(void)
{
    cl_device_id devices[MAX_HANDLES];
    for (size_t i = 0, count = opencl_devices(devices); i < count; i++) {
        cl_device_pci_bus_info_khr pci = {0};
        unsigned char topology[24], uuid[CL_UUID_SIZE_KHR] = {0};
        cl_ulong memory = 0;
        clGetDeviceInfo(devices[i], CL_DEVICE_GLOBAL_MEM_SIZE, sizeof memory, &memory, NULL);
        if (!clGetDeviceInfo(devices[i], AMD_TOPOLOGY, sizeof topology, topology, NULL)) {
            print_gpu(topology[AMD_TOPOLOGY_BUS], memory, NULL);
            continue;
        }
        clGetDeviceInfo(devices[i], CL_DEVICE_PCI_BUS_INFO_KHR, sizeof pci, &pci, NULL);
        clGetDeviceInfo(devices[i], CL_DEVICE_UUID_KHR, sizeof uuid, uuid, NULL);
        print_gpu(pci.pci_bus, memory, uuid);
    }
}

static void list_hip(void)
{
    for (int i = 0, count = hip_device_count(); i < count; i++) {
        int (*attribute)(int *, int, int) = dlsym(hip_library(), "hipDeviceGetAttribute");
        int (*total_memory)(size_t *, int) = dlsym(hip_library(), "hipDeviceTotalMem");
        int bus = 0;
        size_t memory = 0;
        attribute(&bus, HIP_PCI_BUS, i);
        total_memory(&memory, i);
        print_gpu((unsigned)bus, memory, NULL);
    }
}

int main(int argc, char **argv)
{
    const char *runtime = argc > 1 ? argv[1] : "";
    if (strcmp(runtime, "level_zero") == 0)
        list_level_zero();
    else if (strcmp(runtime, "opencl") == 0)
        list_opencl();
    else if (strcmp(runtime, "hip") == 0)
        list_hip();
    else
        return 2;
    fflush(stdout);
    _Exit(0); /* Debian 12's Intel driver can crash while it unloads */
}
