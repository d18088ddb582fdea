#include "os/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char target[PATH_MAX], draft[PATH_MAX + 16];

void aqi_output_prepare(void)
{
}

static void discard_draft(void)
{
    if (*draft)
        unlink(draft);
}

static void discard_and_die(int number)
{
    unlink(draft);
    signal(number, SIG_DFL);
    raise(number);
}

static int become_stdout(int file)
{
    if (file < 0 || dup2(file, STDOUT_FILENO) < 0)
        return errno;
    if (file != STDOUT_FILENO)
        close(file);
    return 0;
}

int aqi_output_redirect(const char *path)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* A device or a pipe must be written, not replaced. */
    if (exists && (!S_ISREG(old.st_mode) || strcmp(path, "/dev/stdout") == 0))
        return become_stdout(open(path, O_WRONLY | O_APPEND));
    if (!realpath(path, target) && snprintf(target, sizeof target, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    const char *slash = strrchr(target, '/');
    /* A dot file, which Node Feature Discovery, node_exporter and --from all pass over. */
    snprintf(draft, sizeof draft, "%.*s.aq-XXXXXX", slash ? (int)(slash + 1 - target) : 0, target);
    int error = become_stdout(mkstemp(draft));
    if (error) {
        *draft = '\0';
        return error;
    }
    atexit(discard_draft);
    const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], discard_and_die) == SIG_IGN)
            signal(endings[i], SIG_IGN);
    mode_t mask = umask(0);
    umask(mask);
    return fchmod(STDOUT_FILENO, exists ? old.st_mode & 0777 : 0666 & ~mask) ? errno : 0;
}

int aqi_output_close(bool keep)
{
    if (fflush(stdout) || ferror(stdout))
        return errno ? errno : EIO;
    if (!*draft || !keep)
        return 0;
    if (fsync(STDOUT_FILENO) || rename(draft, target))
        return errno;
    *draft = '\0';
    return 0;
}
