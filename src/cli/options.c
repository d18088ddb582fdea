#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static const double default_timeout = 60, longest_timeout = 86400;

const char *const verb_names[VERB_COUNT] = {"list", "arch",   "lookup", "check",
                                            "run",  "doctor", "record", "diff"};
static const char *const format_names[FORMAT_COUNT] = {"text", "ids",   "json",       "lit",
                                                       "nfd",  "slurm", "prometheus", "ctest"};

typedef enum option_id {
    ALL,
    ANONYMOUS,
    BY,
    COUNT,
    FOR,
    FORMAT,
    FROM,
    HELP,
    JSON,
    LABEL,
    OUTPUT,
    REASON,
    REQUIRES,
    SELECT,
    SOURCES,
    STRICT,
    SYNTAX_ONLY,
    TIMEOUT,
    TOOL_VERSION,
    VERBOSE,
    VERSION,
    WHERE,
    XFAIL,
    OPTION_COUNT
} option_id;

static const struct {
    const char *name;
    bool takes_value;
    const char *verbs; /* NULL: all */
} known[OPTION_COUNT] = {
    [ALL] = {"all", false, "arch"},
    [ANONYMOUS] = {"anonymous", false, "record"},
    [BY] = {"by", true, "list"},
    [COUNT] = {"count", true, "check run"},
    [FOR] = {"for", true, "arch"},
    [FORMAT] = {"format", true, "list lookup doctor diff"},
    [FROM] = {"from", true, "list arch check run doctor record"},
    [HELP] = {"help", false, NULL},
    [JSON] = {"json", false, "list lookup doctor diff"},
    [LABEL] = {"label", true, "record"},
    [OUTPUT] = {"output", true, "list arch lookup check doctor record diff"},
    [REASON] = {"reason", true, "run"},
    [REQUIRES] = {"requires", true, "run"},
    [SELECT] = {"select", true, "list arch check run doctor"},
    [SOURCES] = {"sources", true, NULL},
    [STRICT] = {"strict", false, "arch check run doctor"},
    [SYNTAX_ONLY] = {"syntax-only", false, "check run"},
    [TIMEOUT] = {"timeout", true, NULL},
    [TOOL_VERSION] = {"tool-version", true, "arch"},
    [VERBOSE] = {"verbose", false, "list"},
    [VERSION] = {"version", false, NULL},
    [WHERE] = {"where", true, "list arch check run doctor"},
    [XFAIL] = {"xfail", true, "run"},
};

/* Gives the word's index, or complains and gives -1. */
static int choose(const char *what, const char *word, const char *const *names, size_t count)
{
    int index = aqi_index_of(word, names, count);
    if (index >= 0)
        return index;
    aqi_suggestion nearest = aqi_suggestion_for(word);
    aqi_buffer all = {0};
    for (size_t i = 0; i < count; i++) {
        aqi_suggestion_offer(&nearest, names[i]);
        aqi_buffer_join(&all, ", ", names[i]);
    }
    complain("unknown %s '%s'%s", what, word, aqi_suggestion_text(&nearest).text);
    complain("the choices are: %s", all.text);
    aqi_buffer_free(&all);
    return -1;
}

bool parse_or_complain(const char *what, const char *text, expression *out)
{
    syntax_error error;
    bool parsed = expression_parse(text, out, &error);
    if (!parsed)
        complain_at(what, text, &error);
    return parsed;
}

static bool parse_selector(const char *text, selector *out)
{
    syntax_error error;
    bool parsed = selector_parse(text, true, out, &error);
    if (!parsed)
        complain_at("--select", text, &error);
    return parsed;
}

enum { BAD_SOURCE = 1 << AQI_SOURCE_COUNT };

static void add_source(void *sources, const char *name)
{
    int source = choose("source", name, aqi_source_names, AQI_SOURCE_COUNT);
    *(unsigned *)sources |= source < 0 ? BAD_SOURCE : 1U << source;
}

static bool parse_sources(const char *text, unsigned *sources)
{
    *sources = 0;
    aqi_each_item(text, ", \t\r\n", add_source, sources);
    if (!*sources)
        complain("--sources needs at least one of level_zero, opencl, cuda, nvml and kernel");
    return *sources && !(*sources & BAD_SOURCE);
}

