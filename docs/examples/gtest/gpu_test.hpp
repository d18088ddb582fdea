// Skips and expected failures for GoogleTest. Copy this file into your tests.
#pragma once

#include <archquery/archquery.h>
#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

// Under ARCHQUERY_STRICT=1, a machine that has lost its GPU fails the test instead of skipping it.
inline void demand_a_gpu_if_strict(const aq_inventory *inventory)
{
    const char *strict = std::getenv("ARCHQUERY_STRICT");
    if (!strict || std::string(strict) != "1")
        return;
    aq_answer answer = {AQ_UNKNOWN, 0, ""};
    aq_check_inventory(inventory, "gpu", &answer);
    if (answer.truth != AQ_YES)
        ADD_FAILURE() << "ARCHQUERY_STRICT is set, and " << answer.reason;
}

// A misspelt word or a driver's fault fails the test, so that neither can pass for a skip.
inline aq_answer ask_gpu(const char *expression)
{
    static aq_inventory *inventory;
    static const aq_status scanned = aq_scan(AQ_SCAN_ALL, &inventory);
    aq_answer answer = {AQ_UNKNOWN, 0, ""};
    if (scanned != AQ_OK)
        ADD_FAILURE() << aq_status_text(scanned);
    else if (aq_check_inventory(inventory, expression, &answer) != AQ_OK)
        ADD_FAILURE() << answer.reason;
    else
        demand_a_gpu_if_strict(inventory);
    return answer;
}

#define GPU_REQUIRES(expression)                                                                   \
    do {                                                                                           \
        aq_answer gpu_answer = ask_gpu(expression);                                                \
        if (gpu_answer.truth != AQ_YES)                                                            \
            GTEST_SKIP() << gpu_answer.reason;                                                     \
    } while (false)

// Runs `body`. Where the expression holds, a failure becomes a skip, and a pass becomes a failure.
template <class Body> void gpu_xfail(const char *expression, const char *reason, Body body)
{
    aq_answer answer = ask_gpu(expression);
    if (answer.truth == AQ_NO)
        return body();
    if (answer.truth == AQ_UNKNOWN)
        GTEST_SKIP() << answer.reason;
    testing::TestPartResultArray results;
    {
        testing::ScopedFakeTestPartResultReporter intercept(&results);
        body();
    }
    for (int i = 0; i < results.size(); i++) {
        const testing::TestPartResult &result = results.GetTestPartResult(i);
        if (result.failed())
            GTEST_SKIP() << "XFAIL: " << reason;
        if (result.skipped())
            GTEST_SKIP() << result.message();
    }
    FAIL() << "XPASS: " << reason;
}
