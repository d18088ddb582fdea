/* The model of the masks, and how it is fitted to what a runtime showed. */
#include "judged.h"

#include "inventory/readers.h"

static aqi_pairs variables_of(const char *settings)
{
    aqi_pairs variables = {0};
    for (aqi_items item = aqi_items_of(settings, "|"); aqi_next_item(&item);)
        assert_true(aqi_pairs_add_text(&variables, item.text));
    return variables;
}

/* `expected` has the PCI bus of each unit that the vendor's own runtime would show, with its piece.
 */
static void assert_shown(const char *record, aqi_vendor vendor, const char *settings,
                         const char *expected)
{
    aqi_pairs variables = variables_of(settings);
    aqi_readers readers;
    aqi_prediction prediction;
    aqi_sentence shown;
    aqi_buffer out = AQI_BUFFER_OVER(shown.text);
    assert_true(aqi_find_readers(judged(record), vendor, &readers));
    const aqi_model *model = &readers.all.items[0]->fit.model;
    aqi_predict(model, &variables, &prediction);
    for (size_t i = 0; i < prediction.shown.count; i++) {
        const aqi_unit *unit = &model->units[prediction.shown.items[i]];
        aqi_buffer_join(&out, " ",
                        aqi_say("%.2s", unit->card->pci_text.text + strlen("0000:")).text);
        if (unit->piece != AQI_NONE)
            aqi_buffer_print(&out, ".%d", (int)unit->piece);
    }
    assert_string_equal(prediction.breaks_runtime ? "fails" : shown.text, expected);
    aqi_readers_free(&readers);
    aqi_pairs_free(&variables);
}

#define KFD_NODE(number, address, id)                                                              \
    GPU_AT(address)                                                                                \
    "vendor_id 0x1002\ngfx_target_version 90010\nkernel_driver amdgpu\n"                           \
    "access open\nkfd_node " number "\nunique_id " id "\n"
#define THREE_AMD_GPUS                                                                             \
    WORKING("kernel")                                                                              \
    KFD_NODE("1", "c0", "aa00000000000001")                                                        \
    KFD_NODE("2", "b0", "aa00000000000002") KFD_NODE("3", "a0", "bb00000000000003")

TEST(amds_two_masks_have_different_grammars)
{
    static const struct {
        const char *value, *by_rocr, *by_hip;
    } cases[] = {{"", "", ""},          {"2,0", "a0 c0", "a0 c0"},
                 {"0,7,1", "c0", "c0"}, {"0,0,1", "c0", "c0 b0"},
                 {"0x1", "b0", ""},     {"0, 1", "c0 b0", "c0"},
                 {"1x", "", ""},        {"0,,1", "fails", "c0"},
                 {"gpu-BB", "a0", ""},  {"GPU-aa", "", "c0"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_shown(RECORD(THREE_AMD_GPUS), AQI_AMD,
                     aqi_say("ROCR_VISIBLE_DEVICES=%s", cases[i].value).text, cases[i].by_rocr);
        assert_shown(RECORD(THREE_AMD_GPUS), AQI_AMD,
                     aqi_say("HIP_VISIBLE_DEVICES=%s", cases[i].value).text, cases[i].by_hip);
    }
}

TEST(hips_rules_go_by_its_version_and_the_system)
{
    const char *old = RECORD(SOURCE("hip", "no_device") "version 5.2\n" THREE_AMD_GPUS);
    const char *windows = RECORD("system windows\n" THREE_AMD_GPUS);
    assert_shown(old, AQI_AMD, "HIP_VISIBLE_DEVICES=|CUDA_VISIBLE_DEVICES=1", "b0");
    assert_shown(old, AQI_AMD, "HIP_VISIBLE_DEVICES=GPU-bb", "");
    assert_shown(windows, AQI_AMD, "ROCR_VISIBLE_DEVICES=0|HIP_VISIBLE_DEVICES=2,1", "b0 a0");
}

TEST(intels_mask_counts_tiles_or_cards)
{
#define TWO_PVC WORKING("kernel") PVC_FUNCTION("03") PVC_FUNCTION("04")
    const char *composite = RECORD("variable ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE\n" TWO_PVC);
    assert_shown(RECORD(TWO_PVC), AQI_INTEL, "ZE_AFFINITY_MASK=3,9,0.0,1", "03.1 04.1");
    assert_shown(composite, AQI_INTEL, "ZE_AFFINITY_MASK=1,0.1,0.2", "03.1 04.0 04.1");
    assert_shown(composite, AQI_INTEL, "ZE_AFFINITY_MASK=0,all", "fails");
}

TEST(an_integrated_gpu_counts_last_except_on_older_drivers)
{
#define CARD_AND_INTEGRATED(version)                                                               \
    RECORD(WORKING("level_zero") BMG_VIEW("03") "driver_version " version "\n" INTEL_VIEW(         \
        "01") "integrated 1\ndriver_version " version "\n")
    assert_shown(CARD_AND_INTEGRATED("1.3.30000"), AQI_INTEL, "ZE_AFFINITY_MASK=0", "03");
    assert_shown(CARD_AND_INTEGRATED("1.3.24595"), AQI_INTEL, "ZE_AFFINITY_MASK=0", "01");
}

TEST(a_gpu_that_the_driver_does_not_count_is_omitted_and_not_hidden)
{
    const aqi_inventory *inventory =
        judged(RECORD("variable ZE_AFFINITY_MASK=0\n" WORKING("level_zero")
                          PVC_VIEW("04") "subdevice_id 0\n" WORKING("kernel") BMG_FUNCTION("03")
                              PVC_FUNCTION("04") PVC_FUNCTION("05")));
    assert_int_equal(inventory->devices[0]->obstacle, AQI_OMITTED);
    assert_int_equal(inventory->devices[2]->obstacle, AQI_MASKED);
}

TEST(a_mask_that_names_more_than_cuda_showed_explains_nothing)
{
#define TWO_H100_UNDER(mask)                                                                       \
    RECORD("variable CUDA_VISIBLE_DEVICES=" mask "\n" WORKING("cuda") NVIDIA_VIEW("1b", "0", "90") \
               WORKING("kernel") H100_FUNCTION("1a") H100_FUNCTION("1b"))
    assert_int_equal(judged(TWO_H100_UNDER("0"))->devices[0]->obstacle, AQI_MASKED);
    assert_int_equal(judged(TWO_H100_UNDER("0,1"))->devices[0]->obstacle, AQI_OMITTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(amds_two_masks_have_different_grammars),
        cmocka_unit_test(hips_rules_go_by_its_version_and_the_system),
        cmocka_unit_test(intels_mask_counts_tiles_or_cards),
        cmocka_unit_test(an_integrated_gpu_counts_last_except_on_older_drivers),
        cmocka_unit_test(a_gpu_that_the_driver_does_not_count_is_omitted_and_not_hidden),
        cmocka_unit_test(a_mask_that_names_more_than_cuda_showed_explains_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
