/* How a question ended. The command turns this into an exit status, and the C API into a status. */
#ifndef AQI_UTIL_RESULT_H
#define AQI_UTIL_RESULT_H

typedef enum aqi_result {
    AQI_RESULT_YES,
    AQI_RESULT_NO,
    AQI_RESULT_UNKNOWN,   /* the facts do not settle it */
    AQI_RESULT_FAULT,     /* a driver's failure or a permission may hide the answer */
    AQI_RESULT_AMBIGUOUS, /* this machine has several answers, and the caller must choose */
    AQI_RESULT_BAD_INPUT,
    AQI_RESULT_NO_MEMORY,
    AQI_RESULT_COUNT
} aqi_result;

/* The one that stands for both, as for two machines of a fleet. */
static inline aqi_result aqi_worse_result(aqi_result a, aqi_result b)
{
    static const int seriousness[AQI_RESULT_COUNT] = {
        [AQI_RESULT_YES] = 0,      [AQI_RESULT_UNKNOWN] = 1,   [AQI_RESULT_NO] = 2,
        [AQI_RESULT_FAULT] = 3,    [AQI_RESULT_AMBIGUOUS] = 4, [AQI_RESULT_BAD_INPUT] = 5,
        [AQI_RESULT_NO_MEMORY] = 6};
    return seriousness[a] >= seriousness[b] ? a : b;
}

#endif
