#include "cli/verbs/ctest.h"

#include "cli/format/formats.h"
#include "cli/print.h"
#include "cli/status.h"
#include "cli/system/claims.h"
#include "cli/system/process.h"

#include <stdlib.h>

enum { MOST_RESOURCE_GROUPS = 1024 };

static aqi_sentence variable_of_group(size_t group)
{
    return aqi_say("CTEST_RESOURCE_GROUP_%zu_GPUS", group);
}

/* An id is a key, and then each key that the file leaves out. */
static void read_id(const char *id, allotment *gpus)
{
    const char *end = id + strcspn(id, ",;");
    for (aqi_buffer *keys = &gpus->given; id < end; keys = &gpus->withheld) {
        const char *mark = strstr(id, WITHHELD_MARK);
        size_t length = (size_t)((mark && mark < end ? mark : end) - id);
        aqi_buffer_join(keys, " ", aqi_say("%.*s", (int)length, id).text);
        id += length;
        aqi_skip(&id, WITHHELD_MARK);
    }
}

/* CTEST_RESOURCE_GROUP_0_GPUS=id:0000_03_00_0,slots:1 */
allotment read_allotment(void)
{
    allotment gpus = {0};
    const char *count = getenv("CTEST_RESOURCE_GROUP_COUNT");
    size_t groups = count ? strtoul(count, NULL, 10) : 0;
    for (size_t group = 0; group < groups && group < MOST_RESOURCE_GROUPS; group++)
        for (const char *at = getenv(variable_of_group(group).text);
             at && (at = strstr(at, "id:"));)
            read_id(at += strlen("id:"), &gpus);
    must_succeed(!gpus.given.out_of_memory && !gpus.withheld.out_of_memory);
    return gpus;
}

void free_allotment(allotment *gpus)
{
    aqi_buffer_free(&gpus->given);
    aqi_buffer_free(&gpus->withheld);
}

static aqi_resources resources_for(const aqi_scope *scope, const aqi_verdict *verdict)
{
    aqi_resources resources = {0};
    aqi_resources_chosen(&(aqi_choice){scope, verdict->outlook}, &resources);
    must_succeed(!resources.array.out_of_memory);
    return resources;
}

static bool claim(const aqi_sighting *resource, aqi_claim_kind kind)
{
    return aqi_claim(aqi_device_key(resource->device).text, resource->piece, kind);
}

/* Tests to which CTest gave a GPU may share it, as its slots allow. They wait only for a borrower.
 */
static bool try_to_share(const aqi_resources *resources)
{
    for (size_t i = 0; i < resources->count; i++)
        if (!claim(resources->items[i], AQI_SHARED))
            return false;
    return true;
}

/* Each of the resources that it takes is on a card of its own, since a count is of cards. */
static bool try_to_borrow(const aqi_resources *resources, size_t needed, aqi_buffer *keys)
{
    const aqi_device *last_card = NULL;
    size_t count = 0;
    keys->length = 0;
    for (size_t i = 0; i < resources->count && count < needed; i++) {
        const aqi_sighting *resource = resources->items[i];
        if (resource->device == last_card || !claim(resource, AQI_EXCLUSIVE))
            continue;
        aqi_buffer_join(keys, " ", aqi_view_key(resource).text);
        last_card = resource->device;
        count++;
    }
    must_succeed(!keys->out_of_memory);
    return count == needed;
}

/* Nothing is held while it waits, so two tests cannot wait for each other. */
static void wait_for_turn(size_t tries)
{
    aqi_drop_claims();
    if (tries == 0)
        complain("waiting for a GPU that another test is using");
    aqi_pause_for_claims();
}

static void share(const aqi_scope *scope, const aqi_verdict *verdict)
{
    aqi_resources own = resources_for(scope, verdict);
    for (size_t tries = 0; !try_to_share(&own); tries++)
        wait_for_turn(tries);
    AQI_FREE(own);
}

/* The test may read these itself, or start `run` again. */
static void restate_groups(const char *keys)
{
    size_t group = 0;
    for (aqi_items key = aqi_items_of(keys, " "); aqi_next_item(&key); group++)
        aqi_set_variable(variable_of_group(group).text, aqi_say("id:%s,slots:1", key.text).text);
    aqi_set_variable("CTEST_RESOURCE_GROUP_COUNT", aqi_say("%zu", group).text);
}

static size_t count_cards(const aqi_resources *resources)
{
    size_t count = 0;
    for (size_t i = 0; i < resources->count; i++)
        count += i == 0 || resources->items[i]->device != resources->items[i - 1]->device;
    return count;
}

static aqi_verdict borrow(const aqi_scope *scope, aqi_request *request, allotment *gpus)
{
    gpus->given.length = 0;
    aqi_keys_of_other_resources(scope->inventory, aqi_buffer_text(&gpus->withheld), &gpus->given);
    must_succeed(!gpus->given.out_of_memory);
    request->allotted = gpus->given.length ? gpus->given.text : "";
    aqi_verdict verdict = aqi_judge_test(scope);
    if (verdict.result != AQI_RESULT_YES)
        return verdict;
    aqi_resources fitting = resources_for(scope, &verdict);
    size_t needed = aqi_devices_needed(request);
    if (needed > count_cards(&fitting)) /* the rest of its devices are no GPUs */
        needed = count_cards(&fitting);
    for (size_t tries = 0; !try_to_borrow(&fitting, needed, &gpus->given); tries++)
        wait_for_turn(tries);
    AQI_FREE(fitting);
    request->allotted = gpus->given.length ? gpus->given.text : "";
    complain("what CTest allotted does not fit this test, so it borrows %s", request->allotted);
    restate_groups(request->allotted);
    return aqi_judge_test(scope);
}

aqi_verdict judge_and_claim(const aqi_scope *scope, aqi_request *request, allotment *gpus)
{
    aqi_verdict verdict = aqi_judge_test(scope);
    bool would_skip = verdict.result == AQI_RESULT_NO || verdict.result == AQI_RESULT_UNKNOWN;
    if (request->allotted && would_skip && verdict.cause != AQI_CAUSE_STRICT)
        return borrow(scope, request, gpus);
    if (request->allotted && verdict.result == AQI_RESULT_YES)
        share(scope, &verdict);
    return verdict;
}
