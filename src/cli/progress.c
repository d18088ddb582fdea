#include "cli/progress.h"

#include "cli/format/formats.h"
#include "cli/system/process.h"

static const double seconds_before_first = 1, seconds_between = 0.1;

static bool is_due(void)
{
    static bool has_started;
    static double due;
    double now = aqi_seconds();
    if (!has_started)
        due = now + seconds_before_first;
    has_started = true;
    if (now < due)
        return false;
    due = now + seconds_between;
    return true;
}

void show_progress(const char *doing, size_t done, size_t total)
{
    if (!screen_of(stderr)->is_terminal || !is_due())
        return;
    if (total)
        show_status(aqi_say("archquery: %s: %zu of %zu", doing, done, total).text);
    else
        show_status(aqi_say("archquery: %s: %zu so far", doing, done).text);
}

/* A machine format does not erase the line, and on a terminal it shows progress by itself. */
void show_progress_of_records(const options *o, size_t done, size_t total)
{
    bool is_for_people = o->format == &formats[0];
    if (is_for_people || !screen_of(stdout)->is_terminal)
        show_progress("reading records", done, total);
}
