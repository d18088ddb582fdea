/* A field describes one member of a struct, so that one piece of code can read, write and merge
 * them all. */
#ifndef AQI_FACTS_FIELD_H
#define AQI_FACTS_FIELD_H

#include "util/text.h"

typedef enum aqi_field_kind {
    AQI_FIELD_DECIMAL, /* these three are an int64_t, and AQI_NONE while unknown */
    AQI_FIELD_HEX,
    AQI_FIELD_ADDRESS,
    AQI_FIELD_CHOICE, /* an enum, and 0 while unknown */
    AQI_FIELD_TEXT,   /* an array of char, and empty while unknown */
    AQI_FIELD_UUID
} aqi_field_kind;

/* An expression takes a size such as 64K for a number of bytes. No size is 0, so a driver that
 * gives 0 bytes does not know. */
typedef enum aqi_measure { AQI_MEASURE_PLAIN, AQI_MEASURE_BYTES } aqi_measure;

/* How a device's value comes from the values of its sightings. */
typedef enum aqi_merge_rule {
    AQI_MERGE_FIRST,   /* the first that has one: the kernel, the most trusted, then the rest */
    AQI_MERGE_MANAGED, /* a management library's, or else the first */
    AQI_MERGE_SUM      /* a figure for the whole card, or else the sum of its tiles or partitions */
} aqi_merge_rule;

typedef enum aqi_audience { AQI_RAW, AQI_SHOWN } aqi_audience;

typedef struct aqi_field {
    const char *key;
    size_t key_length;
    aqi_field_kind kind;
    size_t offset;
    int64_t limit; /* a number's largest value, a text's size, or the number of choices */
    const char *const *choices;
    aqi_measure measure;
    aqi_merge_rule merge;
    aqi_audience audience;
} aqi_field;

/* The start of a field's initialiser. */
#define AQI_FIELD(Struct, member, name, field_kind, field_limit)                                   \
    .key = (name), .key_length = sizeof(name) - 1, .kind = (field_kind),                           \
    .offset = offsetof(Struct, member), .limit = (field_limit)

static inline bool aqi_field_is_number(const aqi_field *field)
{
    return field->kind == AQI_FIELD_DECIMAL || field->kind == AQI_FIELD_HEX ||
           field->kind == AQI_FIELD_ADDRESS;
}

/* Each takes the struct that the field is a member of. */
static inline int64_t aqi_field_number(const aqi_field *field, const void *object)
{
    return *(const int64_t *)((const char *)object + field->offset);
}

static inline void aqi_field_set_number(const aqi_field *field, void *object, int64_t number)
{
    *(int64_t *)((char *)object + field->offset) = number;
}

/* The value as a record spells it, or "" if it is unknown. The text may be in `scratch`. */
const char *aqi_field_text(const aqi_field *field, const void *object, aqi_name *scratch);
/* Stores the value that the text spells. Gives NULL, or what is wrong with the text. */
const char *aqi_field_parse(const aqi_field *field, void *object, const char *text, size_t length);

#endif
