#include <archquery/archquery.h>

const char *aq_version(void)
{
    return AQI_VERSION;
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
    default: return "unknown status";
    }
}

int aq_test_exit_code(aq_status status)
{
    switch (status) {
    case AQ_OK:
    case AQ_NOT_IN_TABLE: return 0;
    case AQ_NOT_REPORTED:
    case AQ_UNSUPPORTED: return 77;
    default: return 99;
    }
}
