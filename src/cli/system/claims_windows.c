/* On Windows `run` waits for its command, so these locks last as long as the test. */
#include "cli/system/claims.h"

#include <stdlib.h>
#include <windows.h>

static HANDLE lock_file;

/* It does not follow TEMP, which tests often set for themselves. */
static HANDLE open_lock_file(void)
{
    const char *folder = getenv("LOCALAPPDATA");
    return CreateFileA(folder ? aqi_say("%s\\archquery.lock", folder).text : "", GENERIC_READ,
                       FILE_SHARE_READ, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
}

bool aqi_claim(const char *card, int64_t piece, aqi_claim_kind kind)
{
    aqi_claim_range range = aqi_range_of_claim(card, piece);
    OVERLAPPED start = {.Offset = range.start};
    DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (kind == AQI_SHARED ? 0 : LOCKFILE_EXCLUSIVE_LOCK);
    if (!lock_file)
        lock_file = open_lock_file();
    return LockFileEx(lock_file, flags, 0, range.length, 0, &start) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void aqi_drop_claims(void)
{
    CloseHandle(lock_file);
    lock_file = NULL;
}

void aqi_pause_for_claims(void)
{
    Sleep(AQI_CLAIM_PAUSE_MILLISECONDS);
}
