/* Free memory of an Intel GPU: the usable-memory extension, else zesInit, else legacy Sysman. */
#include "sources/level_zero/api.h"

#include <stdlib.h>
#include <string.h>

typedef struct card {
    void *handle;
    aqi_uuid uuid;
    int64_t pci;
    bool is_npu;
} card;

/* zesInit lists whole cards, in its own order, and ignores ZE_AFFINITY_MASK. */
struct aqi_sysman_index {
    void *drivers[AQI_ZE_MAX_DRIVERS];
    uint32_t driver_count;
    card cards[AQI_MAX_HANDLES];
    size_t card_count;
};

static void read_usable(const aqi_meter *meter, aqi_memory_facts *memory)
{
    aqi_ze_extension usable = {.stype = AQI_ZE_USABLE_MEMORY, .size = UINT64_MAX};
    aqi_ze_device_properties properties;
    properties.stype = AQI_ZE_DEVICE_PROPERTIES;
    properties.next = &usable;
    if (aqi_ze.device_properties(meter->handles[0], &properties) == 0)
        memory->free = aqi_size_fact(usable.size);
    memory->pool = memory->total;
}

static void read_modules(const aqi_meter *meter, aqi_memory_facts *memory)
{
    uint64_t free_bytes = 0, pool = 0;
    for (size_t i = 0; i < meter->handle_count; i++) {
        aqi_zes_memory_state state = {.stype = AQI_ZES_MEMORY_STATE};
        if (aqi_ze.module_state(meter->handles[i], &state))
            return;
        free_bytes += state.free;
        pool += state.size;
    }
    memory->free = aqi_size_fact(free_bytes);
    /* Where the deprecated size is gone, the total is the nearest thing. */
    memory->pool = pool ? aqi_size_fact(pool) : memory->total;
}

static int32_t list_drivers(void *unused, uint32_t *count, void *drivers)
{
    (void)unused;
    return aqi_ze.sysman_drivers(count, drivers);
}

static card describe_card(void *handle)
{
    card found = {.handle = handle, .pci = AQI_NONE};
    aqi_zes_device_properties properties = {.stype = AQI_ZES_DEVICE_PROPERTIES,
                                            .core.stype = AQI_ZE_DEVICE_PROPERTIES};
    aqi_ze_pci_properties pci = {.stype = AQI_ZES_PCI_PROPERTIES};
    if (aqi_ze.sysman_properties && !aqi_ze.sysman_properties(handle, &properties))
        found.uuid = aqi_uuid_of(properties.core.uuid);
    found.is_npu = properties.core.type == AQI_ZE_TYPE_VPU;
    if (aqi_ze.sysman_pci && !aqi_ze.sysman_pci(handle, &pci))
        found.pci = aqi_driver_pci_address(pci.domain, pci.bus, pci.device, pci.function);
    return found;
}

static aqi_sysman_index *build_index(void)
{
    aqi_sysman_index *index = calloc(1, sizeof *index);
    if (!index)
        return NULL;
    index->driver_count = AQI_ZE_MAX_DRIVERS;
    aqi_ze_list(aqi_ze.sysman_drivers ? list_drivers : NULL, NULL, &index->driver_count,
                index->drivers);
    for (uint32_t driver = 0; driver < index->driver_count; driver++) {
        void *handles[AQI_MAX_HANDLES];
        uint32_t count = (uint32_t)(AQI_MAX_HANDLES - index->card_count);
        aqi_ze_list(aqi_ze.sysman_devices, index->drivers[driver], &count, handles);
        for (uint32_t i = 0; i < count; i++)
            index->cards[index->card_count++] = describe_card(handles[i]);
    }
    return index;
}

static void *find_card(const aqi_sysman_index *index, const aqi_facts *facts, int64_t *tile)
{
    aqi_zes_uuid uuid;
    memcpy(uuid.bytes, facts->uuid.bytes, sizeof uuid.bytes);
    for (uint32_t i = 0; aqi_ze.sysman_by_uuid && facts->uuid.known && i < index->driver_count;
         i++) {
        void *handle = NULL;
        uint8_t on_tile = 0;
        uint32_t number = 0;
        if (!aqi_ze.sysman_by_uuid(index->drivers[i], uuid, &handle, &on_tile, &number) && handle) {
            *tile = on_tile ? (int64_t)number : AQI_NONE;
            return handle;
        }
    }
    aqi_uuid of_card = aqi_uuid_of_card(facts);
    for (size_t i = 0; i < index->card_count; i++) {
        const card *other = &index->cards[i];
        bool by_address = facts->pci != AQI_NONE && other->pci != AQI_NONE;
        if (by_address ? other->pci == facts->pci
                       : of_card.known && aqi_uuid_same(&other->uuid, &of_card))
            return other->handle;
    }
    return NULL;
}

