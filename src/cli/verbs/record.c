#include "cli/verbs/verbs.h"

#include <stdlib.h>
#include <string.h>

static void set_label(aqi_machine *machine, const char *label)
{
    size_t key_length = strcspn(label, "=") + 1;
    for (size_t i = 0; i < machine->note_count; i++) {
        aqi_note *note = &machine->notes[i];
        if (note->kind == AQI_NOTE_LABEL && strncmp(note->text, label, key_length) == 0) {
            free(note->text);
            note->text = copy_of(label);
            return;
        }
    }
    must_succeed(aqi_machine_add_note(machine, AQI_NOTE_LABEL, label));
}

int verb_record(const options *o)
{
    machines m;
    machines_open(&m, o, (probe_plan){.free_memory = true});
    if (m.is_fleet) {
        complain("record takes one machine; give --from a file");
        return machines_close(&m, EXIT_USAGE);
    }
    if (machines_next(&m)) {
        aqi_buffer text = {0};
        for (size_t i = 0; i < o->label_count; i++)
            set_label(&m.machine, o->labels[i]);
        if (o->anonymous)
            record_anonymise(&m.machine);
        record_write(&text, &m.machine);
        fwrite(text.text, 1, text.length, stdout);
        aqi_buffer_free(&text);
    }
    return machines_close(&m, EXIT_TRUE);
}
