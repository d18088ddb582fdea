#include "cli/tokens.h"

#include "util/text.h"

/* `joined_value` is what followed the option in its own word, or NULL. */
static void found_option(tokens *line, const option *found, const char *joined_value)
{
    line->current.kind = TOKEN_OPTION;
    line->current.option = found;
    line->current.value = joined_value;
    if (found->takes_value && !joined_value && *line->next)
        line->current.value = *line->next++;
}

/* --name, --name VALUE or --name=VALUE */
static void read_long_option(tokens *line)
{
    for (const option *each = known_options; each->name; each++) {
        const char *rest = line->current.word + strlen("--");
        if (!aqi_skip(&rest, each->name))
            continue;
        if (!*rest)
            found_option(line, each, NULL);
        else if (each->takes_value && aqi_skip(&rest, "="))
            found_option(line, each, rest);
    }
}

/* -v, -o FILE, -oFILE or -vo FILE */
static void read_letter(tokens *line, const char *letter)
{
    const char *rest = letter[1] ? letter + 1 : NULL;
    const option *found = known_options;
    while (found->name && found->letter != *letter)
        found++;
    line->letters = NULL;
    if (!found->name)
        return;
    if (found->takes_value) {
        found_option(line, found, rest);
        return;
    }
    found_option(line, found, NULL);
    line->letters = rest;
}

bool next_token(tokens *line)
{
    if (line->letters) {
        line->current = (token){.kind = TOKEN_UNKNOWN_OPTION, .word = line->current.word};
        read_letter(line, line->letters);
        return true;
    }
    if (!*line->next)
        return false;
    char *word = *line->next++;
    line->current = (token){.kind = TOKEN_UNKNOWN_OPTION, .word = word};
    if (line->options_have_ended || word[0] != '-' || !word[1]) {
        line->current.kind = TOKEN_WORD;
    } else if (aqi_equal(word, "--")) {
        line->current.kind = TOKEN_END_OF_OPTIONS;
        line->options_have_ended = true;
    } else if (aqi_starts_with(word, "--")) {
        read_long_option(line);
    } else {
        read_letter(line, word + 1);
    }
    return true;
}
