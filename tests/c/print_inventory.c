/* Prints what the public header says of a machine, as lines of "key<tab>value". A line whose key is
 * "device", "view" or "tile" starts one.
 * Usage: print_inventory scan|RECORD [EXPRESSION...] */
#include <archquery/archquery.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_device(const char *kind, const aq_device *device)
{
    aq_value value;
    aq_memory memory;
    printf("%s\t\n", kind);
    for (size_t i = 0; aq_property_at(i); i++)
        if (aq_device_property(device, aq_property_at(i), &value) == AQ_OK)
            printf("%s\t%s\n", aq_property_at(i), value.text);
    aq_memory_of(device, &memory);
    printf("total\t%" PRId64 "\nfree\t%" PRId64 "\n", memory.total, memory.free);
    printf("usable\t%d\naccessible\t%d\n", aq_device_usable(device), aq_device_accessible(device));
}

static void print_answers(const aq_inventory *inventory, char **expressions)
{
    aq_answer answer;
    aq_flags flags;
    for (uint32_t source = 1; source & AQ_SCAN_ALL; source <<= 1) {
        aq_status status = aq_inventory_source_status(inventory, source);
        if (status != AQ_BAD_ARGUMENT)
            printf("source %u\t%s\n", source, aq_status_text(status));
    }
    for (; *expressions; expressions++) {
        aq_status status = aq_check_inventory(inventory, *expressions, &answer);
        printf("%s\t%s\t%d\t%s\n", *expressions, aq_status_text(status), answer.truth,
               answer.reason);
    }
    aq_flags_for_inventory(inventory, "sycl", NULL, &flags);
    printf("flags\t%s\n", flags.text);
}

int main(int argc, char **argv)
{
    aq_inventory *inventory;
    const aq_device *device, *inner;
    if (argc < 2)
        return 2;
    aq_status status = strcmp(argv[1], "scan") == 0
                           ? aq_scan(AQ_SCAN_ALL | AQ_SCAN_FREE_MEMORY, &inventory)
                           : aq_inventory_load(argv[1], &inventory, NULL);
    if (status != AQ_OK)
        return 1;
    print_answers(inventory, argv + 2);
    for (size_t i = 0; (device = aq_inventory_at(inventory, i)); i++) {
        print_device("device", device);
        for (size_t j = 0; (inner = aq_device_view_at(device, j)); j++)
            print_device("view", inner);
        for (size_t j = 0; (inner = aq_device_tile_at(device, j)); j++)
            print_device("tile", inner);
    }
    aq_inventory_free(inventory);
    return 0;
}
