/* The record reader, and everything that a record which it accepts goes through. */
#include "cli/format/formats.h"
#include "diagnose/drift.h"
#include "facts/record.h"

#include <stdlib.h>
#include <string.h>

static void refuse_drift(void *context, const change *c)
{
    (void)context, (void)c;
    abort();
}

static void check_round_trip(const aqi_machine *machine)
{
    aqi_buffer first = {0}, copy = {0}, second = {0};
    aqi_machine again = {0};
    aqi_sentence problem;
    record_write(&first, machine);
    aqi_buffer_add(&copy, first.text, first.length);
    if (!record_read(copy.text, copy.length, &again, &problem))
        abort();
    record_write(&second, &again);
    if (strcmp(first.text, second.text) != 0)
        abort();
    find_drift(machine, &again, AQ_SCAN_ALL, refuse_drift, NULL);
    aqi_machine_free(&again);
    aqi_buffer_free(&first);
    aqi_buffer_free(&copy);
    aqi_buffer_free(&second);
}

static void print_everything(const aqi_machine *machine)
{
    static const selector all = {0};
    static const expression any = {0};
    aq_inventory *inventory = must(aqi_inventory_build(machine, AQ_SCAN_ALL));
    const listing l = {inventory, scope_of(inventory, &all, &any, ~0U), {0}, "name", true};
    void (*const printers[])(const listing *) = {print_text,  print_ids,       print_json_members,
                                                 print_lit,   print_ctest,     print_nfd,
                                                 print_slurm, print_prometheus};
    for (size_t i = 0; i < AQI_COUNT(printers); i++)
        printers[i](&l);
    aq_inventory_free(inventory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    aqi_buffer text = {0};
    aqi_machine machine = {0};
    aqi_sentence problem;
    aqi_buffer_add(&text, (const char *)data, size);
    if (record_read(text.text, text.length, &machine, &problem)) {
        check_round_trip(&machine);
        print_everything(&machine);
        record_anonymise(&machine);
        check_round_trip(&machine);
    }
    aqi_machine_free(&machine);
    aqi_buffer_free(&text);
    return 0;
}
