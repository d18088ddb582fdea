/* A Level Zero driver for the real loaders. On Windows it stands in for the loader itself. */
#include "fake.h"

#include <level_zero/ze_ddi.h>
#include <level_zero/zes_ddi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Newer than Debian 12's headers. */
enum { IP_VERSION = 0x1000f, MUTABLE_COMMAND_LIST = 0x20015, USABLE_MEMORY = 0x20041 };
typedef struct extension {
    uint32_t stype;
    struct extension *next;
    union {
        uint32_t words[2];
        uint64_t size;
    };
} extension;

#define FAILURE ((ze_result_t)fake_number(DRIVER, "code", ZE_RESULT_ERROR_UNKNOWN))

/* zesInit's handles are other objects than the core's, so that a wrong cast is caught. */
static _Atomic(fake *) managed[FAKE_MAX_LINES];
static atomic_bool sysman_started, legacy_sysman;

static ze_result_t give(uint32_t *count, void *out, void *items, size_t available)
{
    if (!out || !*count || *count > available)
        *count = (uint32_t)available;
    if (out)
        memcpy(out, items, *count * sizeof(void *));
    return ZE_RESULT_SUCCESS;
}

static ze_result_t init(ze_init_flags_t flags)
{
    (void)flags;
    const char *legacy = getenv("ZES_ENABLE_SYSMAN");
    legacy_sysman = legacy && strcmp(legacy, "1") == 0 && !fake_text(DRIVER, "no_legacy_sysman");
    if (fake_step(DRIVER, "init"))
        return FAILURE;
    return fake_line_count > 1 ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_UNINITIALIZED;
}

static ze_result_t get_drivers(uint32_t *count, ze_driver_handle_t *drivers)
{
    return give(count, drivers, (fake *[]){DRIVER}, 1);
}

static ze_result_t get_classic_drivers(uint32_t *count, ze_driver_handle_t *drivers)
{
    return give(count, drivers, (fake *[]){DRIVER}, !fake_text(DRIVER, "only_init_drivers"));
}

static ze_result_t init_drivers(uint32_t *count, ze_driver_handle_t *drivers, void *types)
{
    (void)types;
    ze_result_t result = init(0);
    return result ? result : get_drivers(count, drivers);
}

static ze_result_t get_api_version(ze_driver_handle_t driver, ze_api_version_t *version)
{
    (void)driver;
    *version = ZE_API_VERSION_CURRENT;
    return ZE_RESULT_SUCCESS;
}

static ze_result_t get_extensions(ze_driver_handle_t driver, uint32_t *count,
                                  ze_driver_extension_properties_t *out)
{
    (void)driver, (void)out;
    *count = 0;
    return ZE_RESULT_SUCCESS;
}

