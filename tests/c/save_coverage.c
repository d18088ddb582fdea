/* gcov saves its counts when a process exits, which a probe and an exec never do. In a coverage
 * build, the linker sends their last calls through here. */
#include "cli/probe/probe_list.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and gcov choose these names */
void __gcov_dump(void), __gcov_reset(void);
void __real_aqi_child_send(const char *bytes, size_t size);
void __wrap_aqi_child_send(const char *bytes, size_t size);
int __real_execvp(const char *file, char *const arguments[]);
int __wrap_execvp(const char *file, char *const arguments[]);

/* The parent may kill a probe as soon as it has the last line. */
void __wrap_aqi_child_send(const char *bytes, size_t size)
{
    if (strstr(bytes, LAST_LINE))
        __gcov_dump();
    __real_aqi_child_send(bytes, size);
}

int __wrap_execvp(const char *file, char *const arguments[])
{
    __gcov_dump();
    __gcov_reset();
    return __real_execvp(file, arguments);
}
/* NOLINTEND(bugprone-reserved-identifier) */
