#include "cli/layout/screen.h"

#include "cli/system/terminal.h"
#include "util/text.h"

#include <stdlib.h>

enum { USUAL_WIDTH = 80, LARGEST_WIDTH = 65535 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static size_t width_of_terminal(FILE *stream)
{
    int64_t wanted = aqi_number_parse(variable("COLUMNS"), LARGEST_WIDTH);
    if (wanted > 0)
        return (size_t)wanted;
    size_t reported = aqi_terminal_width(stream);
    return reported ? reported : USUAL_WIDTH;
}

static bool terminal_takes_colour(FILE *stream)
{
    if (*variable("NO_COLOR") || aqi_equal(variable("TERM"), "dumb"))
        return false;
    return aqi_terminal_enable_escapes(stream);
}

static screen examine(FILE *stream)
{
    if (!aqi_is_terminal(stream))
        return (screen){.stream = stream, .width = UNLIMITED_WIDTH};
    return (screen){.stream = stream,
                    .width = width_of_terminal(stream),
                    .is_terminal = true,
                    .has_colour = terminal_takes_colour(stream)};
}

const screen *screen_of(FILE *stream)
{
    static screen output, errors;
    screen *known = stream == stderr ? &errors : &output;
    if (!known->stream)
        *known = examine(stream);
    return known;
}

static size_t status_length;

/* A line that reached the last column could wrap, and a carriage return would not undo that. */
void show_status(const char *text)
{
    size_t room = screen_of(stderr)->width - 1;
    if (strlen(text) > status_length)
        status_length = strlen(text) < room ? strlen(text) : room;
    fprintf(stderr, "\r%-*.*s", (int)status_length, (int)status_length, text);
    fflush(stderr);
}

/* Spaces also work on a terminal that knows no escape sequences. */
void erase_status(void)
{
    if (!status_length)
        return;
    fprintf(stderr, "\r%*s\r", (int)status_length, "");
    fflush(stderr);
    status_length = 0;
}
