#include "cli/system/terminal.h"

#include <io.h>
#include <windows.h>

/* Headers from before Windows 10 lack ENABLE_VIRTUAL_TERMINAL_PROCESSING. */
enum { OBEY_ESCAPES = 0x0004 };

static HANDLE handle_of(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as an integer */
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* _isatty would not do, because it is also true of NUL. */
bool aqi_is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

size_t aqi_terminal_width(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO console;
    if (!GetConsoleScreenBufferInfo(handle_of(stream), &console))
        return 0;
    int width = console.srWindow.Right - console.srWindow.Left + 1;
    return (size_t)width;
}

bool aqi_terminal_enable_escapes(FILE *stream)
{
    HANDLE console = handle_of(stream);
    DWORD mode;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | OBEY_ESCAPES);
}