/* For a GPU that find_card has not found: whether each listed card is certainly another device. */
static bool is_certainly_unlisted(const aqi_sysman_index *index, const aqi_facts *facts)
{
    for (const card *other = index->cards; other < index->cards + index->card_count; other++) {
        bool has_other_address = facts->pci != AQI_NONE && other->pci != AQI_NONE;
        if (!other->is_npu && !has_other_address)
            return false;
    }
    return true;
}

static void choose_modules(void *device, int64_t tile, bool integrated, aqi_meter *meter)
{
    void *modules[AQI_MAX_MODULES];
    uint32_t count = AQI_MAX_MODULES;
    meter->fixed.gap = AQI_GAP_REFUSED;
    if (!aqi_ze.module_location || !aqi_ze.module_state ||
        aqi_ze_list(aqi_ze.sysman_modules, device, &count, modules))
        return;
    for (uint32_t i = 0; i < count; i++) {
        aqi_zes_memory_properties module = {.stype = AQI_ZES_MEMORY_PROPERTIES};
        if (aqi_ze.module_location(modules[i], &module))
            return;
        bool ours = tile == AQI_NONE || !module.on_subdevice || module.subdevice_id == tile;
        if (ours && (integrated || module.location == AQI_ZES_LOCATION_DEVICE))
            meter->handles[meter->handle_count++] = modules[i];
    }
    if (meter->handle_count)
        meter->read = read_modules;
    else
        meter->fixed.gap = AQI_GAP_NO_MODULES;
}

static void open_sysman_meter(void *core_device, const aqi_facts *facts, aqi_sysman_index **index,
                              aqi_meter *meter)
{
    aqi_load_failure failure;
    aqi_meter_clear(meter, facts, AQI_GAP_NO_SYSMAN);
    const char *variable = getenv(AQI_ZE_LEGACY_SYSMAN);
    bool legacy = variable && aqi_equal(variable, "1");
    /* A zesInit that comes first would take legacy Sysman from a host that has yet to start it. */
    if (!(legacy ? aqi_bind_mapped(&aqi_ze_binding) : aqi_bind_loading(&aqi_ze_binding, &failure)))
        return;
    int64_t tile = aqi_tile_of(facts);
    void *device = NULL;
    bool may_cast = core_device && legacy;
    if (aqi_ze.sysman_init && aqi_ze.sysman_init(0) == 0) {
        if (!*index)
            *index = build_index();
        device = *index ? find_card(*index, facts, &tile) : NULL;
        meter->fixed.gap = *index ? AQI_GAP_NO_MATCH : AQI_GAP_OUT_OF_MEMORY;
        /* Once a driver's zesInit has succeeded, its core handles are the wrong kind of object. But
         * the loader's succeeds if any driver's does, such as that of an NPU. */
        may_cast = may_cast && *index && is_certainly_unlisted(*index, facts);
    } else if (!aqi_ze.sysman_init) {
        meter->fixed.gap = AQI_GAP_OLD_LOADER;
    }
    if (!device && may_cast)
        device = core_device;
    if (device)
        choose_modules(device, tile, facts->integrated > 0, meter);
}

static bool open_usable_meter(void *device, const aqi_facts *facts, aqi_meter *meter)
{
    aqi_memory_facts trial;
    aqi_meter_clear(meter, facts, AQI_GAP_REFUSED);
    meter->handles[0] = device;
    meter->read = read_usable;
    aqi_meter_read(meter, &trial);
    return trial.free != AQI_NONE;
}

void aqi_ze_meter(const aqi_facts *facts, void *own_handle, aqi_sysman_index **index,
                  aqi_meter *meter)
{
    if (!own_handle || !open_usable_meter(own_handle, facts, meter))
        open_sysman_meter(own_handle, facts, index, meter);
}
