#include "cli/system/process.h"

#include "util/text.h"

#include <errno.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_COMMAND_LINE = 32767, POLL_MILLISECONDS = 2, REAPING_MILLISECONDS = 300 };

struct aqi_child {
    HANDLE process, pipe;
};

static aqi_child children[AQI_MAX_CHILDREN];
static size_t child_count;
static HANDLE parent_pipe;

typedef struct command_line {
    char text[LONGEST_COMMAND_LINE];
    size_t length;
} command_line;

static void repeat(command_line *line, char c, size_t count)
{
    for (; count; count--, line->length++)
        if (line->length < sizeof line->text - 1)
            line->text[line->length] = c;
}

/* Quotes as the C runtime unquotes: backslashes are special only before a quote. */
static void add_argument(command_line *line, const char *argument)
{
    size_t quoted = !*argument || strpbrk(argument, " \t\n\"");
    repeat(line, ' ', line->length > 0);
    repeat(line, '"', quoted);
    for (;; argument++) {
        size_t backslashes = strspn(argument, "\\");
        argument += backslashes;
        bool before_quote = *argument == '"' || (!*argument && quoted);
        repeat(line, '\\', before_quote ? 2 * backslashes + (*argument == '"') : backslashes);
        if (!*argument)
            break;
        repeat(line, *argument, 1);
    }
    repeat(line, '"', quoted);
}

/* The job's last handle closes when we end, however we end, and that kills its members. */
static void bind_to_our_life(HANDLE process)
{
    static HANDLE job;
    if (!job) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        job = CreateJobObjectA(NULL, NULL);
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }
    AssignProcessToJobObject(job, process);
}

static HANDLE start(command_line *line, char *const arguments[], STARTUPINFOA *startup, DWORD flags)
{
    PROCESS_INFORMATION started;
    for (; *arguments; arguments++)
        add_argument(line, *arguments);
    if (line->length >= sizeof line->text ||
        !CreateProcessA(NULL, line->text, NULL, NULL, TRUE, flags | CREATE_SUSPENDED, NULL, NULL,
                        startup, &started))
        return NULL;
    bind_to_our_life(started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return started.hProcess;
}

/* The child inherits the pipe and nothing else, or the caller would wait on its copy of stdout. */
static HANDLE start_self(char *const arguments[], HANDLE pipe)
{
    command_line line = {0};
    char self[MAX_PATH * 4];
    union {
        char bytes[256];
        void *alignment;
    } storage;
    SIZE_T size = sizeof storage;
    STARTUPINFOEXA startup = {
        {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = pipe},
        (void *)&storage};
    if (!GetModuleFileNameA(NULL, self, sizeof self) ||
        !InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size))
        return NULL;
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &pipe,
                              sizeof pipe, NULL, NULL);
    add_argument(&line, self);
    add_argument(&line, AQI_CHILD_VERB);
    HANDLE process = start(&line, arguments, &startup.StartupInfo,
                           EXTENDED_STARTUPINFO_PRESENT | DETACHED_PROCESS);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return process;
}

aqi_child *aqi_child_start(aqi_child_main *entry, char *const arguments[])
{
    (void)entry; /* the new process finds it through aqi_child_resume */
    HANDLE ours, theirs;
    if (child_count == AQI_MAX_CHILDREN || !CreatePipe(&ours, &theirs, NULL, 1 << 16))
        return NULL;
    SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    HANDLE process = start_self(arguments, theirs);
    CloseHandle(theirs);
    if (!process) {
        CloseHandle(ours);
        return NULL;
    }
    children[child_count] = (aqi_child){process, ours};
    return &children[child_count++];
}

