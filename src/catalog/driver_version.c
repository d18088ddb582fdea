#include "catalog/driver_version.h"

#include <stdlib.h>

enum { LONGEST_VERSION_FIELD = 9 };

static aqi_driver_version split(const char *text)
{
    aqi_driver_version version = {0};
    do {
        size_t digits = strspn(text, AQI_DIGITS);
        if (!digits || digits > LONGEST_VERSION_FIELD)
            break;
        version.fields[version.count++] = (uint32_t)strtoul(text, NULL, 10);
        text += digits;
    } while (version.count < AQI_MAX_VERSION_FIELDS && aqi_skip(&text, "."));
    return version;
}

static bool fits(const aqi_driver_version *version, const aqi_version_shape *shape)
{
    if (version->count < shape->field_count)
        return false;
    if (version->count > shape->field_count && !shape->more_fields)
        return false;
    for (size_t i = 0; i < shape->field_count; i++)
        if (version->fields[i] < shape->fields[i].lowest ||
            version->fields[i] > shape->fields[i].highest)
            return false;
    return true;
}

aqi_driver_version aqi_driver_version_parse(const char *text)
{
    aqi_driver_version whole = split(text), compared = {0};
    if (whole.count == 1 && whole.fields[0] >= AQI_SMALLEST_PACKED_VERSION)
        whole = split(aqi_packed_version_text(whole.fields[0]).text);
    const aqi_version_shape *shape = aqi_version_shapes;
    while (shape->scheme && !fits(&whole, shape))
        shape++;
    if (!shape->scheme)
        return compared;
    compared.shape = shape;
    for (size_t i = shape->first_compared; i < shape->end_compared && i < whole.count; i++)
        compared.fields[compared.count++] = whole.fields[i];
    return compared;
}

bool aqi_driver_version_compare(const aqi_driver_version *a, const aqi_driver_version *b,
                                int *order)
{
    *order = 0;
    for (size_t i = 0; i < a->count && i < b->count && !*order; i++)
        *order = aqi_order(a->fields[i], b->fields[i]);
    return a->shape && b->shape && aqi_equal(a->shape->scheme, b->shape->scheme);
}

aq_truth aqi_is_older(const char *version, const char *other)
{
    if (!version || !other)
        return AQ_UNKNOWN;
    aqi_driver_version a = aqi_driver_version_parse(version), b = aqi_driver_version_parse(other);
    int order;
    return aqi_driver_version_compare(&a, &b, &order) ? aqi_truth_of(order < 0) : AQ_UNKNOWN;
}
