/* The record format: a machine's raw facts as text. docs/records.md describes it. */
#ifndef AQI_FACTS_RECORD_H
#define AQI_FACTS_RECORD_H

#include "facts/machine.h"
#include "util/buffer.h"
#include "util/result.h"

#define AQI_RECORD_MAGIC "archquery-record"

enum {
    AQI_RECORD_VERSION = 1,
    AQI_RECORD_MAX_BYTES = 16 << 20,
    AQI_RECORD_MAX_DEVICES = 8192,
    AQI_RECORD_MAX_REPORTS = 256,
    AQI_RECORD_MAX_ITEMS = 1024, /* labels, variables and installed drivers together */
    AQI_RECORD_MAX_ITEM_BYTES = 16384
};

/* record_keys.c: the keys of a machine and of a report. A device's are its properties. */
enum { AQI_MACHINE_FIELD_COUNT = 3, AQI_REPORT_FIELD_COUNT = 28 };
extern const aqi_field aqi_machine_fields[AQI_MACHINE_FIELD_COUNT];
extern const aqi_field aqi_report_fields[AQI_REPORT_FIELD_COUNT];

/* The keys that give a record its structure, or that may repeat. */
typedef enum aqi_keyword {
    AQI_KEY_DEVICE,
    AQI_KEY_SOURCE,
    AQI_KEY_VARIABLE,
    AQI_KEY_LABEL,
    AQI_KEY_INSTALLED,
    AQI_KEY_AMEND, /* goes back to the report's Nth device, to add facts that came late */
    AQI_KEY_END,
    AQI_KEY_MAGIC,
    AQI_KEYWORD_COUNT
} aqi_keyword;

extern const char *const aqi_record_keywords[AQI_KEYWORD_COUNT];

/* record_write.c */
void aqi_record_write(aqi_buffer *out, const aqi_machine *machine);
void aqi_record_write_report(aqi_buffer *out, const aqi_report *report);
void aqi_record_write_facts(aqi_buffer *out, const aqi_facts *facts);
void aqi_record_write_line(aqi_buffer *out, const char *key, const char *text);

/* record_read.c. Both overwrite the text, and give YES, BAD_INPUT with a problem, or NO_MEMORY. */
aqi_result aqi_record_read(aqi_buffer *text, aqi_machine *machine, aqi_sentence *problem);
/* Reads lines that add to the machine's last report. They may stop anywhere. */
aqi_result aqi_record_read_report(aqi_buffer *text, aqi_machine *machine, aqi_sentence *problem);

#endif