static LONG WINAPI end_without_dialog(EXCEPTION_POINTERS *exception)
{
    TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

void aqi_child_resume(aqi_child_main *entry, int argc, char **argv)
{
    if (argc < 2 || !aqi_equal(argv[1], AQI_CHILD_VERB))
        return;
    HANDLE self = GetCurrentProcess();
    DuplicateHandle(self, GetStdHandle(STD_OUTPUT_HANDLE), self, &parent_pipe, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    if (freopen("NUL", "w", stdout))
        SetStdHandle(STD_OUTPUT_HANDLE, CreateFileA("NUL", GENERIC_WRITE, FILE_SHARE_WRITE, NULL,
                                                    OPEN_EXISTING, 0, NULL));
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(end_without_dialog);
    entry(argv + 2);
    TerminateProcess(self, 0); /* no DLL is told, so a driver cannot hang while it unloads */
}

void aqi_child_send(const char *text, size_t length)
{
    DWORD sent;
    if (!WriteFile(parent_pipe, text, (DWORD)length, &sent, NULL))
        TerminateProcess(GetCurrentProcess(), 1);
}

/* Anonymous pipes cannot be waited on. */
void aqi_children_wait(double seconds)
{
    if (seconds > 0)
        Sleep(POLL_MILLISECONDS);
}

size_t aqi_child_receive(aqi_child *child, char *text, size_t size)
{
    DWORD waiting = 0, length = 0;
    if (PeekNamedPipe(child->pipe, NULL, 0, NULL, &waiting, NULL) && waiting)
        ReadFile(child->pipe, text, waiting < size ? waiting : (DWORD)size, &length, NULL);
    return length;
}

static bool has_ended(HANDLE process, DWORD patience, aqi_ending *ending)
{
    DWORD status = 0;
    if (WaitForSingleObject(process, patience) != WAIT_OBJECT_0)
        return false;
    GetExitCodeProcess(process, &status);
    *ending = (aqi_ending){0, status};
    return true;
}

bool aqi_child_ended(aqi_child *child, aqi_ending *ending)
{
    return has_ended(child->process, 0, ending);
}

void aqi_child_kill(aqi_child *child)
{
    TerminateProcess(child->process, 1);
}

void aqi_children_finish(void)
{
    ULONGLONG end = GetTickCount64() + REAPING_MILLISECONDS;
    for (size_t i = 0; i < child_count; i++)
        aqi_child_kill(&children[i]);
    for (; child_count; child_count--) {
        const aqi_child *child = &children[child_count - 1];
        ULONGLONG now = GetTickCount64();
        WaitForSingleObject(child->process, now < end ? (DWORD)(end - now) : 0);
        CloseHandle(child->process);
        CloseHandle(child->pipe);
    }
}

static volatile LONG interrupted;

/* The console tells the command itself. */
static BOOL WINAPI on_console_event(DWORD event)
{
    interrupted = 1;
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

int aqi_command_run(char *const arguments[], aqi_ending *ending)
{
    command_line line = {0};
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    SetConsoleCtrlHandler(on_console_event, TRUE);
    HANDLE process = start(&line, arguments, &startup, 0);
    if (!process)
        return line.length >= sizeof line.text         ? E2BIG
               : GetLastError() == ERROR_ACCESS_DENIED ? EACCES
                                                       : ENOENT;
    has_ended(process, INFINITE, ending);
    CloseHandle(process);
    if (interrupted) /* an interrupted test has neither passed nor failed */
        ExitProcess(STATUS_CONTROL_C_EXIT);
    return 0;
}

_Noreturn void aqi_end_as(const aqi_ending *ending)
{
    ExitProcess((UINT)ending->status);
}

int aqi_command_become(char *const arguments[])
{
    aqi_ending ending = {0};
    int error = aqi_command_run(arguments, &ending);
    if (!error)
        aqi_end_as(&ending);
    return error;
}

aqi_sentence aqi_searched_working_folder(void)
{
    return (aqi_sentence){""};
}

double aqi_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}

void aqi_set_variable(const char *name, const char *value)
{
    _putenv_s(name, value ? value : "");
}

void aqi_host_name(char *name, size_t size)
{
    DWORD length = (DWORD)size;
    if (!GetComputerNameExA(ComputerNameDnsHostname, name, &length))
        name[0] = '\0';
}
