#include "cli/probe/probe.h"
#include "cli/system/output.h"
#include "cli/verbs/verbs.h"

const verb verbs[] = {
    {"list", verb_list, "by format from json output select verbose where", .always_answers = true},
    {"arch", verb_arch,
     "all for format from json output ptx select specific strict tool-version where",
     .takes_arguments = true},
    {"lookup", verb_lookup, "format json output", .takes_arguments = true},
    {"inspect", verb_inspect, "format json output", .takes_arguments = true,
     .always_answers = true},
    {"fits", verb_fits, "all arch built-for format from json output select strict where",
     .takes_arguments = true, .always_answers = true},
    {"check", verb_check, "count from output select strict syntax-only where",
     .takes_arguments = true, .always_answers = true},
    {"run", verb_run, "count dry-run from reason requires select strict syntax-only where xfail",
     .takes_arguments = true, .runs_a_command = true},
    {"doctor", verb_doctor, "format from json output select strict where", .always_answers = true},
    {"record", verb_record, "anonymous from label output", .takes_arguments = false},
    {"diff", verb_diff, "format json output", .takes_arguments = true, .always_answers = true},
    {0},
};

static aqi_result answer(const options *o)
{
    if (o->help)
        print_help();
    else if (o->version)
        printf("archquery %s\n", aq_version());
    else if (o->choices)
        return print_choices(o->choices);
    else
        return o->verb->run(o);
    return AQI_RESULT_YES;
}

/* After bad input, such as one unreadable record in a folder, the output is not the whole answer.
 */
static bool answer_is_whole(const options *o, int status)
{
    return status == EXIT_TRUE || (o->verb->always_answers && status != EXIT_USAGE);
}

static int answer_into_output(const options *o)
{
    bool to_file = o->output && !aqi_equal(o->output, "-");
    int status = EXIT_USAGE;
    aqi_output_prepare();
    int error = to_file ? aqi_output_redirect(o->output) : 0;
    if (!error) {
        status = exit_status_of(answer(o));
        error = aqi_output_close(answer_is_whole(o, status));
    }
    if (!error)
        return status;
    complain("cannot write to %s: %s", to_file ? o->output : "standard output", strerror(error));
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    options o;
    aqi_child_resume(probe_child, argc, argv);
    int status = options_parse(argc, argv, &o) ? answer_into_output(&o) : EXIT_USAGE;
    options_free(&o);
    return status;
}
