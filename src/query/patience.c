#include "query/patience.h"

#include "inventory/readers.h"
#include "query/narrowing.h"

static bool is_awaited(const aqi_report *report)
{
    return report->state == AQI_TIMED_OUT;
}

static bool awaits_source(const aqi_inventory *inventory, uint32_t bit)
{
    const aqi_machine *machine = inventory->machine;
    for (size_t i = 0; i < machine->reports.count; i++)
        if (machine->reports.items[i].source->bit == bit && is_awaited(&machine->reports.items[i]))
            return true;
    return false;
}

static bool rules_out_runtime(const aqi_scope *scope, const aqi_source *runtime, aqi_vendor vendor)
{
    const aqi_machine *machine = scope->inventory ? scope->inventory->machine : NULL;
    aqi_scope unselected = aqi_scope_without_variable(scope);
    aqi_subject unseen = aqi_unseen_subject(machine, runtime, vendor, scope->types);
    return aqi_unseen_meets(&unselected, &scope->request->requirement, &unseen) == AQ_NO;
}

static bool rules_out_vendor(const aqi_scope *scope, aqi_vendor vendor)
{
    uint32_t runtimes = aqi_runtimes_for(vendor, AQI_TYPE_GPU);
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));)
        if (!rules_out_runtime(scope, runtime, vendor))
            return false;
    return true;
}

static bool awaits_driver_for(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const aqi_machine *machine = inventory->machine;
    for (size_t i = 0; i < machine->reports.count; i++)
        if (is_awaited(&machine->reports.items[i]) &&
            aqi_report_may_serve(&machine->reports.items[i], vendor))
            return true;
    return false;
}

/* A mask that only one runtime reads hides a GPU from the others too, but only if that runtime is
 * installed and numbers the GPUs as we expect. */
static bool awaits_reader_of_mask(const aqi_inventory *inventory, aqi_vendor vendor)
{
    return aqi_vendor_has_second_mask(inventory->machine, vendor) &&
           awaits_driver_for(inventory, vendor);
}

/* A card's figures come from its vendor's own sources, each of which may overrule the others. */
static bool awaits_figures(const aqi_scope *scope, aqi_vendor vendor)
{
    if (!vendor || !aqi_request_compares_properties(scope->request))
        return false;
    for (const aqi_source *const *source = aqi_sources; *source; source++)
        if ((*source)->vendor == vendor && awaits_source(scope->inventory, (*source)->bit))
            return true;
    return false;
}

/* Another of a runtime's drivers may take the number that a selector goes by. */
static bool awaits_numbers_of(const aqi_scope *scope, const aqi_sighting *view)
{
    const aqi_selector *variable = &scope->variable, *select = &scope->request->select;
    return (variable->terms.count || select->terms.count) &&
           awaits_source(scope->inventory, view->source->bit);
}

static bool awaits_any_numbers(const aqi_scope *scope)
{
    for (size_t i = 0; i < scope->inventory->view_count; i++)
        if (awaits_numbers_of(scope, scope->inventory->views[i]))
            return true;
    return false;
}

/* ---- A "no" ---- */

/* A container may have the GPU's node under another name, and a driver would then find it. */
static bool may_yet_turn_up(const aqi_scope *scope, const aqi_device *gpu)
{
    aqi_subject subject = aqi_subject_of_device(scope->inventory, gpu);
    return gpu->kernel_obstacle == AQI_NODE_MISSING &&
           awaits_driver_for(scope->inventory, aqi_vendor_of(gpu)) &&
           aqi_unseen_meets(scope, &scope->request->requirement, &subject) != AQ_NO;
}

/* A runtime that might show a match would have made the verdict a fault. These are the rest. */
static bool no_is_final(const aqi_scope *scope)
{
    const aqi_inventory *inventory = scope->inventory;
    uint32_t managers = aqi_sources_of_kind(AQI_MANAGER);
    if (aqi_kernel_rules_out(scope, &scope->request->requirement))
        return true;
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if (awaits_reader_of_mask(inventory, vendor) && !rules_out_vendor(scope, vendor))
            return false;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        aqi_vendor vendor = aqi_vendor_of(inventory->devices[i]);
        if (may_yet_turn_up(scope, inventory->devices[i]))
            return false;
        if (awaits_figures(scope, vendor) && !rules_out_vendor(scope, vendor))
            return false;
    }
    /* Without the kernel's list, a manager may yet show a GPU that its runtime has left out. */
    for (const aqi_source *manager = NULL; (manager = aqi_next_source(managers, manager));)
        if (awaits_source(inventory, manager->bit) && !aqi_kernel_shows_every_gpu(inventory) &&
            !rules_out_vendor(scope, manager->vendor))
            return false;
    return !awaits_any_numbers(scope);
}

