#include "cli/system/output.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const char *target;
static char draft[4 * MAX_PATH];

void aqi_output_prepare(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
}

static void discard_draft(void)
{
    if (*draft) {
        fclose(stdout);
        remove(draft);
    }
}

int aqi_output_redirect(const char *path)
{
    size_t folder = strlen(path);
    while (folder && !strchr("/\\:", path[folder - 1]))
        folder--;
    target = path;
    snprintf(draft, sizeof draft, "%.*s.aq-%lu", (int)folder, path, GetCurrentProcessId());
    if (!freopen(draft, "wb", stdout)) {
        *draft = '\0';
        return errno;
    }
    atexit(discard_draft);
    return 0;
}

int aqi_output_close(bool keep)
{
    if (fflush(stdout) || ferror(stdout))
        return errno ? errno : EIO;
    if (!*draft || !keep)
        return 0;
    bool moved = !fclose(stdout) &&
                 MoveFileExA(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    if (!moved)
        remove(draft);
    *draft = '\0';
    return moved ? 0 : EACCES;
}
