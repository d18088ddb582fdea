/* Our private declarations against the packaged headers. What is newer than those is held by the
 * suite that runs Intel's current driver. */
#include "../unit/testing.h"

#include "sources/level_zero/api.h"
#include "sources/opencl/api.h"

#include <CL/cl_ext.h>
#include <level_zero/zes_api.h>

#define SAME_SIZE(ours, theirs) assert_int_equal(sizeof(ours), sizeof(theirs))
#define SAME_PLACE(ours, member, theirs, their_member)                                             \
    assert_int_equal(offsetof(ours, member), offsetof(theirs, their_member))
#define SAME_CL(name) assert_int_equal(AQI_##name, name)

TEST(level_zero_core_structs)
{
    SAME_SIZE(aqi_ze_device_properties, ze_device_properties_t);
    SAME_PLACE(aqi_ze_device_properties, next, ze_device_properties_t, pNext);
    SAME_PLACE(aqi_ze_device_properties, type, ze_device_properties_t, type);
    SAME_PLACE(aqi_ze_device_properties, vendor_id, ze_device_properties_t, vendorId);
    SAME_PLACE(aqi_ze_device_properties, device_id, ze_device_properties_t, deviceId);
    SAME_PLACE(aqi_ze_device_properties, flags, ze_device_properties_t, flags);
    SAME_PLACE(aqi_ze_device_properties, subdevice_id, ze_device_properties_t, subdeviceId);
    SAME_PLACE(aqi_ze_device_properties, uuid, ze_device_properties_t, uuid);
    SAME_PLACE(aqi_ze_device_properties, name, ze_device_properties_t, name);
    SAME_PLACE(aqi_ze_device_properties, clock_rate, ze_device_properties_t, coreClockRate);
    SAME_PLACE(aqi_ze_device_properties, eus_per_subslice, ze_device_properties_t,
               numEUsPerSubslice);
    SAME_SIZE(aqi_ze_cache_properties, ze_device_cache_properties_t);
    SAME_PLACE(aqi_ze_cache_properties, size, ze_device_cache_properties_t, cacheSize);
    SAME_PLACE(aqi_ze_extension, words, ze_eu_count_ext_t, numTotalEUs);
    SAME_SIZE(aqi_ze_driver_properties, ze_driver_properties_t);
    SAME_PLACE(aqi_ze_driver_properties, version, ze_driver_properties_t, driverVersion);
    SAME_SIZE(aqi_ze_compute_properties, ze_device_compute_properties_t);
    SAME_PLACE(aqi_ze_compute_properties, sub_group_size_count, ze_device_compute_properties_t,
               numSubGroupSizes);
    SAME_PLACE(aqi_ze_compute_properties, local_memory, ze_device_compute_properties_t,
               maxSharedLocalMemory);
    SAME_SIZE(aqi_ze_module_properties, ze_device_module_properties_t);
    SAME_PLACE(aqi_ze_module_properties, flags, ze_device_module_properties_t, flags);
    SAME_PLACE(aqi_ze_module_properties, fp64_flags, ze_device_module_properties_t, fp64flags);
    SAME_SIZE(aqi_ze_memory_properties, ze_device_memory_properties_t);
    SAME_PLACE(aqi_ze_memory_properties, total_size, ze_device_memory_properties_t, totalSize);
    assert_true(sizeof(aqi_ze_pci_properties) >= sizeof(ze_pci_ext_properties_t));
    SAME_PLACE(aqi_ze_pci_properties, function, ze_pci_ext_properties_t, address.function);
}

TEST(level_zero_sysman_structs)
{
    SAME_SIZE(aqi_ze_pci_properties, zes_pci_properties_t);
    SAME_PLACE(aqi_ze_pci_properties, function, zes_pci_properties_t, address.function);
    SAME_SIZE(aqi_zes_device_properties, zes_device_properties_t);
    SAME_PLACE(aqi_zes_device_properties, core, zes_device_properties_t, core);
    SAME_SIZE(aqi_zes_memory_properties, zes_mem_properties_t);
    SAME_PLACE(aqi_zes_memory_properties, on_subdevice, zes_mem_properties_t, onSubdevice);
    SAME_PLACE(aqi_zes_memory_properties, subdevice_id, zes_mem_properties_t, subdeviceId);
    SAME_PLACE(aqi_zes_memory_properties, location, zes_mem_properties_t, location);
    SAME_SIZE(aqi_zes_memory_state, zes_mem_state_t);
    SAME_PLACE(aqi_zes_memory_state, free, zes_mem_state_t, free);
    SAME_PLACE(aqi_zes_memory_state, size, zes_mem_state_t, size);
}

