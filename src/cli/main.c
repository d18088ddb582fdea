#include "cli/choices.h"
#include "cli/completion/complete.h"
#include "cli/help.h"
#include "cli/options.h"
#include "cli/probe/probe.h"
#include "cli/system/output.h"

static aqi_result answer(const options *o)
{
    if (o->help)
        print_help(o->verb);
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
    if (argc > 1 && aqi_equal(argv[1], COMPLETE_OPTION)) {
        print_completions(&argv[2]);
        return EXIT_TRUE;
    }
    int status = options_parse(argc, argv, &o) ? answer_into_output(&o) : EXIT_USAGE;
    options_free(&o);
    return status;
}
