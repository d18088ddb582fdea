/* Processes, for the CLI alone: process_posix.c or process_windows.c. */
#ifndef AQI_PROCESS_H
#define AQI_PROCESS_H

#include "util/text.h"

#define AQI_MAX_CHILDREN 128
/* Where a child is the same program started again, this is its first argument. */
#define AQI_CHILD_VERB "--probe-child"

typedef struct aqi_ending {
    int signal;     /* 0 unless one killed it */
    int64_t status; /* its exit status otherwise */
} aqi_ending;

typedef struct aqi_child aqi_child;
typedef void aqi_child_main(char *const arguments[]);

/* A child has no standard streams, writes to its parent on a pipe, and dies with its parent.
 * NULL if it cannot be started. */
aqi_child *aqi_child_start(aqi_child_main *entry, char *const arguments[]);
/* Runs `entry` and does not return, if this process is such a child. */
void aqi_child_resume(aqi_child_main *entry, int argc, char **argv);
void aqi_child_send(const char *text, size_t length);

/* Returns when a child has written or ended, or after `seconds`. */
void aqi_children_wait(double seconds);
size_t aqi_child_receive(aqi_child *child, char *text, size_t size); /* never blocks */
bool aqi_child_ended(aqi_child *child, aqi_ending *ending);
void aqi_child_kill(aqi_child *child);
/* Kills the rest and waits briefly: a child that is stuck in the kernel may never go. */
void aqi_children_finish(void);

/* Becomes the command. Returns an errno if that fails. */
int aqi_command_become(char *const arguments[]);
/* Runs the command and passes signals on; one that asks us to stop ends us too. 0 or an errno. */
int aqi_command_run(char *const arguments[], aqi_ending *ending);
/* Ends this process as that command ended. */
_Noreturn void aqi_end_as(const aqi_ending *ending);

/* The working folder, if the library path makes the loader look there; else "". */
aqi_sentence aqi_searched_working_folder(void);
double aqi_seconds(void);
void aqi_set_variable(const char *name, const char *value); /* NULL removes it */
void aqi_host_name(char *name, size_t size);

#endif
