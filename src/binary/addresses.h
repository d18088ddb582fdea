/* A 64-bit file's data as it would lie in memory, so that its pointers can be followed. */
#ifndef AQI_BINARY_ADDRESSES_H
#define AQI_BINARY_ADDRESSES_H

#include "binary/object.h"

typedef struct aqi_placed {
    uint64_t address;
    aqi_span bytes;
    bool may_hold_pointers; /* unlike the sections of offload images, which can be large */
} aqi_placed;

typedef struct aqi_relocated {
    uint64_t address, value;
} aqi_relocated;

/* Both arrays are sorted by address. */
typedef struct aqi_addresses {
    aqi_span file;
    AQI_ARRAY(aqi_placed) sections;
    AQI_ARRAY(aqi_relocated) pointers; /* those that the loader or the linker would fill in */
} aqi_addresses;

aqi_addresses aqi_addresses_of(const aqi_object *object);
void aqi_addresses_free(aqi_addresses *addresses);
bool aqi_is_address_of_data(const aqi_addresses *addresses, uint64_t address);
/* From the address to the end of its section. */
aqi_span aqi_data_at(const aqi_addresses *addresses, uint64_t address, const char *name);
uint64_t aqi_pointer_at(const aqi_addresses *addresses, uint64_t address);

#endif
