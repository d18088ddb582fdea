#include "cli/system/process.h"

#include "cli/system/process_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PARENT_PIPE = 3, LAST_DESCRIPTOR_TO_CLOSE = 1023, SHELL_SIGNAL_BASE = 128 };
static const double reaping_seconds = 0.3;

struct aqi_child {
    pid_t pid;
    int pipe; /* -1 once there is nothing more to read */
    bool killed, reaped;
};

static aqi_child children[AQI_MAX_CHILDREN];
static size_t child_count;

/* While there are children these are blocked, and arrive only inside aqi_poll. */
static const int watched[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM};
#define WATCHED_COUNT (sizeof watched / sizeof *watched)
static struct sigaction old_actions[WATCHED_COUNT];
static sigset_t old_mask;
static bool watching;
static volatile sig_atomic_t caught, caught_from_process;

static void on_signal(int number, siginfo_t *info, void *context)
{
    (void)context;
    if (number != SIGCHLD) {
        caught = number;
        caught_from_process = aqi_is_from_process(info);
    }
}

static void watch_signals(void)
{
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO};
    sigset_t all;
    sigemptyset(&all);
    for (size_t i = 0; i < WATCHED_COUNT; i++)
        sigaddset(&all, watched[i]);
    sigprocmask(SIG_BLOCK, &all, &old_mask);
    action.sa_mask = all;
    for (size_t i = 0; i < WATCHED_COUNT; i++) {
        sigaction(watched[i], NULL, &old_actions[i]);
        if (watched[i] == SIGCHLD || old_actions[i].sa_handler != SIG_IGN)
            sigaction(watched[i], &action, NULL);
    }
    watching = true;
}

static void restore_signals(void)
{
    for (size_t i = 0; i < WATCHED_COUNT; i++)
        sigaction(watched[i], &old_actions[i], NULL);
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
    watching = false;
}

static void sleep_on(struct pollfd *pipes, size_t count, double seconds)
{
    seconds = seconds > 0 ? seconds : 0;
    struct timespec span = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    sigset_t mask = old_mask;
    sigdelset(&mask, SIGCHLD);
    aqi_poll(pipes, count, &span, &mask);
}

/* A child must hold nothing of the caller's open, or $(archquery) would wait for it. */
static void isolate(int pipe_end)
{
    dup2(pipe_end, PARENT_PIPE);
    fcntl(PARENT_PIPE, F_SETFD, FD_CLOEXEC);
    int nothing = open("/dev/null", O_RDWR);
    for (int stream = 0; stream < PARENT_PIPE; stream++)
        if (dup2(nothing, stream) < 0)
            close(stream);
    if (aqi_close_from(PARENT_PIPE + 1))
        return;
    for (int descriptor = PARENT_PIPE + 1; descriptor <= LAST_DESCRIPTOR_TO_CLOSE; descriptor++)
        close(descriptor);
}

aqi_child *aqi_child_start(aqi_child_main *entry, char *const arguments[])
{
    int ends[2];
    if (child_count == AQI_MAX_CHILDREN || !aqi_open_channel(ends))
        return NULL;
    if (!watching)
        watch_signals();
    pid_t parent = getpid(), pid = fork();
    if (pid == 0) {
        setpgid(0, 0); /* so that whatever a driver starts is killed with it */
        aqi_die_with(parent);
        restore_signals();
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        isolate(ends[1]);
        aqi_die_with_channel(PARENT_PIPE);
        entry(arguments);
        _exit(0); /* no destructor runs, so a driver cannot hang or crash while it unloads */
    }
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return NULL;
    }
    setpgid(pid, pid);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    children[child_count] = (aqi_child){.pid = pid, .pipe = ends[0]};
    return &children[child_count++];
}

void aqi_child_resume(aqi_child_main *entry, int argc, char **argv)
{
    (void)entry, (void)argc, (void)argv; /* here a child is a fork, which needs no second start */
}

void aqi_child_send(const char *text, size_t length)
{
    while (length) {
        ssize_t sent = write(PARENT_PIPE, text, length);
        if (sent < 0 && errno != EINTR)
            _exit(1);
        text += sent > 0 ? sent : 0;
        length -= sent > 0 ? (size_t)sent : 0;
    }
}

void aqi_children_wait(double seconds)
{
    struct pollfd pipes[AQI_MAX_CHILDREN];
    for (size_t i = 0; i < child_count; i++)
        pipes[i] = (struct pollfd){.fd = children[i].pipe, .events = POLLIN};
    sleep_on(pipes, child_count, seconds);
    if (caught)
        aqi_children_finish();
}

static void close_pipe(aqi_child *child)
{
    if (child->pipe >= 0)
        close(child->pipe);
    child->pipe = -1;
}