/* ---- A "yes" of `check` ---- */

static bool match_is_final(const aqi_scope *scope, const aqi_sighting *view)
{
    if (is_awaited(view->report) || !aqi_part_is_named(&view->device->identity.part))
        return false;
    aqi_vendor vendor = aqi_vendor_of(view->device);
    return !awaits_numbers_of(scope, view) && !awaits_figures(scope, vendor) &&
           !awaits_reader_of_mask(scope->inventory, vendor);
}

static bool has_enough_final_matches(const aqi_scope *scope)
{
    size_t count = 0;
    for (size_t i = 0; i < scope->inventory->device_count; i++) {
        const aqi_device *device = scope->inventory->devices[i];
        const aqi_sighting *view = aqi_next_view(device, NULL);
        while (view && !(aqi_view_meets(scope, view) == AQ_YES && match_is_final(scope, view)))
            view = aqi_next_view(device, view);
        count += view != NULL;
    }
    return count >= aqi_devices_needed(scope->request);
}

static bool check_is_settled(const aqi_scope *scope)
{
    aqi_result result = aqi_check(scope).result;
    if (result == AQI_RESULT_NO)
        return no_is_final(scope);
    return result == AQI_RESULT_YES && has_enough_final_matches(scope);
}

/* ---- A test that will run ---- */

/* Whether a portable runtime's view of this GPU could change neither verdict nor variables. */
static bool portable_view_adds_nothing(const aqi_choice *choice, const aqi_device *gpu,
                                       const aqi_source *runtime)
{
    const aqi_scope *scope = choice->scope;
    if (aqi_vendor_has_second_mask(scope->inventory->machine, aqi_vendor_of(gpu)))
        return false;
    if (gpu->kernel_obstacle || gpu->hidden_from & runtime->bit)
        return true;
    if (!gpu->main_view || !gpu->main_view->source->vendor)
        return false;
    aqi_outlook outlook = aqi_outlook_through(scope, gpu, runtime);
    if (outlook == AQI_UNFIT || !aqi_scope_admits(scope, gpu))
        return true;
    if (scope->variable.terms.count || scope->request->select.terms.count)
        return false;
    return outlook == choice->outlook && aqi_chooses_piece(choice, gpu, AQI_NONE);
}

static bool report_adds_nothing(const aqi_choice *choice, const aqi_report *report)
{
    const aqi_scope *scope = choice->scope;
    const aqi_source *source = report->source;
    /* Nothing bounds what a driver may show if we do not know whose it is. */
    if (!aqi_report_vendor(report) && !rules_out_runtime(scope, source, AQI_NO_VENDOR))
        return false;
    for (size_t i = 0; i < scope->inventory->gpu_count; i++) {
        const aqi_device *gpu = scope->inventory->devices[i];
        if (!aqi_report_may_serve(report, aqi_vendor_of(gpu)) ||
            rules_out_vendor(scope, aqi_vendor_of(gpu)))
            continue;
        if (source->vendor || !portable_view_adds_nothing(choice, gpu, source))
            return false;
    }
    return true;
}

static bool environment_is_final(const aqi_scope *scope, const aqi_verdict *verdict)
{
    const aqi_inventory *inventory = scope->inventory;
    const aqi_choice choice = {scope, verdict->outlook};
    /* Only the kernel can vouch that a slower driver has no other GPU to show. */
    if (!inventory->gpu_count || !aqi_kernel_shows_every_gpu(inventory) || scope->types != AQI_GPUS)
        return false;
    if (!verdict->view || !verdict->view->source->vendor || awaits_any_numbers(scope))
        return false;
    for (size_t i = 0; i < inventory->machine->reports.count; i++) {
        const aqi_report *report = &inventory->machine->reports.items[i];
        if (is_awaited(report) && !report_adds_nothing(&choice, report))
            return false;
    }
    return true;
}

