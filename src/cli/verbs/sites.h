/* What `fits` judges files against: named GPUs, this machine, or the machines of a fleet. */
#ifndef CLI_VERBS_SITES_H
#define CLI_VERBS_SITES_H

#include "binary/binary.h"
#include "cli/options.h"
#include "targets/fit.h"

/* All the machines that have like GPUs. */
typedef struct site {
    aqi_gpus gpus;
    AQI_ARRAY(char *) machines; /* their names, in a fleet */
} site;

typedef AQI_ARRAY(site) sites;

/* It complains about what it cannot gather. Only the vendors that the files have code for matter.
 */
aqi_result gather_sites(const options *o, const aqi_binaries *binaries, sites *all);
void sites_free(sites *all);

#endif
