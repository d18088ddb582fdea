#include "cli/system/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

bool aqi_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

size_t aqi_terminal_width(FILE *stream)
{
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool aqi_terminal_enable_escapes(FILE *stream)
{
    (void)stream;
    return true;
}
