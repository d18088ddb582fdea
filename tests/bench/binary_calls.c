/* The C API on one small file. */
#include "stopwatch.h"

#include <archquery/archquery.h>

static aq_status inspect_and_free(const char *path)
{
    aq_binary *binary;
    aq_status status = aq_inspect(path, &binary, NULL);
    aq_binary_free(binary);
    return status;
}

int main(int argc, char **argv)
{
    aq_binary *binary;
    aq_fit fit;
    if (argc != 2 || aq_inspect(argv[1], &binary, NULL) != AQ_OK)
        return 1;
    TIME("aq_inspect", 100, inspect_and_free(argv[1]));
    TIME("aq_fits_names", 1000, aq_fits_names(binary, "sm_90", &fit));
    aq_binary_free(binary);
    return fit.verdict != AQ_VERDICT_NATIVE;
}
