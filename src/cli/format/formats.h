/* The output formats of `list`. */
#ifndef CLI_FORMAT_FORMATS_H
#define CLI_FORMAT_FORMATS_H

#include "cli/print.h"
#include "diagnose/device_groups.h"
#include "diagnose/summary.h"

/* One machine, as it is to be printed. */
typedef struct listing {
    const aqi_inventory *inventory;
    aqi_scope scope;
    aqi_selector variable; /* ONEAPI_DEVICE_SELECTOR, which a listing marks and does not obey */
    const char *name;      /* of its record */
    bool verbose;
} listing;

typedef struct format {
    const char *name;
    void (*print)(const listing *l);
    /* A matrix is made from a summary, also for one machine, so it needs no `print`. */
    enum { NOT_FOR_FLEETS, SUMMARY_OF_FLEET, EACH_OF_FLEET, MATRIX_OF_ANY } for_fleet;
    bool shows_free_memory, needs_properties, shows_failures, is_about_gpus;
    bool is_for_tests; /* so it leaves out what a mask hides */
} format;

/* listing.c */
extern const format formats[]; /* the first is the default, and the last has no name */
const format *format_named(const char *name); /* NULL if there is none */
const aqi_sighting *next_listed_view(const listing *l, const aqi_device *device,
                                     const aqi_sighting *previous);
bool listing_has_gpu(const listing *l);
aqi_sentence no_gpu_text(const listing *l);
const char *lead_of_obstacle(const aqi_device *device); /* "not usable", if that is certain */
aqi_sentence conflict_text(const aqi_device *device);
/* The failed reports of a source's drivers, besides the one that decided its outcome. */
const aqi_report *next_other_failure(const aqi_inventory *inventory, const aqi_source *source,
                                     const aqi_report *previous);
/* Its number on its card, which stays when a mask hides the others. */
int64_t number_of_tile(const aqi_sighting *tile);
/* As the driver gave it: 12.60.7, 0.0.0, or the old encoding in hex. Empty if it gave none. */
aqi_name ip_version_text(const aqi_sighting *view);

/* At most 63 of [A-Za-z0-9._-], alphanumeric at both ends: a Kubernetes label's value, and
 * harmless in slurm.conf. */
aqi_name plain_word(const char *text);

/* In a CTest resource's id, it comes before the key of each GPU that the file leaves out. */
#define WITHHELD_MARK "__not_"

void print_text(const listing *l);
void print_details(const listing *l); /* the text with --verbose */
void print_ids(const listing *l);
void print_json(const listing *l);
void print_lit(const listing *l);
void print_ctest(const listing *l);
void print_nfd(const listing *l);
void print_slurm(const listing *l);
void print_prometheus(const listing *l);
/* `all_machines` is the size of the fleet if only those that match are in the summary, and else 0.
 */
void print_summary(const aqi_summary *summary, size_t all_machines);
aqi_result print_matrix(const aqi_summary *summary);

/* These print JSON inside an object that the caller has opened. */
void print_json_members(const listing *l);
void print_summary_members(const aqi_summary *summary);
void print_machines_of_row(const aqi_summary_row *row);

#endif
