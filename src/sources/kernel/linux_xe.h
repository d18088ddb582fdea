/* The part of Linux's drm/xe_drm.h that we call. Headers before Linux 6.8 lack that file. The
 * tests' scripted kernel answers from the real one. */
#ifndef AQI_SOURCES_KERNEL_LINUX_XE_H
#define AQI_SOURCES_KERNEL_LINUX_XE_H

#include <stdint.h>

enum { AQI_XE_QUERY_GT_LIST = 3, AQI_XE_GT_MAIN = 0, AQI_XE_MOST_GTS = 32 };

typedef struct aqi_xe_query {
    uint64_t extensions;
    uint32_t query, size;
    uint64_t data, reserved[2];
} aqi_xe_query;

#define AQI_XE_DEVICE_QUERY _IOWR('d', 0x40, aqi_xe_query)

/* A GT is a tile's graphics unit or its media unit. */
typedef struct aqi_xe_gt {
    uint16_t type, unused[15];
    uint16_t major, minor, stepping, padding;
    uint64_t reserved[7];
} aqi_xe_gt;

typedef struct aqi_xe_gt_list {
    uint32_t count, padding;
    aqi_xe_gt gts[AQI_XE_MOST_GTS];
} aqi_xe_gt_list;

#endif
