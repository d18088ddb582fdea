#include "cli/command.h"

#include "util/text.h"

const verb *verb_named(const char *name)
{
    aqi_name folded = aqi_fold(name);
    for (const verb *each = verbs; each->name; each++)
        if (aqi_equal(folded.text, each->name))
            return each;
    return aqi_equal(folded.text, help_verb.name) ? &help_verb : NULL;
}

const option_use *use_of_option(const verb *user, const option *wanted)
{
    for (const option_use *use = user->options; use->option; use++)
        if (use->option == wanted)
            return use;
    return NULL;
}
