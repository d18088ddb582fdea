/* The table of properties, and the record format that it drives. */
#include "judged.h"

#include "catalog/findings.h"

#include <stdio.h>

static void set_at_random(const aqi_field *field, aqi_facts *facts)
{
    char *member = (char *)facts + field->offset;
    uint8_t bytes[AQI_UUID_SIZE];
    switch (field->kind) {
    case AQI_FIELD_ADDRESS:
        aqi_field_set_number(field, facts, (int64_t)seeded_below(UINT32_MAX));
        return;
    case AQI_FIELD_CHOICE: *(int *)member = (int)seeded_below((uint64_t)field->limit); return;
    case AQI_FIELD_TEXT:
        for (size_t i = 0, length = seeded_below((uint64_t)field->limit); i < length; i++)
            member[i] = (char)(1 + seeded_below(UINT8_MAX));
        return;
    case AQI_FIELD_UUID:
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)seeded_below(UINT8_MAX);
        *(aqi_uuid *)member = aqi_uuid_of(bytes);
        return;
    default: aqi_field_set_number(field, facts, (int64_t)seeded_below((uint64_t)field->limit));
    }
}

static void assert_same_facts(const aqi_facts *a, const aqi_facts *b)
{
    for (size_t i = 0; i < AQI_PROPERTY_COUNT; i++) {
        aqi_name scratch, other_scratch;
        assert_string_equal(aqi_field_text(&aqi_properties[i], a, &scratch),
                            aqi_field_text(&aqi_properties[i], b, &other_scratch));
    }
}

TEST(every_property_comes_back_from_a_record_whatever_its_bytes)
{
    for (int round = 0; round < 300; round++) {
        aqi_machine written = {0}, read = {0};
        aqi_buffer text = {0};
        aqi_sentence problem = {""};
        aqi_machine_add_report(&written, aqi_sources[0])->state = AQI_OK;
        aqi_facts *facts = aqi_machine_add_sighting(&written);
        for (size_t i = 0; i < AQI_PROPERTY_COUNT; i++)
            if (seeded_below(2))
                set_at_random(&aqi_properties[i], facts);
        aqi_record_write(&text, &written);
        aqi_record_read(&text, &read, &problem);
        assert_string_equal(problem.text, "");
        assert_same_facts(facts, &read.sightings.items[0].facts);
        aqi_buffer_free(&text);
        aqi_machine_free(&written);
        aqi_machine_free(&read);
    }
}

TEST(zero_is_a_value_and_filling_never_replaces_one)
{
    aqi_facts facts = aqi_no_facts, other = aqi_no_facts;
    facts.ip_version = 0;
    other.ip_version = 7;
    other.numa_node = 0;
    aqi_facts_fill(&facts, &other);
    assert_int_equal(facts.ip_version, 0);
    assert_int_equal(aqi_property_number(AQI_PROPERTY(numa_node), &facts), 0);
    assert_int_equal(facts.device_id, AQI_NONE);
    facts.local_memory = 0;
    assert_int_equal(aqi_property_number(AQI_PROPERTY(local_memory), &facts), AQI_NONE);
}

TEST(a_number_is_whole_and_within_its_limit)
{
    const char *malformed[] = {"", "-1", "1 2", "0x", "1x", "256", "0x100", "99999999999999999999"};
    assert_int_equal(aqi_number_parse("255", UINT8_MAX), 255);
    assert_int_equal(aqi_number_parse("0XfF", UINT8_MAX), 255);
    assert_int_equal(aqi_number_parse("010", UINT8_MAX), 10);
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_int_equal(aqi_number_parse(malformed[i], UINT8_MAX), AQI_NONE);
}

TEST(an_address_keeps_a_wide_domain)
{
    assert_string_equal(aqi_pci_text(aqi_pci_parse("10000:E1:1f.7")).text, "10000:e1:1f.7");
    assert_int_equal(aqi_pci_parse("0000:e1:20.0"), AQI_NONE);
    assert_int_equal(aqi_pci_address(0, 0, 0, 8), AQI_NONE);
}

TEST(a_record_that_is_cut_anywhere_is_refused)
{
    char record[] = RECORD(WORKING("level_zero") PVC_VIEW("03"));
    for (size_t length = strlen(record) - strlen("d\n"); length > 0; length--) {
        aqi_machine machine = {0};
        aqi_sentence problem = {""};
        record[length] = '\0';
        assert_int_equal(read_machine(record, &machine, &problem), AQI_RESULT_BAD_INPUT);
        assert_true(*problem.text);
        aqi_machine_free(&machine);
    }
}

TEST(the_failure_of_a_later_source_is_kept)
{
    const aqi_inventory *inventory = judged(RECORD(WORKING("kernel") SOURCE("metal", "crashed")));
    aqi_buffer text = {0};
    assert_false(aqi_inventory_is_complete(inventory));
    aqi_record_write(&text, inventory->machine);
    assert_contains(text.text, SOURCE("metal", "crashed"));
    aqi_buffer_free(&text);
}

TEST(each_source_has_its_own_bit_and_a_scan)
{
    uint32_t taken = 0;
    for (const aqi_source *const *each = aqi_sources; *each; each++) {
        const aqi_source *source = *each;
        assert_int_equal(source->bit, 1U << aqi_source_slot(source->bit));
        assert_int_equal(source->bit & (taken | ~(uint32_t)AQ_SCAN_ALL), 0);
        assert_ptr_equal(aqi_source_named(source->name), source);
        assert_non_null(source->scan);
        assert_int_equal(source->kind == AQI_RUNTIME, source->types != 0);
        if (source->kind != AQI_KERNEL)
            assert_non_null(aqi_source_row_of(source->name));
        taken |= source->bit;
    }
}

/* The page must have the word at the start of some code. */
static void assert_documented(const char *page, const char *word)
{
    static char text[1 << 16];
    FILE *file = fopen(page, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    if (!strstr(text, aqi_say("`%s`", word).text) && !strstr(text, aqi_say("`%s ", word).text))
        fail_msg("%s does not describe `%s`", page, word);
}

static void assert_fields_documented(const aqi_field *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_documented("docs/records.md", fields[i].key);
}

TEST(the_manual_has_every_key_and_code)
{
    assert_fields_documented(aqi_properties, AQI_PROPERTY_COUNT);
    assert_fields_documented(aqi_machine_fields, AQI_MACHINE_FIELD_COUNT);
    assert_fields_documented(aqi_report_fields, AQI_REPORT_FIELD_COUNT);
    for (size_t i = 0; i < AQI_KEYWORD_COUNT; i++)
        assert_documented("docs/records.md", aqi_record_keywords[i]);
    for (size_t i = AQI_NO_FINDING + 1; i < AQI_FINDING_COUNT; i++)
        assert_documented("docs/cli.md", aqi_finding_codes[i]);
    for (size_t i = 0; aq_property_at(i); i++)
        assert_documented("docs/c-api.md", aq_property_at(i));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_property_comes_back_from_a_record_whatever_its_bytes),
        cmocka_unit_test(zero_is_a_value_and_filling_never_replaces_one),
        cmocka_unit_test(a_number_is_whole_and_within_its_limit),
        cmocka_unit_test(an_address_keeps_a_wide_domain),
        cmocka_unit_test(a_record_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(the_failure_of_a_later_source_is_kept),
        cmocka_unit_test(each_source_has_its_own_bit_and_a_scan),
        cmocka_unit_test(the_manual_has_every_key_and_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
