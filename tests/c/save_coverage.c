/* gcov saves its counts when a process exits, which a probe never does. In a coverage build, the
 * linker sends its messages through here. */
#include "cli/probe/probe_list.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and gcov choose these names */
void __gcov_dump(void);
void __real_aqi_child_send(const char *bytes, size_t size);
void __wrap_aqi_child_send(const char *bytes, size_t size);

/* The parent may kill a probe as soon as it has the last line. */
void __wrap_aqi_child_send(const char *bytes, size_t size)
{
    if (strstr(bytes, LAST_LINE))
        __gcov_dump();
    __real_aqi_child_send(bytes, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
