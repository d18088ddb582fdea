/* Runs a command, and prints its peak memory in KiB on stderr. A child of Python would count the
 * interpreter's too, and not every machine has GNU time. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct rusage usage;
    if (argc < 2)
        return 2;
    if (fork() == 0)
        _exit(execv(argv[1], argv + 1));
    if (wait4(-1, NULL, 0, &usage) < 0)
        return 2;
    fprintf(stderr, "%ld\n", usage.ru_maxrss);
    return 0;
}