static bool parse_tool(const char *text, const aqi_tool **tool)
{
    const char *names[64];
    size_t count = 0;
    for (; aqi_tools[count].name && count < AQI_COUNT(names); count++)
        names[count] = aqi_tools[count].name;
    int index = choose("tool", text, names, count);
    *tool = index < 0 ? NULL : &aqi_tools[index];
    return index >= 0;
}

static bool parse_tool_version(const char *text, uint32_t *version)
{
    aqi_name trimmed = aqi_fold(text);
    char *at = trimmed.text;
    for (uint32_t weight = 10000; weight && *at >= '0' && *at <= '9'; weight /= 100) {
        unsigned long number = strtoul(at, &at, 10), limit = weight == 10000 ? 9999 : 99;
        *version += weight * (uint32_t)(number < limit ? number : limit);
        at += *at == '.';
    }
    bool valid = *version && !strpbrk(trimmed.text, " \t");
    if (!valid)
        complain("--tool-version needs a version such as 12.8, not '%s'", text);
    return valid;
}

static bool parse_timeout(const char *text, double *seconds)
{
    char *end;
    *seconds = strtod(text, &end);
    aqi_name unit = aqi_fold(end);
    bool valid =
        *seconds > 0 && *seconds <= longest_timeout && (!*unit.text || strcmp(unit.text, "s") == 0);
    if (!valid)
        complain("--timeout needs seconds above 0 and up to %g, not '%s'", longest_timeout, text);
    return valid;
}

static bool parse_count(const char *text, size_t *count)
{
    char *end;
    long number = strtol(text, &end, 10);
    bool valid = number >= 1 && number <= 1000000 && !end[strspn(end, " \t\r\n")];
    if (!valid)
        complain("--count needs a whole number from 1 to 1000000, not '%s'", text);
    *count = (size_t)number;
    return valid;
}

static bool parse_label(const char *text, options *out)
{
    static const char key_characters[] = "abcdefghijklmnopqrstuvwxyz0123456789_./";
    const char *equals = strchr(text, '=');
    aqi_name key = aqi_fold(aqi_say("%.*s", equals ? (int)(equals - text) : 0, text).text);
    if (!equals || !*key.text || key.text[strspn(key.text, key_characters)] ||
        strlen(equals) > 256 || out->label_count == 256) {
        complain("--label needs KEY=VALUE, not '%s'; a key has letters, digits and _-./ only, and "
                 "there may be 256 values of 255 bytes",
                 text);
        return false;
    }
    const char *start = text + strspn(text, " \t"), *value = equals + 1 + strspn(equals + 1, " \t");
    int length = (int)strlen(value);
    while (length && strchr(" \t\r\n", value[length - 1]))
        length--;
    *APPEND(out->labels, out->label_count) =
        copy_of(aqi_say("%.*s=%.*s", (int)strlen(key.text), start, length, value).text);
    return true;
}

static bool take_option(option_id id, const char *value, options *out)
{
    int index;
    switch (id) {
    case ALL: return out->all = true;
    case ANONYMOUS: return out->anonymous = true;
    case HELP: return out->help = true;
    case STRICT: return out->strict = true;
    case SYNTAX_ONLY: return out->syntax_only = true;
    case VERBOSE: return out->verbose = true;
    case VERSION: return out->version = true;
    case BY: return (out->by = value);
    case FROM: return (out->from = value);
    case OUTPUT: return (out->output = value);
    case REASON: return (out->reason = value);
    case COUNT: return parse_count(value, &out->count);
    case FOR: return parse_tool(value, &out->tool);
    case LABEL: return parse_label(value, out);
    case SELECT: return parse_selector(value, &out->select);
    case SOURCES: return parse_sources(value, &out->sources);
    case TIMEOUT: return parse_timeout(value, &out->timeout);
    case TOOL_VERSION: return parse_tool_version(value, &out->tool_version);
    case REQUIRES: return parse_or_complain("--requires", value, &out->requires);
    case WHERE: return parse_or_complain("--where", value, &out->where);
    case XFAIL: return parse_or_complain("--xfail", value, &out->xfail);
    default:
        index = id == JSON ? FORMAT_JSON : choose("format", value, format_names, FORMAT_COUNT);
        out->format = index < 0 ? FORMAT_TEXT : (format)index;
        return index >= 0;
    }
}

