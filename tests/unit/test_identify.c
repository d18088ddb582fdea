/* From one device's facts to its architecture, features and memory. */
#include "judged.h"

/* The identity of the only device that the lines describe. */
static aqi_identity identity_of(const char *lines)
{
    return judged(aqi_say(RECORD(WORKING("opencl") "%s"), lines).text)->sightings[0].identity;
}

TEST(an_ip_version_beats_a_pci_id_and_the_conflict_is_kept)
{
    aqi_identity identity =
        identity_of(INTEL_VIEW("03") "device_id 0xe20b\nip_version 0x30f0007\n");
    assert_int_equal(identity.part.arch, AQ_ARCH_INTEL_GPU_PVC);
    assert_int_equal(identity.evidence, AQI_BY_IP_VERSION);
    assert_int_equal(identity.conflict.arch, AQ_ARCH_INTEL_GPU_BMG_G21);
}

TEST(with_ip_zero_only_an_exact_pci_id_names_it)
{
    aqi_identity known = identity_of(INTEL_VIEW("03") "device_id 0xe20b\nip_version 0\n");
    aqi_identity unknown =
        identity_of(INTEL_VIEW("03") "device_id 0x1\nip_version 0\nname Arc B580\n");
    assert_int_equal(known.part.arch, AQ_ARCH_INTEL_GPU_BMG_G21);
    assert_int_equal(known.evidence, AQI_BY_PCI_ID);
    assert_int_equal(unknown.status, AQ_NOT_REPORTED);
    assert_int_equal(unknown.part.arch, AQ_ARCH_UNKNOWN);
}

TEST(a_newer_code_is_not_taken_for_an_older_part)
{
    aqi_identity identity = identity_of(NVIDIA_VIEW("1a", "0", "130"));
    assert_int_equal(identity.status, AQ_NOT_IN_TABLE);
    assert_int_equal(identity.part.arch, AQ_ARCH_UNKNOWN);
    assert_int_equal(identity.reported, 130);
}

TEST(the_type_comes_before_any_code)
{
    aqi_identity npu = identity_of("device\ntype npu\nvendor_id 0x8086\nip_version 0x30f0007\n");
    assert_int_equal(npu.status, AQ_UNSUPPORTED);
}

TEST(an_override_makes_the_name_of_an_amd_runtime_worthless)
{
    aqi_facts facts = aqi_no_facts;
    facts.type = AQI_TYPE_GPU;
    facts.vendor_id = 0x1002;
    AQI_COPY(facts.name, "gfx90a:sramecc+:xnack-");
    assert_int_equal(aqi_identify(&facts, AQI_NAMES_ARE_TRUE).part.arch, AQ_ARCH_AMD_GPU_GFX90A);
    assert_int_equal(aqi_identify(&facts, AQI_NAMES_ARE_OVERRIDDEN).part.arch, AQ_ARCH_UNKNOWN);
}

TEST(the_tables_overrule_a_driver_that_claims_fp64)
{
    const aqi_inventory *arc_a770 =
        judged(RECORD(WORKING("opencl") INTEL_VIEW("03") "device_id 0x56a0\nfp64 1\n"));
    assert_int_equal(aq_has(&arc_a770->devices[0]->features, AQ_FEATURE_FP64), AQ_NO);
}

TEST(free_memory_is_unknown_with_a_reason_or_within_the_total)
{
    const int64_t sizes[] = {AQI_NONE, 0, 1, 1000, 1400, 2000, INT64_MAX};
    for (int round = 0; round < 20000; round++) {
        aqi_memory_facts facts = {0};
        aqi_memory_setting setting = {(aq_truth)seeded_below(3), seeded_below(2), 0};
        int64_t *const figures[] = {&facts.total,          &facts.free,     &facts.pool,
                                    &facts.gtt_total,      &facts.gtt_used, &facts.host_total,
                                    &facts.host_available, &setting.offered};
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            *figures[i] = sizes[seeded_below(COUNT_OF(sizes))];
        aq_memory memory;
        aq_status status = aqi_judge_memory(&facts, &setting, &memory);
        assert_int_not_equal(memory.total, 0);
        assert_int_equal(status == AQ_OK, memory.reason == NULL);
        if (status == AQ_OK)
            assert_in_range(memory.free, 0, memory.total);
        else
            assert_true(memory.total == AQ_SIZE_UNKNOWN || memory.free == AQ_SIZE_UNKNOWN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ip_version_beats_a_pci_id_and_the_conflict_is_kept),
        cmocka_unit_test(with_ip_zero_only_an_exact_pci_id_names_it),
        cmocka_unit_test(a_newer_code_is_not_taken_for_an_older_part),
        cmocka_unit_test(the_type_comes_before_any_code),
        cmocka_unit_test(an_override_makes_the_name_of_an_amd_runtime_worthless),
        cmocka_unit_test(the_tables_overrule_a_driver_that_claims_fp64),
        cmocka_unit_test(free_memory_is_unknown_with_a_reason_or_within_the_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
