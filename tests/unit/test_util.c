#include "testing.h"

#include "util/buffer.h"
#include "util/pairs.h"
#include "util/printable.h"
#include "util/suggest.h"
#include "util/tally.h"

TEST(names_are_compared_whatever_their_case_dashes_and_outer_spaces)
{
    char too_long[AQI_NAME_SIZE + 1] = "";
    memset(too_long, 'a', AQI_NAME_SIZE);
    assert_string_equal(aqi_fold(" \tLevel-Zero\r\n").text, "level_zero");
    assert_string_equal(aqi_fold("sm 90").text, "sm 90");
    assert_string_equal(aqi_fold(too_long).text, "");
}

TEST(a_list_has_whole_words_only)
{
    assert_true(aqi_list_has("xe2 xe3", "xe3"));
    assert_false(aqi_list_has("xe2 xe3", "xe"));
    assert_false(aqi_list_has("xe2 xe3", "e2"));
    assert_int_equal(aqi_item_count(aqi_items_of(",a,,b;", ",;")), 2);
    assert_int_equal(aqi_item_count(aqi_items_of(NULL, ",")), 0);
}

TEST(versions_sort_by_their_numbers)
{
    assert_true(aqi_version_parse("12.10") > aqi_version_parse("12.9.1"));
    assert_int_equal(aqi_version_without_patch(aqi_version_parse("4.6.1")),
                     aqi_version_parse("4.6"));
    assert_string_equal(aqi_version_text(aqi_version_parse("12.8.1")).text, "12.8");
    assert_int_equal(aqi_version_parse("twelve"), 0);
    assert_int_equal(aqi_version_parse(""), 0);
}

TEST(a_sentence_that_does_not_fit_shows_that_it_was_cut)
{
    aqi_sentence sentence = aqi_say("%*s", 2 * AQI_SENTENCE_SIZE, "end");
    assert_int_equal(strlen(sentence.text), AQI_SENTENCE_SIZE - 1);
    assert_string_equal(sentence.text + strlen(sentence.text) - 3, "...");
}

TEST(a_fixed_buffer_holds_the_start_of_what_a_growing_one_holds)
{
    for (size_t size = 1; size < 80; size++) {
        char memory[80];
        aqi_buffer growing = {0}, fixed = aqi_buffer_over(memory, size);
        for (int i = 0; i < 30; i++) {
            int width = (int)seeded_below(40);
            aqi_buffer_print(&growing, "%*d", width, i);
            aqi_buffer_print(&fixed, "%*d", width, i);
            aqi_buffer_join(&growing, ",", "x");
            aqi_buffer_join(&fixed, ",", "x");
        }
        assert_int_equal(fixed.length, growing.length);
        assert_int_equal(strlen(memory), size - 1);
        assert_memory_equal(memory, growing.text, size - 1);
        aqi_buffer_free(&growing);
    }
}

TEST(controls_and_broken_utf8_are_not_printable)
{
    char text[] = "\xc3\xa9 \x1b[2J \xc2\x9b \xff \xc0\xaf \xed\xa0\x80 \xf0\x9f\x98\x80";
    aqi_make_printable(text);
    assert_string_equal(text, "\xc3\xa9 ?[2J ?? ? ?? ??? \xf0\x9f\x98\x80");
}

static aqi_sentence suggestion_for(const char *typed)
{
    aqi_suggestion nearest = aqi_suggestion_for(typed);
    aqi_suggestion_offer_list(&nearest, "kokkos nvcc hipcc");
    return aqi_suggestion_text(&nearest);
}

TEST(only_a_near_word_is_suggested)
{
    assert_contains(suggestion_for("Kokos").text, "'kokkos'");
    assert_string_equal(suggestion_for("fortran").text, "");
}

TEST(setting_a_pair_replaces_its_value)
{
    aqi_pairs pairs = {0};
    assert_true(aqi_pairs_add_text(&pairs, "A=1=2"));
    assert_string_equal(aqi_pairs_get(&pairs, "A"), "1=2");
    assert_true(aqi_pairs_set(&pairs, "A", ""));
    assert_string_equal(aqi_pairs_get(&pairs, "A"), "");
    assert_int_equal(pairs.count, 1);
    assert_null(aqi_pairs_get(&pairs, "a"));
    aqi_pairs_free(&pairs);
}

TEST(a_tally_counts_each_word_once)
{
    aqi_tally tally = {0};
    for (aqi_items item = aqi_items_of("b a b", " "); aqi_next_item(&item);)
        assert_true(aqi_tally_add(&tally, item.text));
    aqi_tally_sort(&tally);
    assert_int_equal(tally.count, 2);
    assert_string_equal(tally.items[1].word, "b");
    assert_int_equal(tally.items[1].count, 2);
    aqi_tally_free(&tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_compared_whatever_their_case_dashes_and_outer_spaces),
        cmocka_unit_test(a_list_has_whole_words_only),
        cmocka_unit_test(versions_sort_by_their_numbers),
        cmocka_unit_test(a_sentence_that_does_not_fit_shows_that_it_was_cut),
        cmocka_unit_test(a_fixed_buffer_holds_the_start_of_what_a_growing_one_holds),
        cmocka_unit_test(controls_and_broken_utf8_are_not_printable),
        cmocka_unit_test(only_a_near_word_is_suggested),
        cmocka_unit_test(setting_a_pair_replaces_its_value),
        cmocka_unit_test(a_tally_counts_each_word_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
