#include "api/status.h"

#include "util/printable.h"

/* Automake's, which CTest and Meson know too. */
enum { EXIT_SKIP = 77, EXIT_HARD_ERROR = 99 };

#define TEXT_OF(number) #number
#define VERSION_TEXT(major, minor, patch) TEXT_OF(major) "." TEXT_OF(minor) "." TEXT_OF(patch)

const char *aq_version(void)
{
    return VERSION_TEXT(AQ_VERSION_MAJOR, AQ_VERSION_MINOR, AQ_VERSION_PATCH);
}

const char *aq_status_text(aq_status status)
{
    switch (status) {
    case AQ_OK: return "ok";
    case AQ_NOT_REPORTED: return "not reported";
    case AQ_NOT_IN_TABLE: return "not in table";
    case AQ_UNSUPPORTED: return "unsupported kind of device";
    case AQ_NO_RUNTIME: return "the runtime is not loaded or not initialised";
    case AQ_DRIVER_ERROR: return "driver error";
    case AQ_BAD_ARGUMENT: return "bad argument";
    case AQ_NO_MEMORY: return "out of memory";
    case AQ_NO_DEVICE: return "no device";
    case AQ_AMBIGUOUS: return "ambiguous";
    default: return "unknown status";
    }
}

int aq_test_exit_code(aq_status status)
{
    switch (status) {
    case AQ_OK:
    case AQ_NOT_IN_TABLE: return 0;
    case AQ_NOT_REPORTED:
    case AQ_UNSUPPORTED: return EXIT_SKIP;
    default: return EXIT_HARD_ERROR;
    }
}

aq_status aqi_status_of(aqi_result result)
{
    switch (result) {
    case AQI_RESULT_FAULT: return AQ_DRIVER_ERROR;
    case AQI_RESULT_AMBIGUOUS: return AQ_AMBIGUOUS;
    case AQI_RESULT_BAD_INPUT: return AQ_BAD_ARGUMENT;
    case AQI_RESULT_NO_MEMORY: return AQ_NO_MEMORY;
    default: return AQ_OK;
    }
}

aq_status aqi_with_reason(aq_status status, const char *why, char *reason)
{
    if (!reason)
        return status;
    aqi_copy_text(reason, AQ_TEXT_SIZE, *why || status == AQ_OK ? why : aq_status_text(status),
                  SIZE_MAX);
    aqi_make_printable(reason); /* a caller will print it, and part of it may be a driver's */
    return status;
}

aq_status aqi_refuse_syntax(aqi_result parsed, const char *what, const aqi_syntax_error *error,
                            char *reason)
{
    if (parsed == AQI_RESULT_NO_MEMORY)
        return aqi_with_reason(AQ_NO_MEMORY, "", reason);
    return aqi_with_reason(AQ_BAD_ARGUMENT, aqi_syntax_error_text(what, error).text, reason);
}
