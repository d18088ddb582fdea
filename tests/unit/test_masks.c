/* Reading and writing the variables that hide GPUs. */
#include "testing.h"

#include "visibility/mask.h"

static aqi_pairs variables_of(const char *settings)
{
    aqi_pairs variables = {0};
    for (aqi_items item = aqi_items_of(settings, " "); aqi_next_item(&item);)
        assert_true(aqi_pairs_add_text(&variables, item.text));
    return variables;
}

/* For each of three GPUs: y if it is shown, n if it is hidden, and ? if that cannot be told. */
static void assert_shown(aqi_vendor vendor, const char *settings, const char *expected)
{
    const char *uuids[] = {"aa00", "bb00", "cc00"}, *decider;
    aqi_pairs variables = variables_of(settings);
    char shown[COUNT_OF(uuids) + 1] = "";
    for (size_t i = 0; i < COUNT_OF(uuids); i++) {
        aqi_mask_place place = {i, COUNT_OF(uuids), true, false, uuids[i]};
        shown[i] = "ny?"[aqi_masks_show(&variables, vendor, place, &decider)];
    }
    assert_string_equal(shown, expected);
    aqi_pairs_free(&variables);
}

TEST(cuda_stops_at_a_bad_entry_and_intel_passes_over_it)
{
    assert_shown(AQI_NVIDIA, "CUDA_VISIBLE_DEVICES=0,7,2", "ynn");
    assert_shown(AQI_INTEL, "ZE_AFFINITY_MASK=0,7,2", "yny");
}

TEST(an_empty_mask_hides_everything_from_cuda_and_nothing_from_intel)
{
    assert_shown(AQI_NVIDIA, "CUDA_VISIBLE_DEVICES=", "nnn");
    assert_shown(AQI_INTEL, "ZE_AFFINITY_MASK=", "yyy");
}

TEST(the_start_of_a_uuid_names_a_card_in_any_case)
{
    assert_shown(AQI_NVIDIA, "CUDA_VISIBLE_DEVICES=GPU-BB", "nyn");
    assert_shown(AQI_NVIDIA, "CUDA_VISIBLE_DEVICES=MIG-bb", "???");
}

TEST(hip_counts_within_what_rocr_leaves)
{
    assert_shown(AQI_AMD, "ROCR_VISIBLE_DEVICES=2,0 HIP_VISIBLE_DEVICES=0", "nny");
}

/* `kept` has a y for each unit that stays. */
static void assert_narrowed(aqi_vendor vendor, const char *settings, const char *kept,
                            const char *expected)
{
    aqi_pairs variables = variables_of(settings);
    aqi_mask_unit units[8];
    aqi_buffer value = {0};
    for (size_t i = 0; kept[i]; i++)
        units[i] = (aqi_mask_unit){i, kept[i] == 'y'};
    aqi_mask_narrow(&value, aqi_variable_for(AQI_ROLE_MASK, vendor), &variables, units,
                    strlen(kept));
    assert_string_equal(value.text, expected);
    aqi_buffer_free(&value);
    aqi_pairs_free(&variables);
}

TEST(a_narrowed_mask_is_made_of_the_entries_of_the_old_one)
{
    assert_narrowed(AQI_NVIDIA, "", "nyy", "1,2");
    assert_narrowed(AQI_NVIDIA, "CUDA_VISIBLE_DEVICES=5,GPU-aa,3", "nyy", "GPU-aa,3");
    assert_narrowed(AQI_INTEL, "ZE_AFFINITY_MASK=5,3", "yn", "3");
    assert_narrowed(AQI_NVIDIA, "", "nn", "-1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cuda_stops_at_a_bad_entry_and_intel_passes_over_it),
        cmocka_unit_test(an_empty_mask_hides_everything_from_cuda_and_nothing_from_intel),
        cmocka_unit_test(the_start_of_a_uuid_names_a_card_in_any_case),
        cmocka_unit_test(hip_counts_within_what_rocr_leaves),
        cmocka_unit_test(a_narrowed_mask_is_made_of_the_entries_of_the_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
