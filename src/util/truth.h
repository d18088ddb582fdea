/* Logic with three values: what cannot be decided stays unknown. */
#ifndef AQI_UTIL_TRUTH_H
#define AQI_UTIL_TRUTH_H

#include <archquery/archquery.h>

static inline aq_truth aqi_truth_of(bool value)
{
    return value ? AQ_YES : AQ_NO;
}

static inline aq_truth aqi_not(aq_truth a)
{
    return a == AQ_UNKNOWN ? AQ_UNKNOWN : aqi_truth_of(a == AQ_NO);
}

static inline aq_truth aqi_and(aq_truth a, aq_truth b)
{
    if (a == AQ_NO || b == AQ_NO)
        return AQ_NO;
    return a == AQ_YES && b == AQ_YES ? AQ_YES : AQ_UNKNOWN;
}

static inline aq_truth aqi_or(aq_truth a, aq_truth b)
{
    return aqi_not(aqi_and(aqi_not(a), aqi_not(b)));
}

#endif
