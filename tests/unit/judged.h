/* From a record's text to the library's own types. */
#ifndef JUDGED_H
#define JUDGED_H

#include "records.h"
#include "testing.h"

#include "facts/record.h"
#include "query/scope.h"

static inline aqi_result read_machine(const char *record, aqi_machine *machine,
                                      aqi_sentence *problem)
{
    aqi_buffer text = {0};
    aqi_buffer_put(&text, record);
    aqi_result result = aqi_record_read(&text, machine, problem);
    aqi_buffer_free(&text);
    return result;
}

/* Each call frees what the one before it gave. */
static inline const aqi_inventory *judged(const char *record)
{
    static aqi_machine machine;
    static aqi_inventory *inventory;
    aqi_sentence problem = {""};
    aqi_inventory_free(inventory);
    aqi_machine_free(&machine);
    if (read_machine(record, &machine, &problem) != AQI_RESULT_YES)
        fail_msg("%s", problem.text);
    inventory = aqi_inventory_build(&machine, AQ_SCAN_ALL);
    assert_non_null(inventory);
    return inventory;
}

static inline aqi_expression parsed(const char *text)
{
    aqi_expression expression = {0};
    aqi_syntax_error error;
    if (text && aqi_expression_parse(text, &expression, &error) != AQI_RESULT_YES)
        fail_msg("%s", aqi_syntax_error_text(text, &error).text);
    return expression;
}

#endif
