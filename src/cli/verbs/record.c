#include "cli/verbs/machines.h"
#include "cli/verbs/verbs.h"
#include "diagnose/anonymise.h"

static void print_record(const options *o, aqi_machine *machine)
{
    aqi_buffer text = {0};
    for (size_t i = 0; i < o->labels.count; i++)
        must_succeed(
            aqi_pairs_set(&machine->labels, o->labels.items[i].key, o->labels.items[i].value));
    if (o->anonymous)
        must_succeed(aqi_anonymise(machine));
    aqi_record_write(&text, machine);
    must_succeed(!text.out_of_memory);
    fwrite(text.text, 1, text.length, stdout);
    aqi_buffer_free(&text);
}

aqi_result verb_record(const options *o)
{
    machines m;
    machines_open(&m, o, (probe_plan){.wants_free_memory = true, .wants_properties = true});
    if (m.is_fleet) {
        complain("record takes one machine; give --from a file");
        return machines_close(&m, AQI_RESULT_BAD_INPUT);
    }
    if (machines_next(&m))
        print_record(o, &m.machine);
    return machines_close(&m, AQI_RESULT_YES);
}
