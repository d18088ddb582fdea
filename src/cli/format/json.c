#include "cli/format/json.h"

#include "catalog/catalog.h"
#include "util/buffer.h"
#include "util/printable.h"

#include <inttypes.h>

enum { SCHEMA = 1, FLUSH_SIZE = 1 << 16 };

static aqi_buffer out;
static size_t depth;
static bool is_empty; /* the innermost object or array */
static bool is_on_one_line;

void json_use_one_line(void)
{
    is_on_one_line = true;
}

static void put(const char *text)
{
    aqi_buffer_add(&out, text, strlen(text));
}

static void put_escaped(unsigned char byte)
{
    enum { FIRST_NON_ASCII = 0x80, REPLACEMENT_CHARACTER = 0xfffd };
    if (byte == '"' || byte == '\\')
        aqi_buffer_print(&out, "\\%c", byte);
    else
        aqi_buffer_print(&out, "\\u%04x", byte < FIRST_NON_ASCII ? byte : REPLACEMENT_CHARACTER);
}

static void put_string(const char *text)
{
    put("\"");
    for (;;) {
        size_t printable = aqi_printable_run(text), unquoted = strcspn(text, "\"\\");
        size_t plain = unquoted < printable ? unquoted : printable;
        aqi_buffer_add(&out, text, plain);
        text += plain;
        if (!*text)
            break;
        put_escaped((unsigned char)*text++);
    }
    put("\"");
}

static void new_line(void)
{
    static const char indent[] = "\n                                ";
    if (!is_on_one_line)
        aqi_buffer_add(&out, indent, 1 + 2 * depth);
}

static void begin_value(const char *key)
{
    if (depth) {
        put(is_empty ? "" : ",");
        new_line();
    }
    is_empty = false;
    if (key) {
        put_string(key);
        put(": ");
    }
}

void json_open(const char *key, char bracket)
{
    begin_value(key);
    aqi_buffer_add(&out, &bracket, 1);
    depth++;
    is_empty = true;
}

void json_open_document(void)
{
    json_open(NULL, '{');
    json_number("schema", SCHEMA);
}

void json_close(char bracket)
{
    depth--;
    if (!is_empty)
        new_line();
    aqi_buffer_add(&out, &bracket, 1);
    is_empty = false;
    if (!depth)
        put("\n");
    if (!depth || out.length >= FLUSH_SIZE) {
        must_succeed(!out.out_of_memory);
        fwrite(out.text, 1, out.length, stdout);
        out.length = 0;
    }
}

void json_string(const char *key, const char *text)
{
    begin_value(key);
    put_string(text);
}

void json_text(const char *key, const char *text)
{
    begin_value(key);
    if (text && *text)
        put_string(text);
    else
        put("null");
}

void json_number(const char *key, int64_t number)
{
    begin_value(key);
    if (number < 0)
        put("null");
    else
        aqi_buffer_print(&out, "%" PRId64, number);
}

void json_hex(const char *key, int64_t number, int digits)
{
    begin_value(key);
    if (number < 0)
        put("null");
    else
        aqi_buffer_print(&out, "\"0x%0*" PRIx64 "\"", digits, number);
}

void json_truth(const char *key, aq_truth truth)
{
    begin_value(key);
    static const char *const words[] = {
        [AQ_NO] = "false", [AQ_YES] = "true", [AQ_UNKNOWN] = "null"};
    put(words[truth]);
}

void json_flag(const char *key, bool flag)
{
    json_truth(key, flag ? AQ_YES : AQ_NO);
}

void json_words(const char *key, const char *words)
{
    json_open(key, '[');
    for (aqi_items word = aqi_items_of(words, " "); aqi_next_item(&word);)
        json_text(NULL, word.text);
    json_close(']');
}

void json_features(const aq_features *features)
{
    json_open("features", '{');
    for (int bit = 0; bit < AQI_FEATURE_COUNT; bit++)
        json_truth(aqi_feature_names[bit], aq_has(features, (aq_feature)(1 << bit)));
    if (features->sub_group_sizes) {
        json_open("sub_group_sizes", '[');
        for (uint32_t size = 0; (size = aqi_next_sub_group_size(features->sub_group_sizes, size));)
            json_number(NULL, size);
        json_close(']');
    } else {
        json_text("sub_group_sizes", NULL);
    }
    json_close('}');
}
