/* What the model says that a runtime would show under this process's masks. It learns the machine
 * from a record.
 * Usage: predict_gpus RECORD RUNTIME
 * Each line has a PCI bus, and the piece if it is not a whole card. */
#include "api/inventory.h"
#include "inventory/readers.h"
#include "sources/host.h"

#include <stdio.h>

static bool is_seen(const aqi_model_fit *fit, const aqi_device *card)
{
    for (size_t i = 0; i < fit->seen.count; i++)
        if (fit->seen.items[i].unit.card == card)
            return true;
    return false;
}

static void print_gpu(const aqi_model_fit *fit, const aqi_unit *unit, size_t count)
{
    enum { BUS_SHIFT = 8 };
    if (!is_seen(fit, unit->card)) /* the runtime counts it, and then drops it */
        return;
    printf("%02x", (unsigned)(unit->card->facts.pci >> BUS_SHIFT & UINT8_MAX));
    if (count == 1 && unit->piece != AQI_NONE)
        printf(" %d", (int)unit->piece);
    putchar('\n');
}

static void print_prediction(const aqi_model_fit *fit, const aqi_pairs *variables)
{
    aqi_prediction prediction;
    aqi_predict(&fit->model, variables, &prediction);
    if (prediction.breaks_runtime)
        fputs("the mask breaks the runtime\n", stderr);
    for (size_t place = 0, count = 0; place < prediction.shown.count; place += count) {
        count = aqi_units_of_gpu(&fit->model, &prediction.shown, place);
        print_gpu(fit, &fit->model.units[prediction.shown.items[place]], count);
    }
}

int main(int argc, char **argv)
{
    aq_inventory *inventory;
    aqi_machine here = {0};
    if (argc < 3 || aq_inventory_load(argv[1], &inventory, NULL) || !aqi_capture_host(&here))
        return 2;
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++) {
        aqi_readers readers;
        if (!aqi_find_readers(inventory->judged, vendor, &readers))
            return 2;
        for (size_t i = 0; i < readers.all.count; i++)
            if (aqi_equal(readers.all.items[i]->runtime->name, argv[2]))
                print_prediction(&readers.all.items[i]->fit, &here.variables);
        aqi_readers_free(&readers);
    }
    aqi_machine_free(&here);
    aq_inventory_free(inventory);
    return 0;
}
