/* Claims on GPUs, among one user's tests. Each is a lock on a byte range of one empty file, so it
 * ends with its process, however that ends. claims_posix.c or claims_windows.c. */
#ifndef AQI_CLAIMS_H
#define AQI_CLAIMS_H

#include "util/text.h"

typedef enum aqi_claim_kind { AQI_SHARED, AQI_EXCLUSIVE } aqi_claim_kind;

/* Short enough to get in between the end of one test and the start of the next. */
enum { AQI_CLAIM_PAUSE_MILLISECONDS = 5 };

typedef struct aqi_claim_range {
    uint32_t start, length;
} aqi_claim_range;

/* A whole card covers its pieces. Two cards that share a range only wait for each other. */
static inline aqi_claim_range aqi_range_of_claim(const char *card, int64_t piece)
{
    enum { PIECES = 1 << 8, CARD_BITS = 22 };
    uint64_t hash = 0;
    for (; *card; card++)
        hash = (hash + (unsigned char)*card) * AQI_GOLDEN_RATIO;
    uint32_t start = (uint32_t)(hash >> (64 - CARD_BITS)) * PIECES;
    if (piece == AQI_NONE)
        return (aqi_claim_range){start, PIECES};
    return (aqi_claim_range){start + (uint32_t)(piece % PIECES), 1};
}

/* It never waits, and is false only if another process's claim is in the way. Where the file cannot
 * be had, every claim succeeds: a test that shares a GPU is better than one that is skipped. */
bool aqi_claim(const char *card, int64_t piece, aqi_claim_kind kind);
void aqi_drop_claims(void);
void aqi_pause_for_claims(void);

#endif
