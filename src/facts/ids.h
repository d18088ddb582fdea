/* PCI addresses and UUIDs. */
#ifndef AQI_FACTS_IDS_H
#define AQI_FACTS_IDS_H

#include "util/text.h"

enum {
    AQI_LARGEST_PCI_ID = 0xffff,
    AQI_CLASS_DISPLAY = 0x03,
    AQI_CLASS_ACCELERATOR = 0x12,
    /* An address packs the domain, bus, device and function, in that order. */
    AQI_DOMAIN_SHIFT = 16,
    AQI_WITHOUT_DOMAIN = (1 << AQI_DOMAIN_SHIFT) - 1,
    AQI_FUNCTION_MASK = 7,
    AQI_UUID_SIZE = 16
};

typedef struct aqi_id_text {
    char text[40];
} aqi_id_text;

typedef struct aqi_uuid {
    bool known;
    uint8_t bytes[AQI_UUID_SIZE];
} aqi_uuid;

/* Drivers leave other values where a PCI id belongs: a CPU's signature, or garbage. */
static inline bool aqi_is_pci_id(int64_t id)
{
    return id > 0 && id <= AQI_LARGEST_PCI_ID;
}

/* The first of a class code's three bytes. */
static inline int64_t aqi_base_class(int64_t pci_class)
{
    return pci_class >> 16;
}

/* These two give AQI_NONE for what is no address. */
int64_t aqi_pci_address(uint32_t domain, uint32_t bus, uint32_t device, uint32_t function);
int64_t aqi_pci_parse(const char *text);
aqi_id_text aqi_pci_text(int64_t address);

aqi_uuid aqi_uuid_of(const void *bytes); /* all zeros is no UUID */
aqi_uuid aqi_uuid_parse(const char *text);
aqi_id_text aqi_uuid_text(const aqi_uuid *uuid);
bool aqi_uuid_same(const aqi_uuid *a, const aqi_uuid *b);

#endif
