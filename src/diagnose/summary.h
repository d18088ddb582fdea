/* A fleet by product and driver, and the machines that differ from their like. */
#ifndef AQI_DIAGNOSE_SUMMARY_H
#define AQI_DIAGNOSE_SUMMARY_H

#include "query/scope.h"

/* One machine of the fleet. */
typedef struct aqi_member {
    char *name;
    char *group;    /* the value of the label that the summary groups by, or "" */
    char *hardware; /* its GPUs' architectures and ids; machines with the same are compared with
                       each other */
    char *profile;  /* all that is compared: its GPUs, their drivers and its failed sources */
    bool is_healthy, is_outlier;
    const char *usual_profile; /* of an outlier; NULL if its like are as sick as it is */
} aqi_member;

/* One machine's GPUs of one product and driver. */
typedef struct aqi_gpu_set {
    const char *machine, *group;
    char *arch, *product, *driver;
    int64_t device_id; /* or AQI_NONE */
    size_t gpus;
} aqi_gpu_set;

/* The sets of all the machines in one group that have one product and driver. */
typedef struct aqi_summary_row {
    const aqi_gpu_set *sets;
    size_t machines, gpus;
} aqi_summary_row;

/* It starts with its first two members alone. */
typedef struct aqi_summary {
    const char *label; /* to group by; or NULL */
    bool is_for_jobs;  /* so it ignores drivers, and the GPUs that cannot be scheduled */
    AQI_ARRAY(aqi_member) members;
    AQI_ARRAY(aqi_gpu_set) sets;
    AQI_ARRAY(aqi_summary_row) rows;
    size_t gpu_count, labelled_count;
} aqi_summary;

/* Each gives false when out of memory. Finishing sorts the members, and fills the rows. */
bool aqi_summary_add(aqi_summary *summary, const char *name, const aqi_scope *scope);
bool aqi_summary_finish(aqi_summary *summary);
void aqi_summary_free(aqi_summary *summary);

/* outliers.c. It sorts the members by group, hardware, profile and name. */
void aqi_mark_outliers(aqi_member *members, size_t count);

#endif
