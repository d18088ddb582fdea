#include "cli/verbs/verbs.h"
#include "query/verdict.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127, MOST_RESOURCE_GROUPS = 1024 };

typedef struct test {
    const options *options;
    aqi_buffer allotted;
} test;

static void add_allotted(void *keys, const char *item)
{
    if (strncmp(item, "id:", 3) == 0)
        aqi_buffer_join(keys, " ", item + 3);
}

/* CTEST_RESOURCE_GROUP_0_GPUS=id:0000_03_00_0,slots:1 */
static aqi_buffer read_allotment(void)
{
    aqi_buffer keys = {0};
    const char *count = getenv("CTEST_RESOURCE_GROUP_COUNT");
    long groups = count ? strtol(count, NULL, 10) : 0;
    for (long group = 0; group < groups && group < MOST_RESOURCE_GROUPS; group++) {
        const char *gpus = getenv(aqi_say("CTEST_RESOURCE_GROUP_%ld_GPUS", group).text);
        aqi_each_item(gpus ? gpus : "", ",;", add_allotted, &keys);
    }
    return keys;
}

typedef struct roll_call {
    const aq_inventory *inventory;
    aqi_id_text missing;
} roll_call;

static void call_key(void *context, const char *key)
{
    roll_call *roll = context;
    for (size_t i = 0; i < roll->inventory->view_count; i++)
        if (strcmp(device_key(roll->inventory->views[i]->device).text, key) == 0)
            return;
    AQI_COPY(roll->missing.text, key);
}

static verdict judge(const test *t, scope *s)
{
    roll_call roll = {s->inventory, {""}};
    s->allotted = t->allotted.text;
    aqi_each_item(aqi_buffer_text(&t->allotted), " ", call_key, &roll);
    if (*roll.missing.text)
        return (verdict){
            .action = DO_REPORT_FAULT,
            .why =
                aqi_say("CTest allotted the GPU '%s', which is not usable here; see `archquery "
                        "doctor`, and write the resource file with `archquery list --format ctest`",
                        roll.missing.text)};
    return reach_verdict(t->options, s);
}

static unsigned named_types(const options *o)
{
    return o->requires.named_types | o->xfail.named_types;
}

/* The kernel vouches that the drivers still awaited have no other GPU to show. */
static bool has_seen_every_gpu(const aq_inventory *inventory)
{
    size_t gpus = aqi_gpu_count(inventory);
    for (size_t i = 0; i < gpus; i++)
        if (!inventory->devices[i]->first_view && inventory->devices[i]->accessible != AQ_NO)
            return false;
    return gpus && aqi_kernel_shows_every_gpu(inventory);
}

static patience is_settled(const void *context, const aq_inventory *so_far)
{
    const test *t = context;
    scope s;
    if (!requirement_scope(t->options, so_far, named_types(t->options), NULL, &s))
        return STOP_WAITING;
    verdict v = judge(t, &s);
    scope_free(&s);
    if (v.action == DO_REPORT_FAULT)
        return KEEP_WAITING;
    bool may_need_narrowing =
        v.action == DO_RUN && !(has_seen_every_gpu(so_far) && s.types == 1U << AQI_TYPE_GPU);
    return may_need_narrowing ? WAIT_BRIEFLY : STOP_WAITING;
}

static aqi_sentence expectation(const options *o, const scope *s, const verdict *v)
{
    subject about = v->view
                        ? subject_of_view(s->inventory, v->view)
                        : subject_unseen(s->inventory->machine, NOT_KNOWN, AQI_NO_VENDOR, s->types);
    const aqi_xfail_rule *rule = expression_rule(&o->xfail, &about);
    aqi_sentence where =
        v->view ? aqi_say(" on [%s] %s", view_id(v->view).text, v->view->device->arch_name.text)
                : aqi_say("%s", "");
    const char *reason = o->reason ? o->reason : rule ? rule->reason : "expected to fail";
    return aqi_say("%s ('%s' holds%s)", reason, o->xfail.text, where.text);
}

static int cannot_start(const options *o, int error)
{
    complain("ERROR: cannot start %s: %s", o->arguments[0], strerror(error));
    return EXIT_FAULT;
}

static int run_expecting_failure(const options *o, const aqi_sentence *why)
{
    aqi_ending ending;
    int error = aqi_command_run(o->arguments, &ending);
    if (error)
        return cannot_start(o, error);
    if (ending.status == CANNOT_EXECUTE || ending.status == NOT_FOUND) {
        complain("ERROR: %s exited with %" PRId64
                 ": something could not be started, which is not the expected failure",
                 o->arguments[0], ending.status);
        return EXIT_FAULT;
    }
    if (!ending.signal && ending.status == 0) {
        complain("XPASS: it passed, but was expected to fail: %s; narrow or remove the expectation",
                 why->text);
        return EXIT_FALSE;
    }
    if (ending.status == EXIT_CANNOT_TELL)
        complain("SKIP: the command skipped itself");
    else
        complain("XFAIL: %s; it %s %" PRId64, why->text,
                 ending.signal ? "died by signal" : "exited with",
                 ending.signal ? ending.signal : ending.status);
    return EXIT_CANNOT_TELL;
}

static int carry_out(const options *o, const scope *s, const verdict *v)
{
    static const struct {
        const char *word;
        int status;
    } refusals[] = {[DO_SKIP] = {"SKIP", EXIT_CANNOT_TELL},
                    [DO_FAIL_STRICT] = {"FAIL", EXIT_FALSE},
                    [DO_REPORT_FAULT] = {"ERROR", EXIT_FAULT},
                    [DO_ASK_FOR_BACKEND] = {"ERROR", EXIT_USAGE}};
    if (v->action != DO_RUN) {
        complain("%s: %s", refusals[v->action].word, v->why.text);
        return refusals[v->action].status;
    }
    narrow_environment(o, s, v);
    if (v->ruling == PLAIN)
        return cannot_start(o, aqi_command_become(o->arguments));
    aqi_sentence why = expectation(o, s, v);
    return run_expecting_failure(o, &why);
}

static int run_on_machine(const test *t)
{
    const options *o = t->options;
    machines m;
    scope s;
    int status = EXIT_USAGE;
    /* An expectation may differ between one card's backends, so then none is held back. */
    unsigned held_back =
        expression_needs_views(&o->xfail) && !(o->requires.kinds & 1U << NODE_BACKEND)
            ? AQ_SCAN_NVML
            : requirement_holds_back(o, &o->requires);
    machines_open(&m, o,
                  (probe_plan){.held_back = held_back, .is_settled = is_settled, .context = t});
    if (m.is_fleet) {
        complain("run is about one machine; give --from a file");
    } else if (machines_next(&m) && requirement_scope(o, m.inventory, named_types(o), "", &s)) {
        verdict v = judge(t, &s);
        status = carry_out(o, &s, &v);
        scope_free(&s);
    }
    return machines_close(&m, status);
}

int verb_run(const options *o)
{
    if (o->syntax_only)
        return EXIT_TRUE;
    if (!o->argument_count) {
        complain("run needs a command, as in: archquery run --requires pvc -- ./my_test");
        return EXIT_USAGE;
    }
    test t = {o, read_allotment()};
    bool asks = o->requires.count || o->xfail.count || o->where.count || o->select.count ||
                o->count || t.allotted.length || o->from || is_strict(o);
    int status = asks ? run_on_machine(&t) : cannot_start(o, aqi_command_become(o->arguments));
    aqi_buffer_free(&t.allotted);
    return status;
}
