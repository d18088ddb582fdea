/* The answer is written to a draft beside the target, and takes the target's place once it is
 * whole. */
#include "cli/system/output.h"

#include "cli/system/output_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, CHUNK_SIZE = 1 << 16, PERMISSION_BITS = 07777, NEW_FILE_MODE = 0666 };

static char target[PATH_MAX];                      /* empty while stdout is a stream */
static char draft[PATH_MAX + sizeof ".aq-XXXXXX"]; /* empty if the draft has no name */
static pid_t draft_owner;

void aqi_output_prepare(void)
{
}

/* A child inherits our exit and signal handlers, and a driver may make it run them. */
static void discard_draft(void)
{
    if (*draft && getpid() == draft_owner)
        unlink(draft);
}

static void discard_draft_and_die(int number)
{
    discard_draft();
    signal(number, SIG_DFL);
    raise(number);
}

static void discard_draft_at_any_ending(void)
{
    const int endings[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                           SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
    draft_owner = getpid();
    atexit(discard_draft);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (signal(endings[i], discard_draft_and_die) == SIG_IGN)
            signal(endings[i], SIG_IGN);
}

static int become_stdout(int file)
{
    if (file < 0 || dup2(file, STDOUT_FILENO) < 0)
        return errno;
    if (file != STDOUT_FILENO)
        close(file);
    return 0;
}

/* The length of the path up to and including its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* Where /dev/stdout and /dev/fd/N lead: a link that stands for a process's open file. */
static bool names_a_descriptor(const char *path)
{
    char folder[PATH_MAX + 1], resolved[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    return realpath(folder, resolved) && aqi_is_descriptor_folder(resolved);
}

/* Sets `target`. Unlike realpath, this also follows a link to a file that does not exist yet. */
static int follow_links(const char *path)
{
    if (snprintf(target, sizeof target, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0 || names_a_descriptor(target))
            return 0;
        int kept = link[0] == '/' ? 0 : folder_length(target);
        if (kept + length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + kept, link, (size_t)length);
        target[kept + length] = '\0';
    }
    return ELOOP;
}

static bool is_open_as(int descriptor, const struct stat *file)
{
    struct stat open_file;
    return fstat(descriptor, &open_file) == 0 && open_file.st_dev == file->st_dev &&
           open_file.st_ino == file->st_ino;
}

/* A descriptor that the caller gave us for the target, or -1. */
static int inherited_descriptor(const struct stat *file)
{
    int named = STDOUT_FILENO;
    if (names_a_descriptor(target))
        named = (int)strtol(target + folder_length(target), NULL, 10);
    const int candidates[] = {named, STDOUT_FILENO, STDERR_FILENO};
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++)
        if (is_open_as(candidates[i], file))
            return candidates[i];
    return -1;
}

/* Sharing the caller's descriptor shares its position, so what it writes next follows our text. */
static int write_to_stream(int inherited)
{
    int stream = inherited >= 0 ? dup(inherited) : open(target, O_WRONLY | O_APPEND);
    *target = '\0';
    return become_stdout(stream);
}

/* For a file that we may write, in a folder where we may not. */
static int write_to_nameless_draft(void)
{
    FILE *nameless = tmpfile();
    return become_stdout(nameless ? fileno(nameless) : -1);
}

static int write_to_draft(void)
{
    /* A dot file, which Node Feature Discovery, node_exporter and --from all pass over. */
    snprintf(draft, sizeof draft, "%.*s.aq-XXXXXX", folder_length(target), target);
    int error = become_stdout(mkstemp(draft));
    if (!error) {
        discard_draft_at_any_ending();
        return 0;
    }
    *draft = '\0';
    bool folder_is_closed = error == EACCES || error == EROFS;
    return folder_is_closed && access(target, W_OK) == 0 ? write_to_nameless_draft() : error;
}

int aqi_output_redirect(const char *path)
{
    int error = follow_links(path);
    if (error)
        return error;
    struct stat old;
    if (stat(target, &old) != 0)
        return write_to_draft();
    int inherited = inherited_descriptor(&old);
    if (inherited >= 0 || !S_ISREG(old.st_mode) || names_a_descriptor(target))
        return write_to_stream(inherited);
    return write_to_draft();
}

/* False if a reader of the old file might not reach the draft once it had taken its place. */
static bool make_draft_like_target(void)
{
    struct stat old;
    if (stat(target, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return fchmod(STDOUT_FILENO, NEW_FILE_MODE & ~mask) == 0;
    }
    bool has_other_names = old.st_nlink > 1;
    return !has_other_names && fchown(STDOUT_FILENO, old.st_uid, old.st_gid) == 0 &&
           fchmod(STDOUT_FILENO, old.st_mode & PERMISSION_BITS) == 0 &&
           aqi_copy_access_list(target, STDOUT_FILENO);
}

static int copy_draft_to(int file)
{
    char chunk[CHUNK_SIZE];
    off_t size = lseek(STDOUT_FILENO, 0, SEEK_END);
    /* The space is taken first, so that a full disk leaves the old text. */
    int error = size > 0 ? aqi_reserve_space(file, size) : 0;
    if (error == ENOSPC || error == EDQUOT)
        return error;
    for (off_t copied = 0; copied < size;) {
        ssize_t length = pread(STDOUT_FILENO, chunk, sizeof chunk, copied);
        ssize_t written = length > 0 ? write(file, chunk, (size_t)length) : -1;
        if (written < 0)
            return errno;
        copied += written;
    }
    return ftruncate(file, size) || fsync(file) ? errno : 0;
}

static int overwrite_target(void)
{
    int file = open(target, O_WRONLY | O_CREAT, NEW_FILE_MODE);
    if (file < 0)
        return errno;
    int error = copy_draft_to(file);
    close(file);
    return error;
}

int aqi_output_close(bool keep)
{
    if (fflush(stdout) || ferror(stdout))
        return errno ? errno : EIO;
    if (!*target || !keep)
        return 0;
    if (!*draft || !make_draft_like_target())
        return overwrite_target();
    if (fsync(STDOUT_FILENO))
        return errno;
    /* A file that is mounted into a container cannot be replaced. */
    if (rename(draft, target))
        return errno == EBUSY ? overwrite_target() : errno;
    *draft = '\0';
    return 0;
}
