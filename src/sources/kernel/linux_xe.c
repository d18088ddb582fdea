/* The IP version from Intel's xe kernel driver, which gives it to any user of the render node. */
#include "sources/kernel/linux_xe.h"
#include "sources/kernel/linux.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* musl takes the request as an int, and the kernel reads the same 32 bits. */
#pragma GCC diagnostic ignored "-Woverflow"

static bool query_gts(int node, aqi_xe_gt_list *list)
{
    /* The driver takes only the exact size, which it tells when it is given none. */
    aqi_xe_query query = {.query = AQI_XE_QUERY_GT_LIST};
    if (ioctl(node, AQI_XE_DEVICE_QUERY, &query) || !query.size || query.size > sizeof *list)
        return false;
    query.data = (uintptr_t)list;
    return ioctl(node, AQI_XE_DEVICE_QUERY, &query) == 0;
}

static int64_t ip_version_of(const aqi_xe_gt *gt)
{
    const uint32_t fields[AQI_CODE_FIELD_COUNT] = {gt->major, gt->minor, gt->stepping};
    for (size_t i = 0; i < AQI_CODE_FIELD_COUNT; i++)
        if (fields[i] > aqi_vendors[AQI_INTEL].code_fields[i].largest)
            return AQI_NONE;
    /* A GPU from before Meteor Lake has no register with its version. */
    return gt->major ? (int64_t)aqi_code_of_fields(AQI_INTEL, fields) : AQI_NONE;
}

void aqi_xe_facts(aqi_facts *facts)
{
    const aqi_pci_row *pci = aqi_pci_row_of((uint16_t)facts->vendor_id, (uint16_t)facts->device_id);
    /* Opening the node can wake the GPU, so it is left alone where the PCI id names it. */
    if ((pci && pci->exact) || facts->access != AQI_ACCESS_OPEN)
        return;
    int node = open(facts->node, O_RDWR | O_CLOEXEC);
    if (node < 0)
        return;
    aqi_xe_gt_list list = {0};
    bool has_list = query_gts(node, &list);
    close(node);
    for (size_t i = 0; has_list && i < list.count && i < AQI_COUNT(list.gts); i++) {
        if (list.gts[i].type == AQI_XE_GT_MAIN) {
            facts->ip_version = ip_version_of(&list.gts[i]);
            return;
        }
    }
}
