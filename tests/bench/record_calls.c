/* The C API on a record and on names. */
#include "stopwatch.h"

#include <archquery/archquery.h>

static aq_status load_and_free(const char *path)
{
    aq_inventory *inventory;
    aq_status status = aq_inventory_load(path, &inventory, NULL);
    aq_inventory_free(inventory);
    return status;
}

int main(int argc, char **argv)
{
    aq_inventory *inventory;
    aq_flags flags;
    aq_answer answer;
    if (argc != 2 || aq_inventory_load(argv[1], &inventory, NULL) != AQ_OK)
        return 1;
    TIME("aq_inventory_load", 10, load_and_free(argv[1]));
    TIME("aq_check_inventory", 10, aq_check_inventory(inventory, "fp64 && memory > 8GB", &answer));
    TIME("aq_flags_for_inventory", 10, aq_flags_for_inventory(inventory, "sycl", NULL, &flags));
    aq_status status = aq_flags_for_inventory(inventory, "sycl", NULL, &flags);
    aq_inventory_free(inventory);
    return status != AQ_OK;
}