static ze_result_t get_driver(ze_driver_handle_t driver, ze_driver_properties_t *out)
{
    (void)driver;
    out->driverVersion = 0x01030000 + (uint32_t)fake_number(DRIVER, "build", 32567);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t get_devices(ze_driver_handle_t driver, uint32_t *count, ze_device_handle_t *out)
{
    (void)driver;
    fake *devices[FAKE_MAX_LINES];
    size_t available = fake_visible("ZE_AFFINITY_MASK", devices);
    return fake_step(DRIVER, "enumerate") ? FAILURE : give(count, out, devices, available);
}

static size_t tiles_of(const fake *card, fake **tiles)
{
    size_t count = 0;
    for (fake *d = (fake *)card + 1; d < fake_lines + fake_line_count && d->parent == card; d++)
        tiles[count++] = d;
    return count;
}

static ze_result_t get_subdevices(ze_device_handle_t device, uint32_t *count,
                                  ze_device_handle_t *out)
{
    fake *tiles[16];
    return give(count, out, tiles, tiles_of((fake *)device, tiles));
}

static ze_result_t fill_extension(const fake *d, extension *link)
{
    if (link->stype == IP_VERSION && fake_step(d, "ip"))
        return FAILURE;
    if (link->stype == IP_VERSION && fake_text(d, "ip"))
        link->words[0] = (uint32_t)fake_number(d, "ip", 0);
    else if (link->stype == MUTABLE_COMMAND_LIST && fake_text(d, "mutable"))
        link->words[1] = (uint32_t)fake_number(d, "mutable", 0);
    else if (link->stype == USABLE_MEMORY && fake_text(d, "usable"))
        link->size = fake_number(d, "usable", 0);
    else if (fake_number(d, "type", ZE_DEVICE_TYPE_GPU) == ZE_DEVICE_TYPE_VPU)
        return ZE_RESULT_ERROR_INVALID_ARGUMENT;
    return ZE_RESULT_SUCCESS;
}

static ze_result_t get_properties(ze_device_handle_t device, ze_device_properties_t *out)
{
    const fake *d = (fake *)device;
    if (fake_step(DRIVER, "query") || fake_step(d, "device"))
        return FAILURE;
    out->type = (ze_device_type_t)fake_number(d, "type", ZE_DEVICE_TYPE_GPU);
    out->vendorId = (uint32_t)fake_number(d, "vendor", 0x8086);
    out->deviceId = (uint32_t)fake_number(d, "id", 0);
    out->flags = (uint32_t)fake_number(d, "integrated", 0) |
                 (d->parent ? ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE : 0);
    out->subdeviceId = (uint32_t)fake_number(d, "tile", 0);
    fake_uuid(d, &out->uuid);
    fake_copy(d, "name", out->name, sizeof out->name);
    return out->pNext ? fill_extension(d, out->pNext) : ZE_RESULT_SUCCESS;
}

static ze_result_t get_pci(ze_device_handle_t device, ze_pci_ext_properties_t *out)
{
    return fake_pci((fake *)device, (uint32_t *)&out->address) ? ZE_RESULT_SUCCESS
                                                               : ZE_RESULT_ERROR_UNINITIALIZED;
}

static ze_result_t get_module(ze_device_handle_t device, ze_device_module_properties_t *out)
{
    out->flags = (uint32_t)fake_number((fake *)device, "module", ZE_DEVICE_MODULE_FLAG_FP16);
    out->fp64flags = (uint32_t)fake_number((fake *)device, "fp64_flags", 0);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t get_memory(ze_device_handle_t device, uint32_t *count,
                              ze_device_memory_properties_t *out)
{
    *count = fake_text((fake *)device, "total") != NULL;
    if (out && *count)
        out->totalSize = fake_number((fake *)device, "total", 0);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t sysman_init(uint32_t flags)
{
    (void)flags;
    if (fake_step(DRIVER, "sysman") || legacy_sysman || fake_text(DRIVER, "no_zes_init"))
        return ZE_RESULT_ERROR_UNINITIALIZED;
    sysman_started = true;
    return ZE_RESULT_SUCCESS;
}

/* In reverse, and whatever the mask. */
static ze_result_t sysman_devices(ze_driver_handle_t driver, uint32_t *count,
                                  zes_device_handle_t *out)
{
    (void)driver;
    fake *cards[FAKE_MAX_LINES];
    void *handles[FAKE_MAX_LINES];
    size_t available = fake_visible(NULL, cards);
    for (size_t i = 0; i < available; i++) {
        managed[i] = cards[available - 1 - i];
        handles[i] = &managed[i];
    }
    return give(count, out, handles, available);
}

static fake *card_of(zes_device_handle_t handle)
{
    bool is_managed = (uintptr_t)handle - (uintptr_t)managed < sizeof managed;
    if (is_managed != sysman_started || (!is_managed && !legacy_sysman))
        abort();
    fake *d = is_managed ? *(_Atomic(fake *) *)handle : (fake *)handle;
    return d->parent ? d->parent : d;
}

static ze_result_t sysman_properties(zes_device_handle_t device, zes_device_properties_t *out)
{
    fake_uuid(card_of(device), &out->core.uuid);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t sysman_pci(zes_device_handle_t device, zes_pci_properties_t *out)
{
    return fake_pci(card_of(device), (uint32_t *)&out->address) ? ZE_RESULT_SUCCESS
                                                                : ZE_RESULT_ERROR_UNINITIALIZED;
}

static ze_result_t sysman_modules(zes_device_handle_t device, uint32_t *count,
                                  zes_mem_handle_t *out)
{
    fake *card = card_of(device), *modules[16] = {card};
    size_t tiles = tiles_of(card, modules);
    if (fake_step(DRIVER, "modules"))
        return FAILURE;
    return give(count, out, modules, tiles ? tiles : fake_text(card, "free") != NULL);
}

static ze_result_t module_properties(zes_mem_handle_t module, zes_mem_properties_t *out)
{
    const fake *d = (fake *)module;
    out->onSubdevice = d->parent != NULL;
    out->subdeviceId = (uint32_t)fake_number(d, "tile", 0);
    out->location = fake_number(d, "integrated", 0) ? ZES_MEM_LOC_SYSTEM : ZES_MEM_LOC_DEVICE;
    return ZE_RESULT_SUCCESS;
}

static ze_result_t module_state(zes_mem_handle_t module, zes_mem_state_t *out)
{
    const fake *d = (fake *)module;
    out->free = fake_number(d, "free", 0);
    out->size = fake_number(d, "size", fake_number(d, "total", 0));
    return ZE_RESULT_SUCCESS;
}

#ifdef _WIN32

#define ALIAS(name, function)                                                                      \
    EXPORT __typeof__(function) fake_##name __asm__(#name) __attribute__((alias(#function)))
ALIAS(zeInit, init);
ALIAS(zeDriverGet, get_drivers);
ALIAS(zeDriverGetProperties, get_driver);
ALIAS(zeDeviceGet, get_devices);
ALIAS(zeDeviceGetProperties, get_properties);

#else

typedef void (*any_function)(void);

/* For an entry that Debian's header lacks, in a table that the loader's version says is longer. */
static void set_newer(ze_api_version_t version, unsigned minor, void *table, size_t index,
                      any_function function)
{
    if (ZE_MINOR_VERSION(version) >= minor)
        ((any_function *)table)[index] = function;
}

EXPORT ze_result_t zeGetGlobalProcAddrTable(ze_api_version_t version, ze_global_dditable_t *table)
{
    table->pfnInit = init;
    if (!fake_text(DRIVER, "no_init_drivers"))
        set_newer(version, 10, table, 1, (any_function)init_drivers);
    return ZE_RESULT_SUCCESS;
}

EXPORT ze_result_t zeGetDriverProcAddrTable(ze_api_version_t version, ze_driver_dditable_t *table)
{
    (void)version;
    table->pfnGet = get_classic_drivers;
    table->pfnGetApiVersion = get_api_version;
    table->pfnGetProperties = get_driver;
    table->pfnGetExtensionProperties = get_extensions;
    return ZE_RESULT_SUCCESS;
}

EXPORT ze_result_t zeGetDeviceProcAddrTable(ze_api_version_t version, ze_device_dditable_t *table)
{
    (void)version;
    table->pfnGet = get_devices;
    table->pfnGetSubDevices = get_subdevices;
    table->pfnGetProperties = get_properties;
    table->pfnGetModuleProperties = get_module;
    table->pfnGetMemoryProperties = get_memory;
    table->pfnPciGetPropertiesExt = get_pci;
    return ZE_RESULT_SUCCESS;
}

EXPORT ze_result_t zesGetGlobalProcAddrTable(ze_api_version_t version, void *table)
{
    set_newer(version, 5, table, 0, (any_function)sysman_init);
    return ZE_RESULT_SUCCESS;
}

EXPORT ze_result_t zesGetDriverProcAddrTable(ze_api_version_t version, zes_driver_dditable_t *table)
{
    set_newer(version, 5, table, 2, (any_function)get_drivers);
    return ZE_RESULT_SUCCESS;
}

EXPORT ze_result_t zesGetDeviceProcAddrTable(ze_api_version_t version, zes_device_dditable_t *table)
{
    table->pfnGetProperties = sysman_properties;
    table->pfnPciGetProperties = sysman_pci;
    table->pfnEnumMemoryModules = sysman_modules;
    set_newer(version, 5, table, sizeof *table / sizeof(any_function),
              (any_function)sysman_devices);
    return ZE_RESULT_SUCCESS;
}

EXPORT ze_result_t zesGetMemoryProcAddrTable(ze_api_version_t version, zes_memory_dditable_t *table)
{
    (void)version;
    table->pfnGetProperties = module_properties;
    table->pfnGetState = module_state;
    return ZE_RESULT_SUCCESS;
}

#endif