TEST(level_zero_constants)
{
    const long pairs[][2] = {
        {AQI_ZE_UNINITIALIZED, ZE_RESULT_ERROR_UNINITIALIZED},
        {AQI_ZE_DRIVER_PROPERTIES, ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES},
        {AQI_ZE_DEVICE_PROPERTIES, ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES},
        {AQI_ZE_CACHE_PROPERTIES, ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES},
        {AQI_ZE_EU_COUNT, ZE_STRUCTURE_TYPE_EU_COUNT_EXT},
        {AQI_ZE_COMPUTE_PROPERTIES, ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES},
        {AQI_ZE_MODULE_PROPERTIES, ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES},
        {AQI_ZE_MEMORY_PROPERTIES, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES},
        {AQI_ZE_PCI_PROPERTIES, ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES},
        {AQI_ZES_DEVICE_PROPERTIES, ZES_STRUCTURE_TYPE_DEVICE_PROPERTIES},
        {AQI_ZES_PCI_PROPERTIES, ZES_STRUCTURE_TYPE_PCI_PROPERTIES},
        {AQI_ZES_MEMORY_PROPERTIES, ZES_STRUCTURE_TYPE_MEM_PROPERTIES},
        {AQI_ZES_MEMORY_STATE, ZES_STRUCTURE_TYPE_MEM_STATE},
        {AQI_ZE_TYPE_GPU, ZE_DEVICE_TYPE_GPU},
        {AQI_ZE_TYPE_CPU, ZE_DEVICE_TYPE_CPU},
        {AQI_ZE_TYPE_VPU, ZE_DEVICE_TYPE_VPU},
        {AQI_ZE_INTEGRATED, ZE_DEVICE_PROPERTY_FLAG_INTEGRATED},
        {AQI_ZE_SUBDEVICE, ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE},
        {AQI_ZE_MODULE_FP16, ZE_DEVICE_MODULE_FLAG_FP16},
        {AQI_ZE_MODULE_FP64, ZE_DEVICE_MODULE_FLAG_FP64},
        {AQI_ZE_SOFT_FLOAT, ZE_DEVICE_FP_FLAG_SOFT_FLOAT},
        {AQI_ZE_INIT_GPU_AND_NPU, ZE_INIT_FLAG_GPU_ONLY | ZE_INIT_FLAG_VPU_ONLY},
        {AQI_ZES_LOCATION_DEVICE, ZES_MEM_LOC_DEVICE},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        assert_int_equal(pairs[i][0], pairs[i][1]);
}

TEST(opencl_constants)
{
    SAME_CL(CL_DEVICE_NOT_FOUND);
    SAME_CL(CL_INVALID_VALUE);
    SAME_CL(CL_PLATFORM_NOT_FOUND_KHR);
    SAME_CL(CL_DEVICE_TYPE_CPU);
    SAME_CL(CL_DEVICE_TYPE_GPU);
    SAME_CL(CL_FP_SOFT_FLOAT);
    SAME_CL(CL_DEVICE_FEATURE_FLAG_DPAS_INTEL);
    SAME_CL(CL_PLATFORM_NAME);
    SAME_CL(CL_DEVICE_TYPE);
    SAME_CL(CL_DEVICE_VENDOR_ID);
    SAME_CL(CL_DEVICE_GLOBAL_MEM_SIZE);
    SAME_CL(CL_DEVICE_LOCAL_MEM_SIZE);
    SAME_CL(CL_DEVICE_NAME);
    SAME_CL(CL_DEVICE_MAX_COMPUTE_UNITS);
    SAME_CL(CL_DEVICE_MAX_CLOCK_FREQUENCY);
    SAME_CL(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE);
    SAME_CL(CL_DEVICE_VERSION);
    SAME_CL(CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL);
    SAME_CL(CL_DRIVER_VERSION);
    SAME_CL(CL_DEVICE_EXTENSIONS);
    SAME_CL(CL_DEVICE_DOUBLE_FP_CONFIG);
    SAME_CL(CL_DEVICE_HOST_UNIFIED_MEMORY);
    SAME_CL(CL_DEVICE_PARENT_DEVICE);
    SAME_CL(CL_DEVICE_UUID_KHR);
    SAME_CL(CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR);
    SAME_CL(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV);
    SAME_CL(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
    SAME_CL(CL_DEVICE_PCIE_ID_AMD);
    SAME_CL(CL_DEVICE_TOPOLOGY_AMD);
    SAME_CL(CL_DEVICE_BOARD_NAME_AMD);
    SAME_CL(CL_DEVICE_SUB_GROUP_SIZES_INTEL);
    SAME_CL(CL_DEVICE_PCI_BUS_INFO_KHR);
    SAME_CL(CL_DEVICE_IP_VERSION_INTEL);
    SAME_CL(CL_DEVICE_ID_INTEL);
    SAME_CL(CL_DEVICE_FEATURE_CAPABILITIES_INTEL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_zero_core_structs),
        cmocka_unit_test(level_zero_sysman_structs),
        cmocka_unit_test(level_zero_constants),
        cmocka_unit_test(opencl_constants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