static void complain_about_option(const char *typed, bool lacks_value)
{
    char name[AQI_NAME_SIZE];
    const char *bare = typed + strspn(typed, "-");
    aqi_copy_text(name, sizeof name, bare, strcspn(bare, "="));
    aqi_suggestion nearest = aqi_suggestion_for(aqi_say("--%s", name).text);
    for (size_t i = 0; i < OPTION_COUNT; i++)
        aqi_suggestion_offer(&nearest, aqi_say("--%s", known[i].name).text);
    if (lacks_value)
        complain("%s needs a value; see archquery --help", typed);
    else
        complain("bad option '%s'%s (see archquery --help)", typed,
                 aqi_suggestion_text(&nearest).text);
}

static bool fits_verb(const options *o, unsigned given)
{
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (given & 1U << i && known[i].verbs &&
            !aqi_list_has(known[i].verbs, verb_names[o->verb])) {
            complain("--%s does not go with '%s'; it is for: %s", known[i].name,
                     verb_names[o->verb], known[i].verbs);
            return false;
        }
    }
    const char *problem = NULL;
    if (o->verb != LIST && o->format != FORMAT_TEXT && o->format != FORMAT_JSON)
        problem = "only 'list' has formats other than text and json";
    else if (o->tool_version && !o->tool)
        problem = "--tool-version goes with --for";
    else if (o->argument_count && (o->verb == LIST || o->verb == DOCTOR || o->verb == RECORD))
        problem =
            "this verb takes no arguments; use --from for a record, or --where to pick devices";
    if (problem)
        complain("%s", problem);
    return !problem;
}

static bool take_word(char *word, bool *has_verb, options *out)
{
    if (*has_verb) {
        out->arguments[out->argument_count++] = word;
        return true;
    }
    out->help |= strcmp(word, "help") == 0;
    int index = out->help ? LIST : choose("verb", word, verb_names, VERB_COUNT);
    out->verb = index < 0 ? LIST : (verb)index;
    *has_verb = true;
    return index >= 0;
}

enum { FIRST_LONG_OPTION = 256 };

static bool take_flag(int flag, const char *typed, unsigned *given, options *out)
{
    if (flag == '?' || flag == ':') {
        complain_about_option(typed, flag == ':');
        return false;
    }
    option_id id = flag == 'h'   ? HELP
                   : flag == 'o' ? OUTPUT
                   : flag == 'v' ? VERBOSE
                                 : (option_id)(flag - FIRST_LONG_OPTION);
    if (*given & 1U << id && known[id].takes_value && id != LABEL) {
        complain("--%s is given twice; give it once", known[id].name);
        return false;
    }
    *given |= 1U << id;
    return take_option(id, optarg, out);
}

bool options_parse(int argc, char **argv, options *out)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] =
            (struct option){known[i].name, known[i].takes_value ? required_argument : no_argument,
                            NULL, FIRST_LONG_OPTION + i};
    *out = (options){.sources = AQ_SCAN_ALL,
                     .timeout = default_timeout,
                     .arguments = must(calloc((size_t)argc + 1, sizeof(char *)))};
    unsigned given = 0;
    bool has_verb = false, only_words = false;
    opterr = 0;
    for (int next = 1; next < argc;) {
        int flag = -1;
        /* The options of the command that `run` runs are not ours. */
        only_words |= out->verb == RUN && out->argument_count;
        if (!only_words && strcmp(argv[next], "--") == 0) {
            only_words = true;
            next++;
            continue;
        }
        if (!only_words && argv[next][0] == '-' && argv[next][1]) {
            optind = next;
            flag = getopt_long(argc, argv, "+:ho:v", table, NULL);
        }
        if (flag == -1 ? !take_word(argv[next], &has_verb, out)
                       : !take_flag(flag, argv[next], &given, out))
            return false;
        next = flag == -1 ? next + 1 : optind;
    }
    return out->help || out->version || fits_verb(out, given);
}

void options_free(options *o)
{
    for (size_t i = 0; i < o->label_count; i++)
        free(o->labels[i]);
    free(o->labels);
    free(o->arguments);
    selector_free(&o->select);
    expression_free(&o->where);
    expression_free(&o->requires);
    expression_free(&o->xfail);
}
