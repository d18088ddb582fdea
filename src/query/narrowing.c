#include "query/narrowing.h"

bool aqi_chooses_view(const aqi_choice *choice, const aqi_sighting *view)
{
    return aqi_outlook_of_view(choice->scope, view) == choice->outlook;
}

/* A test may bring a runtime of its own, and so use a GPU that none of ours shows. */
static bool chooses_unseen(const aqi_choice *choice, const aqi_device *device)
{
    const aqi_scope *scope = choice->scope;
    if (device->accessible != AQ_YES || scope->request->select.terms.count ||
        !aqi_scope_admits(scope, device))
        return false;
    aqi_subject subject = aqi_subject_of_device(scope->inventory, device);
    return aqi_outlook_of_unseen(scope, &subject) == choice->outlook;
}

/* A mask acts on all of a vendor's runtimes, so one view is enough to keep the piece. */
bool aqi_chooses_piece(const aqi_choice *choice, const aqi_device *device, int64_t piece)
{
    /* A GPU that the installed runtime drops is of no use, and can make HIP 5.7 abort. */
    if (!device->main_view)
        return !device->omitted_by && chooses_unseen(choice, device);
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (aqi_pieces_overlap(view->piece, piece) && aqi_chooses_view(choice, view))
            return true;
    return false;
}

bool aqi_must_hide_gpu(const aqi_choice *choice, const aqi_device *device)
{
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (!aqi_chooses_piece(choice, device, view->piece))
            return true;
    if (device->main_view || device->kernel_obstacle || chooses_unseen(choice, device))
        return false;
    return aqi_runtimes_for(aqi_vendor_of(device), AQI_TYPE_GPU) & ~device->hidden_from;
}

aqi_outlook aqi_outlook_through(const aqi_scope *scope, const aqi_device *device,
                                const aqi_source *runtime)
{
    aqi_subject subject = aqi_subject_through(scope->inventory, device, runtime);
    return aqi_outlook_of_unseen(scope, &subject);
}

/* It does not matter whether that runtime is installed, so nobody has to wait for it. */
static bool rules_out_a_runtime(const aqi_choice *choice, const aqi_device *gpu)
{
    uint32_t runtimes = aqi_runtimes_for(aqi_vendor_of(gpu), AQI_TYPE_GPU);
    if (!gpu->main_view)
        return false;
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));)
        if (aqi_outlook_through(choice->scope, gpu, runtime) == AQI_UNFIT)
            return true;
    return false;
}

/* What only the user's own selector leaves out needs no hiding. */
static bool must_hide_something(const aqi_scope *scope, aqi_outlook outlook)
{
    const aqi_inventory *inventory = scope->inventory;
    const aqi_scope unselected = aqi_scope_without_variable(scope);
    const aqi_choice choice = {&unselected, outlook};
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_sighting *view = inventory->views[i];
        if (aqi_scope_has_type(scope, view->device->identity.type) &&
            aqi_selector_takes_view(&scope->variable, inventory, view) &&
            !aqi_chooses_view(&choice, view))
            return true;
    }
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (aqi_must_hide_gpu(&choice, inventory->devices[i]) ||
            rules_out_a_runtime(&choice, inventory->devices[i]))
            return true;
    return false;
}

static bool has_third_party_view(const aqi_device *device)
{
    const aqi_sighting *view = aqi_next_view(device, NULL);
    while (view && !view->is_third_party)
        view = aqi_next_view(device, view);
    return view != NULL;
}

static void find_exposed(const aqi_choice *choice, const bool *masks_suffice, aqi_narrowing *out)
{
    const aqi_inventory *inventory = choice->scope->inventory;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i], **added;
        bool masks_fail = !masks_suffice[aqi_vendor_of(gpu)] || has_third_party_view(gpu);
        if (masks_fail && aqi_must_hide_gpu(choice, gpu) && (added = AQI_APPEND(out->exposed)))
            *added = gpu;
    }
}

static bool narrow_every_mask(const aqi_choice *choice, bool *masks_suffice, aqi_pairs *changed)
{
    const aqi_pairs *before = &choice->scope->inventory->machine->variables;
    aqi_pairs after = {0};
    bool had_memory = aqi_pairs_add_all(&after, before);
    for (const aqi_variable_row *row = aqi_variables; had_memory && row->name; row++) {
        if (row->role != AQI_ROLE_MASK)
            continue;
        aqi_result result = aqi_narrow_masks(choice, row->vendor, &after);
        masks_suffice[row->vendor] = result == AQI_RESULT_YES;
        had_memory = result != AQI_RESULT_NO_MEMORY;
    }
    for (const aqi_variable_row *row = aqi_variables; had_memory && row->name; row++)
        if (aqi_pairs_differ_in(before, &after, row->name))
            had_memory = aqi_pairs_add(changed, row->name, aqi_pairs_get(&after, row->name));
    aqi_pairs_free(&after);
    return had_memory;
}

bool aqi_narrow(const aqi_scope *scope, const aqi_verdict *verdict, aqi_narrowing *out)
{
    const aqi_choice choice = {scope, verdict->outlook};
    bool masks_suffice[AQI_VENDOR_COUNT] = {false};
    aqi_buffer selector = {0};
    if (!verdict->view || !must_hide_something(scope, verdict->outlook))
        return true;
    if (!narrow_every_mask(&choice, masks_suffice, &out->variables))
        return false;
    find_exposed(&choice, masks_suffice, out);
    aqi_narrow_selector(&choice, masks_suffice, &selector);
    bool had_memory = !selector.out_of_memory && !out->exposed.array.out_of_memory;
    if (had_memory && selector.length)
        had_memory = aqi_pairs_add(&out->variables, aqi_selector_variable(), selector.text);
    aqi_buffer_free(&selector);
    return had_memory;
}

void aqi_narrowing_free(aqi_narrowing *narrowing)
{
    aqi_pairs_free(&narrowing->variables);
    AQI_FREE(narrowing->exposed);
}
