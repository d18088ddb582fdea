/* An inventory from a record, with its views, tiles and properties. */
#include "loaded.h"

#define TWO_TILES TILE("0") "memory_total 60\n" TILE("1") "memory_total 40\n"
#define PVC_MACHINE                                                                                \
    RECORD(WORKING("level_zero")                                                                   \
               PVC_VIEW("03") "driver_version 1.3.30000\n" TWO_TILES WORKING("opencl")             \
                   PVC_VIEW("03") "local_memory 131072\n" SOURCE("cuda", "absent")                 \
                       SOURCE("nvml", "crashed") WORKING("kernel") PVC_FUNCTION("03"))

static void assert_property(const aq_device *device, const char *key, const char *text)
{
    aq_value value;
    assert_int_equal(aq_device_property(device, key, &value), AQ_OK);
    assert_string_equal(value.text, text);
}

TEST(a_device_has_views_and_tiles)
{
    const aq_inventory *inventory = loaded(PVC_MACHINE);
    const aq_device *card = aq_inventory_at(inventory, 0);
    aq_memory memory;
    assert_null(aq_inventory_at(inventory, 1));
    assert_property(aq_device_view_at(card, 0), "id", "level_zero:gpu:0");
    assert_property(aq_device_view_at(card, 0), "driver", "1.3.30000");
    assert_property(aq_device_view_at(card, 1), "runtime", "opencl");
    assert_null(aq_device_view_at(card, 2));
    assert_int_equal(arch_of(aq_device_tile_at(card, 1)), AQ_ARCH_INTEL_GPU_PVC);
    aq_memory_of(aq_device_tile_at(card, 1), &memory);
    assert_int_equal(memory.total, 40);
    assert_null(aq_device_tile_at(card, 2));
}

TEST(a_property_is_known_or_unknown_and_a_misspelt_key_is_an_error)
{
    const aq_device *card = aq_inventory_at(loaded(PVC_MACHINE), 0);
    aq_value value;
    assert_int_equal(aq_device_property(card, " Local-Memory", &value), AQ_OK);
    assert_int_equal(value.number, 131072);
    assert_int_equal(aq_device_property(card, "numa_node", &value), AQ_NOT_REPORTED);
    assert_int_equal(value.number, AQ_NO_NUMBER);
    assert_int_equal(aq_device_property(card, "numa_nod", &value), AQ_BAD_ARGUMENT);
    assert_contains(value.text, "did you mean 'numa_node'?");
    for (size_t i = 0; aq_property_at(i); i++)
        assert_int_not_equal(aq_device_property(card, aq_property_at(i), &value), AQ_BAD_ARGUMENT);
}

TEST(each_source_has_its_status)
{
    const aq_inventory *inventory = loaded(PVC_MACHINE);
    assert_int_equal(aq_inventory_source_status(inventory, AQ_SCAN_OPENCL), AQ_OK);
    assert_int_equal(aq_inventory_source_status(inventory, AQ_SCAN_CUDA), AQ_NO_RUNTIME);
    assert_int_equal(aq_inventory_source_status(inventory, AQ_SCAN_NVML), AQ_DRIVER_ERROR);
    assert_int_equal(aq_inventory_source_status(inventory, AQ_SCAN_ALL), AQ_BAD_ARGUMENT);
}

TEST(a_record_need_not_end_in_a_nul_and_may_come_from_windows)
{
    const char text[] = "\xef\xbb\xbf"
                        "archquery-record 1\r\n\r\nSOURCE kernel\r\nstatus ok\r\nend"
                        "less";
    aq_inventory *inventory;
    assert_int_equal(aq_inventory_parse(text, strlen(text) - strlen("less"), &inventory, NULL),
                     AQ_OK);
    assert_int_equal(aq_inventory_source_status(inventory, AQ_SCAN_KERNEL), AQ_OK);
    aq_inventory_free(inventory);
}

static void assert_not_loaded(const char *path, const char *why)
{
    aq_inventory *inventory;
    aq_reason reason;
    assert_int_equal(aq_inventory_load(path, &inventory, &reason), AQ_BAD_ARGUMENT);
    assert_null(inventory);
    assert_contains(reason.text, why);
}

TEST(what_is_no_record_is_refused_with_the_cause)
{
    assert_not_loaded("no/such.record", "No such file");
    assert_not_loaded("docs", "directory");
    assert_not_loaded("README.md", "not a record");
    assert_not_loaded("/dev/zero", "16 MiB");
    assert_not_loaded(NULL, "bad argument");
}

TEST(null_is_no_device)
{
    aq_value value;
    aq_memory memory;
    const aq_device *none = NULL;
    assert_null(aq_device_view_at(none, 0));
    assert_int_equal(aq_device_usable(none), AQ_UNKNOWN);
    assert_int_equal(aq_device_property(none, "arch", &value), AQ_BAD_ARGUMENT);
    assert_int_equal(aq_memory_of(none, &memory), AQ_BAD_ARGUMENT);
    assert_int_equal(memory.total, AQ_SIZE_UNKNOWN);
    aq_device_free(none);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_device_has_views_and_tiles),
        cmocka_unit_test(a_property_is_known_or_unknown_and_a_misspelt_key_is_an_error),
        cmocka_unit_test(each_source_has_its_status),
        cmocka_unit_test(a_record_need_not_end_in_a_nul_and_may_come_from_windows),
        cmocka_unit_test(what_is_no_record_is_refused_with_the_cause),
        cmocka_unit_test(null_is_no_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
