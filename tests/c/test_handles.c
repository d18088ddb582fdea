/* Live handles. tests/cli/test_library.py gives it a PVC and then a BMG through each API, and
 * passes the drivers' call logs. The library's allocations are wrapped at link time. */
#include "../unit/testing.h"

#include "handles.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>

static ze_device_handle_t ze[MAX_HANDLES];
static cl_device_id cl[MAX_HANDLES];
static const aq_arch expected[] = {AQ_ARCH_INTEL_GPU_PVC, AQ_ARCH_INTEL_GPU_BMG_G21};
static char **logs;
static atomic_long allocations, failing_allocation = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    return allocations++ == failing_allocation ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return allocations++ == failing_allocation ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    return allocations++ == failing_allocation ? NULL : __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static off_t driver_calls(void)
{
    off_t size = 0;
    struct stat about;
    for (char **log = logs; *log; log++)
        size += stat(*log, &about) ? 0 : about.st_size;
    return size;
}

static void *ask_repeatedly(void *wrong)
{
    for (size_t round = 0; round < 2000; round++) {
        size_t i = round % 2;
        aq_memory memory;
        *(atomic_int *)wrong += arch_of(ze[i]) != expected[i] || arch_of(cl[i]) != expected[i];
        if (round < 20)
            *(atomic_int *)wrong += aq_memory_of(ze[0], &memory) != AQ_OK || memory.free != 1000;
    }
    return NULL;
}

/* First, so that the threads race for the first call too. */
TEST(many_threads_agree)
{
    pthread_t threads[8];
    atomic_int wrong = 0;
    for (size_t i = 0; i < 8; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, ask_repeatedly, &wrong), 0);
    for (size_t i = 0; i < 8; i++)
        pthread_join(threads[i], NULL);
    assert_int_equal(wrong, 0);
}

TEST(a_repeated_call_reaches_neither_driver_nor_allocator)
{
    aq_identity identity;
    off_t calls = driver_calls();
    long allocated = allocations;
    for (size_t i = 0; i < 100; i++) {
        assert_int_equal(arch_of(ze[i % 2]), expected[i % 2]);
        assert_int_equal(arch_of(cl[i % 2]), expected[i % 2]);
    }
    assert_int_equal(driver_calls(), calls);
    assert_int_equal(allocations, allocated);
    aq_identify_ze(ze[0], NULL, &identity);
    assert_true(driver_calls() > calls);
}

TEST(a_reused_subdevice_address_gets_a_fresh_answer)
{
    const cl_device_partition_property equally[] = {CL_DEVICE_PARTITION_EQUALLY, 1, 0};
    cl_device_id parts[2];
    for (size_t i = 0; i < 2; i++) {
        cl_uint count;
        assert_int_equal(clCreateSubDevices(cl[i], equally, 1, &parts[i], &count), CL_SUCCESS);
        assert_int_equal(arch_of(parts[i]), expected[i]);
        clReleaseDevice(parts[i]);
    }
    assert_ptr_equal(parts[0], parts[1]);
}

static ze_result_t lost_device(ze_device_handle_t device, ze_device_properties_t *properties)
{
    (void)device, (void)properties;
    return ZE_RESULT_ERROR_DEVICE_LOST;
}

TEST(the_callers_entry_point_is_used)
{
    aq_identity identity;
    assert_int_equal(aq_identify_cl(cl[1], (aq_entry_point)clGetDeviceInfo, &identity), AQ_OK);
    assert_int_equal(identity.arch, expected[1]);
    assert_int_equal(aq_identify_ze(ze[0], (aq_entry_point)lost_device, &identity),
                     AQ_DRIVER_ERROR);
    assert_int_equal(identity.driver_error, ZE_RESULT_ERROR_DEVICE_LOST);
    assert_int_equal(identity.arch, AQ_ARCH_UNKNOWN);
}

TEST(a_description_is_cut_like_snprintf)
{
    char whole[2048], cut[10];
    size_t length = aq_describe(ze[0], whole, sizeof whole);
    assert_int_equal(length, strlen(whole));
    assert_non_null(strstr(whole, "arch: intel_gpu_pvc\n"));
    assert_int_equal(aq_describe(ze[0], cut, sizeof cut), length);
    assert_int_equal(strlen(cut), sizeof cut - 1);
}

TEST(every_allocation_failure_gives_a_status)
{
    aq_inventory *inventory;
    aq_memory memory;
    long failures = 0;
    for (;; failures++) {
        failing_allocation = allocations + failures;
        aq_status status = aq_scan(AQ_SCAN_ALL | AQ_SCAN_FREE_MEMORY, &inventory);
        if (allocations <= failing_allocation) {
            assert_int_equal(status, AQ_OK);
            break;
        }
        assert_int_equal(status, AQ_NO_MEMORY);
        assert_null(inventory);
    }
    assert_true(failures >= 10);
    assert_int_equal(arch_of(aq_inventory_at(inventory, 1)), expected[1]);
    assert_string_equal(aq_device_text(aq_inventory_at(inventory, 0), "pci"), "0000:03:00.0");
    assert_int_equal(aq_device_usable(aq_inventory_at(inventory, 0)), AQ_YES);
    assert_int_equal(aq_inventory_source_status(inventory, AQ_SCAN_OPENCL), AQ_OK);
    assert_null(aq_inventory_at(inventory, 2));
    aq_inventory_free(inventory);

    failing_allocation = allocations;
    aq_status first = aq_memory_of(ze[1], &memory);
    assert_true(first == AQ_NO_MEMORY || (first == AQ_OK && memory.free == 2000));
    assert_int_equal(aq_memory_of(ze[1], &memory), AQ_OK);
    assert_int_equal(memory.free, 2000);
}

TEST(a_handle_becomes_a_view_without_a_number)
{
    const aq_device *views[2];
    aq_value value;
    assert_int_equal(aq_device_from_ze(ze[0], &views[0]), AQ_OK);
    assert_int_equal(aq_device_from_cl(cl[1], &views[1]), AQ_OK);
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(arch_of(views[i]), expected[i]);
        assert_string_equal(aq_device_text(views[i], "runtime"), i ? "opencl" : "level_zero");
        assert_int_equal(aq_device_property(views[i], "id", &value), AQ_NOT_REPORTED);
        aq_device_free(views[i]);
    }
    assert_int_equal(aq_device_from_cuda(0, &views[0]), AQ_NO_RUNTIME);
    assert_null(views[0]);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_threads_agree),
        cmocka_unit_test(a_repeated_call_reaches_neither_driver_nor_allocator),
        cmocka_unit_test(a_reused_subdevice_address_gets_a_fresh_answer),
        cmocka_unit_test(the_callers_entry_point_is_used),
        cmocka_unit_test(a_description_is_cut_like_snprintf),
        cmocka_unit_test(a_handle_becomes_a_view_without_a_number),
        cmocka_unit_test(every_allocation_failure_gives_a_status),
    };
    logs = argv + 1;
    if (argc < 2 || level_zero_devices(ze) != 2 || opencl_devices(cl) != 2)
        return 1;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
