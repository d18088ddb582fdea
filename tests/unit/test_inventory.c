/* Merging sightings into devices, numbering their views, and judging what can be used. */
#include "judged.h"

TEST(three_sources_show_one_card)
{
    const aqi_inventory *inventory = judged(RECORD(WORKING("level_zero") PVC_VIEW("03") WORKING(
        "opencl") PVC_VIEW("03") WORKING("kernel") PVC_FUNCTION("03")));
    assert_int_equal(inventory->device_count, 1);
    assert_int_equal(inventory->view_count, 2);
    assert_int_equal(inventory->devices[0]->shown_by,
                     AQ_SCAN_LEVEL_ZERO | AQ_SCAN_OPENCL | AQ_SCAN_KERNEL);
    assert_string_equal(aqi_view_id(inventory->devices[0]->main_view).text, "level_zero:gpu:0");
}

TEST(devices_go_by_address_and_views_by_their_runtime)
{
    const aqi_inventory *inventory =
        judged(RECORD(WORKING("level_zero") BMG_VIEW("09") PVC_VIEW("03")));
    assert_string_equal(inventory->devices[0]->pci_text.text, "0000:03:00.0");
    assert_string_equal(aqi_view_id(inventory->devices[0]->main_view).text, "level_zero:gpu:1");
}

#define VIEW_WITHOUT_ADDRESS "device\ntype gpu\nvendor_id 0x8086\ndevice_id 0xbd5\n"

TEST(a_view_without_an_address_joins_the_only_function_with_its_id)
{
    const aqi_inventory *inventory = judged(RECORD(WORKING("opencl") VIEW_WITHOUT_ADDRESS WORKING(
        "kernel") PVC_FUNCTION("03") BMG_FUNCTION("04")));
    assert_int_equal(inventory->device_count, 2);
    assert_int_equal(inventory->devices[0]->usable, AQ_YES);
}

TEST(tiles_that_are_views_add_up_to_their_card)
{
    const aqi_inventory *inventory = judged(
        RECORD(WORKING("level_zero") PVC_VIEW("03") "subdevice_id 0\nmemory_total 100\n" PVC_VIEW(
            "03") "subdevice_id 1\nmemory_total 100\n"));
    assert_int_equal(inventory->device_count, 1);
    assert_int_equal(inventory->view_count, 2);
    assert_int_equal(inventory->devices[0]->memory.total, 200);
}

static void assert_state(const char *record, aqi_obstacle obstacle, aq_truth accessible,
                         aq_truth usable)
{
    const aqi_device *device = judged(record)->devices[0];
    assert_int_equal(device->obstacle, obstacle);
    assert_int_equal(device->accessible, accessible);
    assert_int_equal(device->usable, usable);
}

#define NO_RUNTIMES SOURCE("cuda", "absent") SOURCE("opencl", "absent") WORKING("kernel")

TEST(each_obstacle_has_its_effect)
{
    assert_state(RECORD(NO_RUNTIMES H100_FUNCTION("1a")), AQI_NO_RUNTIME_INSTALLED, AQ_YES, AQ_NO);
    assert_state(RECORD(WORKING("kernel") H100_FUNCTION("1a")), AQI_NOT_ASKED, AQ_YES, AQ_UNKNOWN);
    assert_state(RECORD(SOURCE("cuda", "crashed") WORKING("kernel") H100_FUNCTION("1a")),
                 AQI_DRIVER_FAULT, AQ_YES, AQ_UNKNOWN);
    assert_state(RECORD("variable CUDA_VISIBLE_DEVICES=-1\n" NO_RUNTIMES H100_FUNCTION("1a")),
                 AQI_MASKED, AQ_NO, AQ_NO);
    assert_state(RECORD(NO_RUNTIMES FUNCTION("1a", "0x10de", "0x2330", "nvidia", "denied")),
                 AQI_NODE_DENIED, AQ_NO, AQ_NO);
    assert_state(RECORD(NO_RUNTIMES FUNCTION("1a", "0x10de", "0x2330", "vfio-pci", "missing")),
                 AQI_VFIO, AQ_NO, AQ_NO);
}

TEST(a_driver_that_leaves_out_an_accessible_gpu_has_failed)
{
    const aqi_inventory *inventory =
        judged(RECORD(SOURCE("cuda", "no_device") WORKING("kernel") H100_FUNCTION("1a")));
    assert_int_equal(aqi_outcome_of(inventory, AQ_SCAN_CUDA)->state, AQI_ERROR);
    assert_false(aqi_inventory_is_complete(inventory));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_sources_show_one_card),
        cmocka_unit_test(devices_go_by_address_and_views_by_their_runtime),
        cmocka_unit_test(a_view_without_an_address_joins_the_only_function_with_its_id),
        cmocka_unit_test(tiles_that_are_views_add_up_to_their_card),
        cmocka_unit_test(each_obstacle_has_its_effect),
        cmocka_unit_test(a_driver_that_leaves_out_an_accessible_gpu_has_failed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
