/* Child processes: no shell, a deadline, an output cap, and nothing left running. */
#pragma once

#include "base/pool.h"

enum { PROCESS_OUTPUT_LIMIT = 1 << 20, PROCESS_DEFAULT_SECONDS = 5 };

struct command {
    const GPtrArray *arguments;
    const GPtrArray *environment; /* NAME=value; NULL passes ours on. */
    const char *input;
    const char *directory; /* NULL is the root, so that no file of the user's is in reach. */
    unsigned seconds;      /* 0 is TFCONF_PROBE_TIMEOUT, else the default. */
};

struct process_result {
    const char *failure; /* "did not finish within 5 s"; NULL after exit status 0. */
    bool exited;         /* It ended by itself, whatever its status. */
    const char *output, *errors;
};

struct process;

/* Started processes run side by side. The pool ends any that nobody waited for. */
struct process *process_start(struct pool *pool, const struct command *command);
const struct process_result *process_wait(struct process *process);

/* What waitpid's status says of a failure, or NULL. */
const char *process_describe_status(struct pool *pool, int status);

/* The failure together with the most telling line that the program printed. */
const char *process_complaint(struct pool *pool, const struct process_result *result);

/* How many children have ended and started so far. Any thread may ask. */
void process_progress(int *ended, int *started);

/* Both are safe in a signal handler. After cancelling, no child runs and none is started. */
void process_signal_all(int signal);
void process_cancel_all(void);
bool process_is_cancelled(void);

/* How often that has been asked for. */
int process_cancellations(void);

/* Makes us the parent of whatever our children leave behind, and ends those strays. */
void process_adopt_strays(void);
void process_end_strays(void);
/* Ends those so far. What later children leave behind, such as Bazel's server, lives on. */
void process_spare_strays(void);

/* Undoes the blocking of signals with which a write protects itself. */
void process_heed_signals(void);
