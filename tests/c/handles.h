/* Live handles, got as a user's program gets them: through the real loaders. */
#ifndef HANDLES_H
#define HANDLES_H

#include <CL/cl.h>
#include <archquery/archquery.h>
#include <level_zero/ze_api.h>

enum { MAX_HANDLES = 64 };

size_t level_zero_devices(ze_device_handle_t devices[MAX_HANDLES]); /* each followed by its tiles */
size_t opencl_devices(cl_device_id devices[MAX_HANDLES]);
int cuda_device_count(void);
void *hip_library(void); /* NULL if there is none */
int hip_device_count(void);

#endif
