/* These locks last through an exec, and no child of the command inherits them. */
#include "cli/system/claims.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Shells use the descriptors below this for their redirections. */
enum { LOWEST_DESCRIPTOR = 10, MICROSECONDS_PER_MILLISECOND = 1000 };

static int lock_file = -1;

/* It does not follow TMPDIR, which tests often set for themselves. */
static int open_lock_file(void)
{
    struct stat about;
    int kept = -1;
    int file = open(aqi_say("/tmp/archquery-%u.lock", (unsigned)geteuid()).text,
                    O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK, S_IRUSR | S_IWUSR);
    if (file < 0)
        return -1;
    /* Another user could make us wait for ever. */
    if (fstat(file, &about) == 0 && about.st_uid == geteuid())
        kept = fcntl(file, F_DUPFD, LOWEST_DESCRIPTOR);
    close(file);
    return kept;
}

bool aqi_claim(const char *card, int64_t piece, aqi_claim_kind kind)
{
    aqi_claim_range range = aqi_range_of_claim(card, piece);
    struct flock lock = {.l_type = kind == AQI_SHARED ? F_RDLCK : F_WRLCK,
                         .l_whence = SEEK_SET,
                         .l_start = range.start,
                         .l_len = range.length};
    if (lock_file < 0)
        lock_file = open_lock_file();
    return fcntl(lock_file, F_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

void aqi_drop_claims(void)
{
    close(lock_file);
    lock_file = -1;
}

void aqi_pause_for_claims(void)
{
    usleep(AQI_CLAIM_PAUSE_MILLISECONDS * MICROSECONDS_PER_MILLISECOND);
}