static bool test_is_settled(const aqi_scope *scope)
{
    aqi_verdict verdict = aqi_judge_test(scope);
    if (verdict.result == AQI_RESULT_YES)
        return environment_is_final(scope, &verdict);
    /* A test that was allotted the wrong GPU goes on to look at the others. */
    return verdict.result == AQI_RESULT_NO && !scope->request->allotted && no_is_final(scope);
}

static bool is_settled(const aqi_request *request, const aqi_inventory *so_far,
                       bool (*judge)(const aqi_scope *))
{
    aqi_scope scope = aqi_scope_of(so_far, request);
    aqi_syntax_error error;
    /* No driver can mend a malformed selector. */
    if (aqi_read_selector_variable(so_far->machine, &scope.variable, &error) != AQI_RESULT_YES)
        return true;
    bool settled = !awaits_source(so_far, AQ_SCAN_KERNEL) && judge(&scope);
    aqi_scope_free(&scope);
    return settled;
}

bool aqi_check_is_settled(const aqi_request *request, const aqi_inventory *so_far)
{
    return is_settled(request, so_far, check_is_settled);
}

bool aqi_test_is_settled(const aqi_request *request, const aqi_inventory *so_far)
{
    return is_settled(request, so_far, test_is_settled);
}

/* ---- What to start last ---- */

/* The vendors' own runtimes that may show a match, and with `managers` also those vendors'. */
static uint32_t likely_sources(const aqi_scope *scope, uint32_t managers)
{
    uint32_t likely = 0;
    for (const aqi_source *const *source = aqi_sources; *source; source++) {
        aqi_vendor vendor = (*source)->vendor;
        bool counts = (*source)->kind == AQI_RUNTIME || managers & (*source)->bit;
        if (vendor && counts && !rules_out_runtime(scope, aqi_main_runtime(vendor), vendor))
            likely |= (*source)->bit;
    }
    return likely;
}

/* A vendor's OpenCL driver is mostly its own runtime again, and slows that down. */
aqi_held_back aqi_held_back_for_check(const aqi_request *request)
{
    aqi_scope scope = aqi_scope_of(NULL, request);
    uint32_t managers =
        aqi_request_compares_properties(request) ? aqi_sources_of_kind(AQI_MANAGER) : 0;
    uint32_t likely = likely_sources(&scope, managers);
    if (!likely)
        likely = aqi_runtimes_for(AQI_NO_VENDOR, AQI_TYPE_GPU);
    return (aqi_held_back){~(likely | aqi_sources_of_kind(AQI_KERNEL)), 0};
}

aqi_held_back aqi_held_back_for_test(const aqi_request *request)
{
    aqi_scope scope = aqi_scope_of(NULL, request);
    uint32_t portable = aqi_runtimes_for(AQI_NO_VENDOR, AQI_TYPE_GPU);
    uint32_t likely = likely_sources(&scope, aqi_sources_of_kind(AQI_MANAGER));
    aqi_held_back held = {~(likely | aqi_sources_of_kind(AQI_KERNEL)), 0};
    if (rules_out_runtime(&scope, aqi_most_trusted(portable), AQI_NO_VENDOR))
        return held;
    held.sources &= ~portable;
    bool tables_suffice = !aqi_expression_needs_views(&request->requirement) &&
                          !aqi_expression_needs_views(&request->expectation) &&
                          !aqi_request_filters(request);
    held.vendor_drivers = tables_suffice ? portable : 0;
    return held;
}

/* No answer about its vendor is final without such a driver (see awaits_reader_of_mask), so it
 * starts with that vendor's own runtime. The source as a whole has to run first, to find it. */
static bool leads_to_reader_of_mask(const aqi_held_back *held, const aqi_machine *machine,
                                    const char *driver)
{
    aqi_vendor owner = aqi_vendor_of_opencl_library(driver);
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if ((!*driver || vendor == owner) && aqi_vendor_has_second_mask(machine, vendor))
            return !(held->sources & aqi_main_runtime(vendor)->bit);
    return false;
}

bool aqi_is_held_back(const aqi_held_back *held, const aqi_machine *machine,
                      const aqi_source *source, const char *driver)
{
    if (source->scans_each_driver && leads_to_reader_of_mask(held, machine, driver))
        return false;
    return held->sources & source->bit ||
           (held->vendor_drivers & source->bit && aqi_vendor_of_opencl_library(driver));
}
