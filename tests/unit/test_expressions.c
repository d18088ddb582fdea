/* Expressions, driver versions and selectors. */
#include "judged.h"

#include "util/truth.h"

static aq_truth value_on(const aqi_inventory *inventory, const char *text)
{
    aqi_expression expression = parsed(text);
    aqi_subject subject = aqi_subject_of_view(inventory, inventory->views[0]);
    aq_truth value = aqi_expression_value(&expression, &subject);
    aqi_expression_free(&expression);
    return value;
}

/* Kleene's logic as arithmetic: "and" is the least, "or" the greatest, and "not" the mirror. */
enum { FALSE_LEVEL, UNKNOWN_LEVEL, TRUE_LEVEL, LEVEL_COUNT };

/* Writes a random expression, and gives its level on a PVC whose memory is unknown. */
static int write_at_random(aqi_buffer *out, int depth) /* NOLINT(misc-no-recursion) */
{
    static const char *const words[LEVEL_COUNT] = {"bmg", "memory > 1G", "PVC"};
    enum { WORD, NOT, AND, OR, SHAPE_COUNT } shape = depth ? seeded_below(SHAPE_COUNT) : WORD;
    if (shape == WORD) {
        int level = (int)seeded_below(LEVEL_COUNT);
        aqi_buffer_put(out, words[level]);
        return level;
    }
    aqi_buffer_put(out, shape == NOT ? "!(" : "(");
    int left = write_at_random(out, depth - 1), level = TRUE_LEVEL - left;
    if (shape != NOT) {
        aqi_buffer_put(out, shape == AND ? "&&" : " || ");
        int right = write_at_random(out, depth - 1);
        level = (left < right) == (shape == AND) ? left : right;
    }
    aqi_buffer_put(out, ")");
    return level;
}

TEST(any_expression_follows_three_valued_logic)
{
    const aq_truth truths[LEVEL_COUNT] = {AQ_NO, AQ_UNKNOWN, AQ_YES};
    const aqi_inventory *pvc = judged(RECORD(WORKING("level_zero") PVC_VIEW("03")));
    for (int round = 0; round < 1000; round++) {
        aqi_buffer text = {0};
        aq_truth expected = truths[write_at_random(&text, 5)];
        if (value_on(pvc, text.text) != expected)
            fail_msg("%s", text.text);
        aqi_buffer_free(&text);
    }
}

TEST(not_binds_before_and_before_or)
{
    const aqi_inventory *pvc = judged(RECORD(WORKING("level_zero") PVC_VIEW("03")));
    assert_int_equal(value_on(pvc, "pvc || bmg && bmg"), AQ_YES);
    assert_int_equal(value_on(pvc, "!pvc && bmg"), AQ_NO);
}

TEST(every_shown_number_can_be_compared)
{
    for (const aqi_field *property = NULL; (property = aqi_next_shown_property(property));) {
        if (!aqi_field_is_number(property))
            continue;
        const char *key = property->key;
        const aqi_inventory *with =
            judged(aqi_say(RECORD(WORKING("opencl") PVC_VIEW("03") "%s 4096\n"), key).text);
        assert_int_equal(value_on(with, aqi_say("%s == 4096", key).text), AQ_YES);
        assert_int_equal(value_on(with, aqi_say("%s > 4096", key).text), AQ_NO);
        const aqi_inventory *without = judged(RECORD(WORKING("opencl") PVC_VIEW("03")));
        assert_int_equal(value_on(without, aqi_say("%s != 4096", key).text), AQ_UNKNOWN);
    }
}

TEST(a_view_takes_a_property_that_only_the_kernel_has)
{
    const aqi_inventory *inventory = judged(RECORD(WORKING("opencl") PVC_VIEW(
        "03") "local_memory 131072\n" WORKING("kernel") PVC_FUNCTION("03") "numa_node 0\n"));
    assert_int_equal(value_on(inventory, "numa_node == 0 && local_memory == 128K"), AQ_YES);
}

TEST(each_version_shape_is_the_first_that_its_example_fits)
{
    for (const aqi_version_shape *shape = aqi_version_shapes; shape->example; shape++)
        assert_ptr_equal(aqi_driver_version_parse(shape->example).shape, shape);
}

enum { INCOMPARABLE = 2 };

static int order_of(const char *left, const char *right)
{
    aqi_driver_version a = aqi_driver_version_parse(left), b = aqi_driver_version_parse(right);
    int order;
    return aqi_driver_version_compare(&a, &b, &order) ? order : INCOMPARABLE;
}

TEST(driver_versions_compare_only_within_a_scheme)
{
    assert_int_equal(order_of("1.14.37020", "26.05.037020"), 0);
    assert_int_equal(order_of("17010844", "37020"), 0);
    assert_int_equal(order_of("580.178.04", "580"), 0);
    assert_int_equal(order_of("580.9", "580.178.04"), -1);
    assert_int_equal(order_of("31.0.101.5522", "101.5521"), 1);
    assert_int_equal(order_of("580.178.04", "37020"), INCOMPARABLE);
    assert_int_equal(order_of("1.3.0", "37020"), INCOMPARABLE);
}

/* `expected` has a y for each of these devices that the selector takes. */
static void assert_selected(const char *text, const char *expected)
{
    const aqi_selectable devices[] = {{"level_zero", AQI_TYPE_GPU, 0, 2},
                                      {"level_zero", AQI_TYPE_GPU, 1, 0},
                                      {"opencl", AQI_TYPE_CPU, 0, 0},
                                      {"cuda", AQI_TYPE_GPU, 0, 0}};
    char taken[COUNT_OF(devices) + 1] = "";
    aqi_selector selector = {0};
    aqi_syntax_error error;
    assert_int_equal(aqi_selector_parse(text, AQI_DPCPP_GRAMMAR_OR_IDS, &selector, &error),
                     AQI_RESULT_YES);
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        taken[i] = aqi_selector_takes(&selector, &devices[i]) ? 'y' : 'n';
    assert_string_equal(taken, expected);
    aqi_selector_free(&selector);
}

TEST(selectors_take_what_they_name)
{
    assert_selected("*:gpu", "yyny");
    assert_selected("LEVEL_ZERO:1;opencl:*", "nyyn");
    assert_selected("*:*;!level_zero:0", "nyyy");
    assert_selected("!cuda:*", "yyyn");
    assert_selected("level_zero:*.*", "ynnn");
    assert_selected("[level_zero:gpu:1],cuda:gpu:0", "nyny");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_expression_follows_three_valued_logic),
        cmocka_unit_test(not_binds_before_and_before_or),
        cmocka_unit_test(every_shown_number_can_be_compared),
        cmocka_unit_test(a_view_takes_a_property_that_only_the_kernel_has),
        cmocka_unit_test(each_version_shape_is_the_first_that_its_example_fits),
        cmocka_unit_test(driver_versions_compare_only_within_a_scheme),
        cmocka_unit_test(selectors_take_what_they_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
