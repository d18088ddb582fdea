/* What the parsers of expressions and selectors share. */
#ifndef AQI_QUERY_SYNTAX_H
#define AQI_QUERY_SYNTAX_H

#include "util/result.h"
#include "util/text.h"

enum { AQI_LONGEST_QUERY = 4096 };

/* A mistake at one place in what the user typed. */
typedef struct aqi_syntax_error {
    size_t position; /* from 0 */
    aqi_sentence message;
} aqi_syntax_error;

static inline aqi_sentence aqi_syntax_error_text(const char *what, const aqi_syntax_error *error)
{
    return aqi_say("%s, position %zu: %s", what, error->position + 1, error->message.text);
}

typedef struct aqi_cursor {
    const char *text, *at;
    aqi_syntax_error *error;
} aqi_cursor;

/* Always false, so that a parser can return it. */
static inline bool aqi_fail_at(const aqi_cursor *cursor, const char *where, const char *message)
{
    cursor->error->position = (size_t)(where - cursor->text);
    AQI_COPY(cursor->error->message.text, message);
    return false;
}

static inline bool aqi_fail(const aqi_cursor *cursor, const char *message)
{
    return aqi_fail_at(cursor, cursor->at, message);
}

static inline void aqi_skip_blanks(aqi_cursor *cursor)
{
    cursor->at += strspn(cursor->at, AQI_BLANKS);
}

static inline bool aqi_is_too_long(const char *text)
{
    return strnlen(text, AQI_LONGEST_QUERY + 1) > AQI_LONGEST_QUERY;
}

#endif