size_t aqi_child_receive(aqi_child *child, char *text, size_t size)
{
    ssize_t length = child->pipe < 0 ? -1 : read(child->pipe, text, size);
    if (length == 0)
        close_pipe(child);
    return length > 0 ? (size_t)length : 0;
}

bool aqi_child_ended(aqi_child *child, aqi_ending *ending)
{
    /* It stays a zombie, so that its process group is still its own when we kill that. */
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) || !info.si_pid)
        return false;
    *ending = info.si_code == CLD_EXITED ? (aqi_ending){0, info.si_status}
                                         : (aqi_ending){info.si_status, 0};
    return true;
}

void aqi_child_kill(aqi_child *child)
{
    if (!child->killed) {
        kill(-child->pid, SIGKILL);
        kill(child->pid, SIGKILL);
    }
    child->killed = true;
    close_pipe(child);
}

static bool reap_all(void)
{
    bool all = true;
    for (size_t i = 0; i < child_count; i++) {
        children[i].reaped = children[i].reaped || waitpid(children[i].pid, NULL, WNOHANG) != 0;
        all &= children[i].reaped;
    }
    return all;
}

void aqi_children_finish(void)
{
    if (!watching)
        return;
    for (size_t i = 0; i < child_count; i++)
        aqi_child_kill(&children[i]);
    for (double end = aqi_seconds() + reaping_seconds; !reap_all() && aqi_seconds() < end;)
        sleep_on(NULL, 0, end - aqi_seconds());
    child_count = 0;
    restore_signals();
    if (caught)
        raise((int)caught);
}

int aqi_command_become(char *const arguments[])
{
    execvp(arguments[0], arguments);
    return errno;
}

static int start_command(char *const arguments[], pid_t *pid)
{
    int ends[2], error = 0;
    if (!aqi_open_channel(ends))
        return errno;
    pid_t parent = getpid();
    if ((*pid = fork()) == 0) {
        aqi_die_with(parent);
        restore_signals();
        error = aqi_command_become(arguments);
        _exit(write(ends[1], &error, sizeof error) < 0 ? 126 : 127);
    }
    error = *pid < 0 ? errno : 0;
    close(ends[1]);
    if (*pid > 0 && read(ends[0], &error, sizeof error) > 0)
        waitpid(*pid, NULL, 0);
    close(ends[0]);
    return error;
}

int aqi_command_run(char *const arguments[], aqi_ending *ending)
{
    pid_t pid = 0;
    int status = 0, asked_to_stop = 0;
    watch_signals();
    int error = start_command(arguments, &pid);
    while (!error && waitpid(pid, &status, WNOHANG) == 0) {
        sleep_on(NULL, 0, 3600);
        /* The terminal signals the command itself. */
        if (caught && caught_from_process)
            kill(pid, (int)caught);
        if (caught && caught != SIGUSR1 && caught != SIGUSR2)
            asked_to_stop = (int)caught;
        caught = 0;
    }
    restore_signals();
    if (asked_to_stop) /* an interrupted test has neither passed nor failed */
        raise(asked_to_stop);
    *ending = WIFSIGNALED(status) ? (aqi_ending){WTERMSIG(status), 0}
                                  : (aqi_ending){0, WEXITSTATUS(status)};
    return error;
}

_Noreturn void aqi_end_as(const aqi_ending *ending)
{
    if (ending->signal) {
        sigset_t only;
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* ours would replace the command's */
        signal(ending->signal, SIG_DFL);
        sigemptyset(&only);
        sigaddset(&only, ending->signal);
        sigprocmask(SIG_UNBLOCK, &only, NULL);
        raise(ending->signal);
    }
    _exit(ending->signal ? SHELL_SIGNAL_BASE + ending->signal : (int)ending->status);
}

/* An empty entry means the working folder too, and scripts often leave one by mistake. */
static bool has_relative_entry(const char *path)
{
    if (*path != '/')
        return true;
    for (const char *colon = path; (colon = strchr(colon + 1, ':'));)
        if (colon[1] != '/')
            return true;
    return false;
}

aqi_sentence aqi_searched_working_folder(void)
{
    const char *path = getenv("LD_LIBRARY_PATH");
    aqi_sentence folder;
    if (!path || !*path || !has_relative_entry(path) || !getcwd(folder.text, sizeof folder.text))
        folder.text[0] = '\0';
    return folder;
}

double aqi_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void aqi_set_variable(const char *name, const char *value)
{
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

void aqi_host_name(char *name, size_t size)
{
    if (gethostname(name, size))
        name[0] = '\0';
    name[size - 1] = '\0';
}
