#include "cli/format/json.h"
#include "cli/help.h"
#include "cli/progress.h"
#include "cli/verbs/binaries.h"
#include "cli/verbs/fit_report.h"
#include "cli/verbs/verbs.h"
#include "diagnose/explain.h"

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

static void print_verdict_as_json(const finding *f)
{
    if (!f->site->machines.count)
        print_one_as_json(f, NULL);
    for (size_t i = 0; i < f->site->machines.count; i++)
        print_one_as_json(f, f->site->machines.items[i]);
}

static void print_at_once(const options *o, const aqi_binary *binary, const site *at,
                          const aqi_fit *fit)
{
    finding f = {binary, at, fit, .reason = aqi_explain_fit(&binary->code, fit)};
    if (fit->gpu)
        f.arch = aqi_part_name(&fit->gpu->part);
    if (wants_json(o))
        print_verdict_as_json(&f);
    else
        print_fit(binary->path, fit->verdict, f.arch.text, f.reason.text);
}

/* A table helps on a fleet, and where there are several files and several architectures. */
static bool wants_table(const options *o, const fit_report *report)
{
    if (wants_json(o) || !report->sites->count)
        return false;
    const site *first = report->sites->items;
    return first->machines.count ||
           (report->binaries->each.count > 1 && first->gpus.each.count > 1);
}

static aqi_result judge(const options *o, fit_report *report, size_t file, size_t site_number)
{
    const aqi_binary *binary = &report->binaries->each.items[file];
    const site *at = &report->sites->items[site_number];
    aqi_result result = AQI_RESULT_YES;
    aqi_fits fits = {0};
    must_succeed(aqi_fit_gpus(&binary->code, &at->gpus, &fits));
    for (const aqi_fit *fit = fits.items; fit < fits.items + fits.count; fit++) {
        if (wants_table(o, report))
            must_succeed(
                aqi_fit_matrix_add(&report->matrix, file, site_number, &binary->code, fit));
        else
            print_at_once(o, binary, at, fit);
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

/* A file is judged only for the vendors that it has code for. The user who named another vendor's
 * GPU must not take that silence for a verdict. */
static void mention_unjudged(const aqi_binaries *binaries, const aqi_gpus *named)
{
    unsigned with_code = 0, wanted = 0;
    for (size_t i = 0; i < binaries->each.count; i++)
        with_code |= aqi_code_vendors(&binaries->each.items[i].code);
    for (size_t i = 0; i < named->each.count; i++)
        wanted |= 1U << named->each.items[i].part.vendor;
    for (aqi_vendor vendor = 0; wanted & with_code && vendor < AQI_VENDOR_COUNT; vendor++)
        if (wanted & ~with_code & 1U << vendor)
            complain("%s's GPUs were not checked: no file has any code for that vendor",
                     aqi_vendors[vendor].title);
}

/* A file without GPU code is passed over, unless no file has any. */
static aqi_result judge_all(const options *o, fit_report *report)
{
    const aqi_binaries *binaries = report->binaries;
    bool has_code = any_has_code(binaries);
    aqi_result result = has_code ? AQI_RESULT_YES : AQI_RESULT_UNKNOWN;
    if (!binaries->each.count)
        complain("no file there has GPU code");
    if (o->arch && report->sites->count)
        mention_unjudged(binaries, &report->sites->items->gpus);
    for (size_t i = 0; i < binaries->each.count; i++) {
        const aqi_binary *binary = &binaries->each.items[i];
        if (binary->problem)
            continue;
        if (has_code && aqi_code_is_empty(&binary->code)) {
            complain("%s: it has no GPU code", binary->path);
            continue;
        }
        if (wants_table(o, report))
            show_progress("judging files", i, binaries->each.count);
        for (size_t n = 0; n < report->sites->count; n++)
            result = aqi_worse_result(result, judge(o, report, i, n));
    }
    erase_status();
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
        complain("give either files or --built-for, and not both");
    else if (o->arch && (o->from || o->request.select.terms.count))
        complain("give either names or a machine: --arch does not go with --from or --select");
    else
        return true;
    point_to_help(o->verb);
    return false;
}

static aqi_result answer(const options *o, const aqi_binaries *binaries)
{
    sites all = {0};
    fit_report report = {.binaries = binaries, .sites = &all};
    aqi_result result = gather_sites(o, binaries, &all);
    if (wants_json(o)) {
        json_open_document();
        json_open("results", '[');
    }
    result = aqi_worse_result(result, judge_all(o, &report));
    if (wants_json(o)) {
        json_close(']');
        json_close('}');
    } else if (wants_table(o, &report)) {
        must_succeed(aqi_fit_matrix_finish(&report.matrix));
        print_fit_table(&report);
        print_fit_reasons(&report);
    }
    aqi_fit_matrix_free(&report.matrix);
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
