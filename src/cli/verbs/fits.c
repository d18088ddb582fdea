#include "cli/format/json.h"
#include "cli/verbs/binaries.h"
#include "cli/verbs/sites.h"
#include "cli/verbs/verbs.h"
#include "diagnose/explain.h"

enum { MOST_MACHINES_SHOWN = 3 };

typedef struct finding {
    const aqi_binary *binary;
    const site *site;
    const aqi_fit *fit;
    aqi_name arch; /* "" where there is no GPU */
    aqi_sentence reason;
} finding;

static void print_one_as_json(const finding *f, const char *machine)
{
    const aqi_counts *counts = &f->fit->counts;
    json_open(NULL, '{');
    json_text("path", f->binary->path);
    if (machine)
        json_text("machine", machine);
    json_text("arch", f->arch.text);
    json_text("verdict", aq_verdict_name(f->fit->verdict));
    json_text("reason", f->reason.text);
    json_number("containers", (int64_t)aqi_count_judged(counts));
    json_number("native", (int64_t)counts->native);
    json_number("jit", (int64_t)counts->jit);
    json_close('}');
}

static void print_as_json(const finding *f)
{
    if (!f->site->machines.count)
        print_one_as_json(f, NULL);
    for (size_t i = 0; i < f->site->machines.count; i++)
        print_one_as_json(f, f->site->machines.items[i]);
}

static void print_as_text(const finding *f)
{
    size_t count = f->site->machines.count;
    aqi_buffer where = {0};
    aqi_buffer_put(&where, f->arch.text);
    for (size_t i = 0; i < count && i < MOST_MACHINES_SHOWN; i++)
        aqi_buffer_join(&where, i ? ", " : " on ", f->site->machines.items[i]);
    if (count > MOST_MACHINES_SHOWN)
        aqi_buffer_print(&where, " and %zu more", count - MOST_MACHINES_SHOWN);
    must_succeed(!where.out_of_memory);
    print_line("%s: %s%s%s: %s", f->binary->path, aq_verdict_name(f->fit->verdict),
               where.length ? " for " : "", aqi_buffer_text(&where), f->reason.text);
    aqi_buffer_free(&where);
}

static aqi_result judge(const options *o, const aqi_binary *binary, const site *at)
{
    aqi_result result = AQI_RESULT_YES;
    aqi_fits fits = {0};
    must_succeed(aqi_fit_gpus(&binary->code, &at->gpus, &fits));
    for (const aqi_fit *fit = fits.items; fit < fits.items + fits.count; fit++) {
        finding f = {binary, at, fit, .reason = aqi_explain_fit(&binary->code, fit)};
        if (fit->gpu)
            f.arch = aqi_part_name(&fit->gpu->part);
        if (wants_json(o))
            print_as_json(&f);
        else
            print_as_text(&f);
        result = aqi_worse_result(result, aqi_fit_result(fit, o->request.is_strict));
    }
    AQI_FREE(fits);
    return result;
}

static bool any_has_code(const aqi_binaries *binaries)
{
    for (size_t i = 0; i < binaries->each.count; i++)
        if (!aqi_code_is_empty(&binaries->each.items[i].code))
            return true;
    return false;
}

/* A file without GPU code is passed over, unless no file has any. */
static aqi_result judge_all(const options *o, const aqi_binaries *binaries, const sites *all)
{
    bool has_code = any_has_code(binaries);
    aqi_result result = has_code ? AQI_RESULT_YES : AQI_RESULT_UNKNOWN;
    if (!binaries->each.count)
        complain("no file there has GPU code");
    for (size_t i = 0; i < binaries->each.count; i++) {
        const aqi_binary *binary = &binaries->each.items[i];
        if (binary->problem)
            continue;
        if (has_code && aqi_code_is_empty(&binary->code)) {
            complain("%s: it has no GPU code", binary->path);
            continue;
        }
        for (size_t n = 0; n < all->count; n++)
            result = aqi_worse_result(result, judge(o, binary, &all->items[n]));
    }
    return result;
}

static aqi_result read_target_list(const char *list, aqi_binaries *binaries)
{
    aqi_binary *binary = must(aqi_add_empty_binary(binaries, list));
    aqi_sentence problem;
    aqi_result result = aqi_code_of_list(list, &binary->code, &problem);
    if (exit_status_of(result) != EXIT_TRUE)
        complain("--built-for: %s", problem.text);
    return result;
}

static bool check_usage(const options *o)
{
    if (!o->argument_count && !o->built_for)
        complain("fits needs a file, a folder or --built-for, as in: archquery fits build/my_test");
    else if (o->argument_count && o->built_for)
        complain("--built-for stands for a file, so give one or the other");
    else if (o->arch && (o->from || o->request.select.terms.count))
        complain("--arch stands for a machine, so it does not go with --from or --select");
    else
        return true;
    return false;
}

static aqi_result answer(const options *o, const aqi_binaries *binaries)
{
    sites all = {0};
    aqi_result result = gather_sites(o, binaries, &all);
    if (wants_json(o)) {
        json_open_document();
        json_open("results", '[');
    }
    result = aqi_worse_result(result, judge_all(o, binaries, &all));
    if (wants_json(o)) {
        json_close(']');
        json_close('}');
    }
    sites_free(&all);
    return result;
}

aqi_result verb_fits(const options *o)
{
    aqi_binaries binaries = {0};
    if (!check_usage(o))
        return AQI_RESULT_BAD_INPUT;
    aqi_result result =
        o->built_for ? read_target_list(o->built_for, &binaries) : read_binaries(o, &binaries);
    if (result == AQI_RESULT_YES || !o->built_for)
        result = aqi_worse_result(result, answer(o, &binaries));
    aqi_binaries_free(&binaries);
    return result;
}
