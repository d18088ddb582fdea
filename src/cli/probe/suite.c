#include "cli/probe/suite.h"

#include "cli/options.h"
#include "cli/system/claims.h"
#include "facts/record_files.h"
#include "os/os.h"
#include "util/set.h"

#include <errno.h>
#include <inttypes.h>

#define SUITE_VARIABLE "ARCHQUERY_SUITE"
/* ArchqueryTest.cmake sets this. It also sets a variable that differs for each run of ctest, and
 * since every variable counts, no run goes by the records of another. */
#define CTEST_SUITE_VARIABLE "ARCHQUERY_CTEST_SUITE"
/* The labels of a suite's record. Without the second, "timed out" means "not waited for". */
#define CIRCUMSTANCES_LABEL "suite.circumstances"
#define FINAL_LABEL "suite.final"

/* Enough for the other healthy drivers to answer, and little to lose to one that hangs. */
static const double grace_seconds = 0.5;

typedef struct suite {
    const probe_plan *plan;
    aqi_sentence circumstances; /* what must be equal for a test to go by the record */
    aqi_buffer path;
    int error; /* why the record could not be written */
} suite;

/* CTest and shells change these from one test to the next. Those that start with "=" are where
 * Windows keeps each drive's working folder. Any other variable may steer a loader or a driver. */
static bool is_bookkeeping(const char *assignment)
{
    static const char *const starts[] = {"CTEST_", "PWD=", "OLDPWD=", "SHLVL=", "_=", "="};
    for (size_t i = 0; i < AQI_COUNT(starts); i++)
        if (aqi_starts_with(assignment, starts[i]))
            return true;
    return false;
}

/* A sum does not depend on the variables' order. A digest keeps their secrets out of the file. */
static void add_to_digest(void *digest, const char *assignment)
{
    uint64_t hash = 0;
    /* Byte by byte, so that even the last one is mixed into all of the hash. */
    for (const char *byte = assignment; *byte; byte++)
        hash = aqi_hash(hash, byte, 1);
    if (!is_bookkeeping(assignment))
        *(uint64_t *)digest += hash;
}

static aqi_sentence circumstances_of(const probe_plan *plan)
{
    aqi_sentence host;
    uint64_t variables = 0;
    aqi_host_name(host.text, sizeof host.text);
    aqi_each_variable(add_to_digest, &variables);
    add_to_digest(&variables, aqi_searched_working_folder().text);
    return aqi_say("host %s, boot %s, variables %016" PRIx64 ", sources %#" PRIx32 ", timeout %g",
                   host.text, aqi_boot_id().text, variables, plan->sources, plan->timeout);
}

const char *folder_of_suite(bool is_in_ctest)
{
    const char *own = variable_unless_blank(SUITE_VARIABLE);
    if (own)
        return aqi_equal(aqi_fold(own).text, "off") ? NULL : own;
    return is_in_ctest ? variable_unless_blank(CTEST_SUITE_VARIABLE) : NULL;
}

static suite suite_of(const probe_plan *plan)
{
    suite s = {.plan = plan, .circumstances = circumstances_of(plan)};
    uint64_t name = aqi_hash(0, s.circumstances.text, strlen(s.circumstances.text));
    aqi_buffer_print(&s.path, "%s/archquery-%016" PRIx64 ".record", plan->suite, name);
    must_succeed(!s.path.out_of_memory);
    return s;
}

/* A record that is missing, still being written or about other circumstances counts as empty. */
static void load(const suite *s, aqi_machine *kept)
{
    const aqi_record_file file = {.path = s->path.text, .is_in_folder = true};
    aqi_buffer scratch = {0};
    aqi_sentence problem;
    const char *circumstances = NULL;
    if (aqi_record_load(&file, &scratch, kept, &problem) == AQI_RESULT_YES)
        circumstances = aqi_pairs_get(&kept->labels, CIRCUMSTANCES_LABEL);
    if (!circumstances || !aqi_equal(circumstances, s->circumstances.text))
        aqi_machine_empty(kept);
    aqi_buffer_free(&scratch);
}

/* The file is a new one each time, so a reader gets either a whole record or one without its last
 * line, and never a mixture of two. Gives 0 or an errno. */
static int write_anew(const char *path, const aqi_buffer *text)
{
    if (remove(path) && errno != ENOENT)
        return errno;
    FILE *file = fopen(path, "wb");
    if (!file)
        return errno;
    bool is_written = fwrite(text->text, 1, text->length, file) == text->length;
    return fclose(file) == 0 && is_written ? 0 : errno;
}

static void save(suite *s, const aqi_machine *machine, bool is_final)
{
    aqi_machine labelled = *machine;
    aqi_buffer text = {0};
    labelled.labels = (aqi_pairs){0};
    must_succeed(aqi_pairs_add(&labelled.labels, CIRCUMSTANCES_LABEL, s->circumstances.text));
    if (is_final)
        must_succeed(aqi_pairs_add(&labelled.labels, FINAL_LABEL, "yes"));
    aqi_record_write(&text, &labelled);
    must_succeed(!text.out_of_memory);
    s->error = write_anew(s->path.text, &text);
    aqi_buffer_free(&text);
    aqi_pairs_free(&labelled.labels);
}

/* Each answer is saved as it comes, so a test that waits for this scan can stop waiting as early as
 * it would for its own. */
static bool save_and_judge(const void *context, const aqi_inventory *so_far)
{
    suite *s = (suite *)context;
    save(s, so_far->machine, false);
    return s->plan->is_settled(s->plan->context, so_far);
}

static void ask_the_rest(suite *s, const aqi_machine *kept, aqi_machine *machine)
{
    probe_plan plan = *s->plan;
    plan.earlier = kept;
    /* A later test may need what this one does not, and drivers start faster side by side. */
    plan.wants_properties = true;
    plan.held_back = (aqi_held_back){0};
    plan.grace_seconds = grace_seconds;
    plan.is_settled = save_and_judge;
    plan.context = s;
    if (probe_machine(&plan, machine) == WAITED_FOR_ALL)
        save(s, machine, true);
    if (s->error)
        complain("cannot keep the drivers' answers in %s, so each test asks them again: %s",
                 s->plan->suite, strerror(s->error));
}

static bool suffices(const suite *s, const aqi_machine *kept)
{
    if (aqi_pairs_get(&kept->labels, FINAL_LABEL))
        return true;
    return kept->reports.count && probe_plan_is_settled(s->plan, kept);
}

/* One test at a time asks the drivers. The others wait for what it finds, but no longer than they
 * would wait for a driver. */
static bool wait_for_answers(const suite *s, aqi_machine *kept)
{
    for (double deadline = aqi_seconds() + s->plan->timeout;; aqi_pause_for_claims()) {
        bool has_turn = aqi_claim(s->path.text, AQI_NONE, AQI_EXCLUSIVE);
        load(s, kept);
        if (suffices(s, kept))
            return true;
        if (has_turn || aqi_seconds() >= deadline)
            return false;
    }
}

void probe_for_suite(const probe_plan *plan, aqi_machine *machine)
{
    suite s = suite_of(plan);
    if (!wait_for_answers(&s, machine)) {
        aqi_machine kept = *machine;
        *machine = (aqi_machine){0};
        ask_the_rest(&s, &kept, machine);
        aqi_machine_free(&kept);
    }
    aqi_drop_claims();
    aqi_buffer_free(&s.path);
}

void forget_suite_record(const probe_plan *plan)
{
    if (!plan->suite)
        return;
    suite s = suite_of(plan);
    remove(s.path.text);
    aqi_buffer_free(&s.path);
}
