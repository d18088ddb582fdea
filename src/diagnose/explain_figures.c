/* The figures that an expression compares, so that a miss shows by how much it missed. */
#include "diagnose/explain.h"

#include <inttypes.h>

enum { KB = 1000, KIB = 1024, TENTHS = 10 };

/* The largest unit that the size reaches, in both kinds. */
typedef struct size_unit {
    char prefix;
    int64_t binary, decimal;
} size_unit;

static size_unit unit_for(int64_t bytes)
{
    size_unit unit = {'K', KIB, KB};
    for (const char *larger = "MG"; *larger && bytes / unit.binary >= KIB; larger++)
        unit = (size_unit){*larger, unit.binary * KIB, unit.decimal * KB};
    return unit;
}

/* It rounds down, so that a figure which is too small never looks large enough. */
static void print_in_unit(aqi_buffer *out, int64_t bytes, int64_t unit)
{
    aqi_buffer_print(out, "%" PRId64 ".%d", bytes / unit, (int)(bytes % unit * TENTHS / unit));
}

aqi_name aqi_short_size_text(int64_t bytes)
{
    if (bytes < 0)
        return (aqi_name){"unknown"};
    aqi_name size;
    aqi_buffer out = AQI_BUFFER_OVER(size.text);
    size_unit unit = unit_for(bytes);
    print_in_unit(&out, bytes, unit.binary);
    aqi_buffer_print(&out, " %ciB", unit.prefix);
    return size;
}

/* In both kinds of unit, since an expression takes either. */
static void print_size(aqi_buffer *out, int64_t bytes)
{
    size_unit unit = unit_for(bytes);
    aqi_buffer_print(out, "%s (", aqi_short_size_text(bytes).text);
    print_in_unit(out, bytes, unit.decimal);
    aqi_buffer_print(out, " %cB)", unit.prefix);
}

static void print_property(aqi_buffer *out, const aqi_field *property, const aqi_subject *subject)
{
    int64_t number = aqi_subject_number(subject, property);
    if (number == AQI_NONE)
        return;
    aqi_buffer_join(out, ", ", property == AQI_PROPERTY(memory_total) ? "memory" : property->key);
    aqi_buffer_put(out, " ");
    if (property->measure == AQI_MEASURE_BYTES)
        print_size(out, number);
    else
        aqi_buffer_print(out, "%" PRId64, number);
}

static void print_version(aqi_buffer *out, const char *of_what, const char *version)
{
    if (*version)
        aqi_buffer_join(out, ", ", aqi_say("%s %s", of_what, version).text);
}

static bool repeats_earlier_node(const aqi_expression *expression, const aqi_node *node)
{
    for (const aqi_node *earlier = expression->nodes.items; earlier < node; earlier++)
        if (earlier->kind == node->kind && earlier->property == node->property &&
            earlier->runtime == node->runtime)
            return true;
    return false;
}

aqi_sentence aqi_explain_figures(const aqi_expression *expression, const aqi_subject *subject)
{
    aqi_sentence text;
    aqi_buffer out = AQI_BUFFER_OVER(text.text);
    for (size_t i = 0; i < expression->nodes.count; i++) {
        const aqi_node *node = &expression->nodes.items[i];
        if (repeats_earlier_node(expression, node))
            continue;
        if (node->kind == AQI_NODE_PROPERTY)
            print_property(&out, node->property, subject);
        else if (node->kind == AQI_NODE_API_VERSION)
            print_version(&out, node->runtime->name,
                          aqi_subject_api_version(subject, node->runtime));
        else if (node->kind == AQI_NODE_DRIVER)
            print_version(&out, "driver", subject->driver);
    }
    return text;
}

aqi_sentence aqi_explain_misses(const aqi_scope *scope)
{
    aqi_sentence text;
    aqi_buffer out = AQI_BUFFER_OVER(text.text);
    for (size_t i = 0; i < scope->inventory->view_count; i++) {
        const aqi_sighting *view = scope->inventory->views[i];
        if (aqi_scope_has_view(scope, view) != AQ_YES || aqi_view_meets(scope, view) != AQ_NO)
            continue;
        aqi_subject subject = aqi_subject_of_view(scope->inventory, view);
        aqi_sentence figures = aqi_explain_figures(&scope->request->requirement, &subject);
        aqi_sentence miss = aqi_say("; %s has %s", view->device->arch_name.text, figures.text);
        if (*figures.text && !strstr(text.text, miss.text))
            aqi_buffer_put(&out, miss.text);
    }
    return text;
}
