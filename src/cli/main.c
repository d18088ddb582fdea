#include "cli/system/output.h"
#include "cli/verbs/verbs.h"

#include <string.h>

static int run_verb(const options *o)
{
    static int (*const verbs[VERB_COUNT])(const options *) = {verb_list,   verb_arch, verb_lookup,
                                                              verb_check,  verb_run,  verb_doctor,
                                                              verb_record, verb_diff};
    if (o->help)
        print_help();
    else if (o->version)
        printf("archquery %s\n", aq_version());
    else
        return verbs[o->verb](o);
    return EXIT_TRUE;
}

/* These verbs have an answer to give even where they do not exit with 0. After bad input, such as
 * one unreadable record in a folder, what they printed is not the whole answer. */
static bool has_answer(const options *o, int status)
{
    bool reports = o->verb == LIST || o->verb == DOCTOR || o->verb == CHECK || o->verb == DIFF;
    return status == EXIT_TRUE || (reports && status != EXIT_USAGE);
}

static int run_with_output(const options *o)
{
    aqi_output_prepare();
    bool to_file = o->output && strcmp(o->output, "-") != 0;
    int error = to_file ? aqi_output_redirect(o->output) : 0;
    if (!error) {
        int status = run_verb(o);
        if (!(error = aqi_output_close(to_file && has_answer(o, status))))
            return status;
    }
    complain("cannot write to %s: %s", to_file ? o->output : "standard output", strerror(error));
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    options o;
    aqi_child_resume(probe_child, argc, argv);
    int status = options_parse(argc, argv, &o) ? run_with_output(&o) : EXIT_USAGE;
    options_free(&o);
    return status;
}
