/* NVIDIA's portable code, which is text. */
#include "binary/decompress.h"
#include "binary/formats.h"
#include "catalog/binaries.h"

#include <stdlib.h>

#define BRACKETS "(){}"

static const char *skip_blanks_and_comments(const char *text)
{
    for (;;) {
        text += strspn(text, AQI_BLANKS);
        if (aqi_skip(&text, "//")) {
            text += strcspn(text, "\n");
        } else if (aqi_skip(&text, "/*")) {
            const char *end = strstr(text, "*/");
            text = end ? end + strlen("*/") : text + strlen(text);
        } else {
            return text;
        }
    }
}

static size_t token_length(const char *text)
{
    if (*text == '"') {
        size_t length = 1 + strcspn(text + 1, "\"\n");
        return text[length] ? length + 1 : length;
    }
    size_t length = strcspn(text, AQI_BLANKS BRACKETS ",;\"/");
    return length || !*text ? length : 1;
}

/* Empty at the end. */
static aqi_name next_token(const char **text)
{
    aqi_name token;
    *text = skip_blanks_and_comments(*text);
    size_t length = token_length(*text);
    aqi_copy_text(token.text, sizeof token.text, *text, length);
    *text += length;
    return token;
}

/* Every module begins with its version and its target. */
static bool read_head(const char **text, uint32_t *version, aqi_name *target)
{
    aqi_skip(text, AQI_BYTE_ORDER_MARK);
    if (!aqi_equal(next_token(text).text, ".version"))
        return false;
    *version = aqi_version_parse(next_token(text).text);
    if (!*version || !aqi_equal(next_token(text).text, ".target"))
        return false;
    *target = next_token(text);
    return true;
}

bool aqi_is_ptx(aqi_span span)
{
    char start[AQI_WINDOW_SIZE];
    const char *text = start;
    uint32_t version;
    aqi_name target;
    AQI_TEXT_AT(span, 0, start);
    return read_head(&text, &version, &target);
}

static void read_body(aqi_span span, const char *text, aqi_draft *draft)
{
    int64_t open_brackets = 0;
    bool is_visible = false, is_in_a_function = false;
    for (aqi_name token; *(token = next_token(&text)).text;) {
        if (aqi_equal(token.text, ".entry") || (is_visible && aqi_equal(token.text, ".func")))
            draft->has_kernels = is_in_a_function = true;
        if (draft->has_kernels && aqi_size_was_stated(span))
            return;
        is_visible = aqi_equal(token.text, ".visible");
        open_brackets += *token.text == '(' || *token.text == '{';
        open_brackets -= *token.text == ')' || *token.text == '}';
        if (!open_brackets && (*token.text == '}' || *token.text == ';'))
            is_in_a_function = false;
    }
    if (open_brackets || is_in_a_function)
        aqi_refuse(span, aqi_say("it is truncated or corrupt: its PTX ends inside a function"));
}

static void read_module(aqi_span span, const char *text, aqi_draft *draft)
{
    uint32_t version = 0;
    aqi_name target = {""};
    const char *number = target.text;
    if (!read_head(&text, &version, &target) || !aqi_skip(&number, "sm_"))
        aqi_refuse(span, aqi_say("it is truncated or corrupt: its PTX names no target"));
    read_body(span, text, draft);
    aqi_add_image(span, draft, AQI_NVIDIA, AQ_CODE_JIT, aqi_say("compute_%s", number).text)
        ->needed_version = aqi_cuda_for_ptx(version);
}

void aqi_add_ptx(aqi_span span, aqi_draft *draft)
{
    if (span.size > AQI_LARGEST_DECOMPRESSED) {
        aqi_refuse(span, aqi_say("its PTX is larger than the limit of %d MiB",
                                 AQI_LARGEST_DECOMPRESSED >> 20));
        return;
    }
    char *text = malloc((size_t)span.size + 1);
    if (aqi_had_memory(span, text) && aqi_copy_span(span, text)) {
        text[span.size] = '\0';
        read_module(span, text, draft);
    }
    free(text);
}
