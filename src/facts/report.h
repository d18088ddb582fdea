/* A report says how one source, or one of its drivers, fared in a scan. */
#ifndef AQI_FACTS_REPORT_H
#define AQI_FACTS_REPORT_H

#include "facts/source.h"
#include "facts/system_facts.h"

typedef enum aqi_state {
    AQI_STATE_UNKNOWN,
    AQI_ABSENT,
    AQI_NO_DEVICE,
    AQI_OK,
    AQI_ERROR,
    AQI_TIMED_OUT,
    AQI_CRASHED,
    AQI_NOT_STARTED, /* we could not start the process that was to ask it, or have no way to ask */
    AQI_STATE_COUNT
} aqi_state;

typedef enum aqi_step {
    AQI_STEP_UNKNOWN,
    AQI_STEP_LOAD,
    AQI_STEP_INIT,
    AQI_STEP_ENUMERATE,
    AQI_STEP_QUERY,
    AQI_STEP_MEMORY,
    AQI_STEP_COUNT
} aqi_step;

/* What a library is, where it is not the driver's own. */
typedef enum aqi_library_kind {
    AQI_LIBRARY_USUAL,
    AQI_LIBRARY_STUB,
    AQI_LIBRARY_COMPAT,
    AQI_LIBRARY_KIND_COUNT
} aqi_library_kind;

/* The first name of each is NULL. */
extern const char *const aqi_state_names[AQI_STATE_COUNT];
extern const char *const aqi_step_names[AQI_STEP_COUNT];

typedef struct aqi_report {
    const aqi_source *source;
    aqi_state state;
    aqi_step step;                      /* where it stopped, or first failed */
    int64_t error, signal, exit_status; /* how; each may be AQI_NONE */
    char driver[AQI_PATH_SIZE];         /* the one driver that was asked, if not all */
    char library[AQI_PATH_SIZE];        /* the file that answered */
    char loader[AQI_NAME_SIZE], version[AQI_NAME_SIZE];
    char detail[256];
    char counted[256]; /* the addresses of the cards that its own mask counts; "" if unknown */
    char loaded[256];  /* the real path of the source's library, such as its loader */
    aqi_library_kind library_kind;
    char layer[256];        /* that of Level Zero's tracing layer, after a failure */
    char driver_files[256]; /* the real names of its installed drivers, which hold their versions */
    aqi_system_facts system;        /* in the kernel's report */
    char later_name[AQI_NAME_SIZE]; /* what the record calls aqi_later_source */
} aqi_report;

/* How ocl-icd names itself in a report's `loader`. */
#define AQI_OCL_ICD "OCL Icd free software"

void aqi_report_clear(aqi_report *report, const aqi_source *source);
const char *aqi_report_name(const aqi_report *report); /* its source's */
/* The vendor whose devices it can show, or AQI_NO_VENDOR if it can show any. */
aqi_vendor aqi_report_vendor(const aqi_report *report);
bool aqi_report_may_serve(const aqi_report *report, aqi_vendor vendor);
bool aqi_is_stub(const aqi_report *report);
/* Whether it is the kernel's, from a system whose hardware archquery cannot list. */
bool aqi_has_no_hardware_list(const aqi_report *report);

static inline bool aqi_gave_no_answer(aqi_state state)
{
    return state == AQI_CRASHED || state == AQI_TIMED_OUT || state == AQI_NOT_STARTED;
}

static inline bool aqi_has_failed(aqi_state state)
{
    return state == AQI_ERROR || aqi_gave_no_answer(state);
}

/* How a failure may have kept devices out of a report. */
typedef enum aqi_loss {
    AQI_LOST_NOTHING,
    AQI_LOST_AT_START,   /* an error, before the driver could list its devices */
    AQI_LOST_THE_LIST,   /* an error while it listed them */
    AQI_LOST_A_DEVICE,   /* an error while it described one */
    AQI_LOST_ITS_PROCESS /* a crash or a time-out */
} aqi_loss;

aqi_loss aqi_report_loss(const aqi_report *report);

#endif
