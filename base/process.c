#include "base/process.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_AT_ONCE = 1024,
    POLL_MS = 10,
    EXIT_POLL_US = 100,
    /* A child may have been stuck on a full pipe while we waited for another. */
    GRACE_US = 100 * 1000,
    LONGEST_COMPLAINT = 240,
};

enum stream { STREAM_OUTPUT, STREAM_ERRORS, STREAM_COUNT };

struct process {
    struct pool *pool;
    pid_t pid; /* 0 once it has been reaped. */
    unsigned seconds;
    gint64 deadline;
    struct pollfd pipes[STREAM_COUNT];
    GString *streams[STREAM_COUNT];
    struct process_result result;
};

/* Global, because a signal handler must reach them. */
static _Atomic pid_t running[MOST_AT_ONCE];
static atomic_int cancelled, started_count, ended_count;

static void replace_running(pid_t old, pid_t new)
{
    for (size_t i = 0; i < MOST_AT_ONCE; i++) {
        pid_t expected = old;
        if (atomic_compare_exchange_strong(&running[i], &expected, new))
            return;
    }
}

/* A session of its own keeps the child off our terminal, and lets one signal end its family. */
static int spawn(struct process *process, const struct command *command, const int standard[3])
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < 3; fd++)
        posix_spawn_file_actions_adddup2(&actions, standard[fd], fd);
    posix_spawn_file_actions_addchdir_np(&actions, text_or(command->directory, "/"));
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    char **argv = list_vector(process->pool, command->arguments);
    char **envp = command->environment ? list_vector(process->pool, command->environment) : environ;
    const int error = posix_spawn(&process->pid, argv[0], &actions, &attributes, argv, envp);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static int launch(struct process *process, const struct command *command)
{
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    int err[2] = {-1, -1};
    const char *input = text_or(command->input, ""); /* Small enough for the pipe to hold. */
    const bool ready = pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0 &&
                       pipe2(err, O_CLOEXEC) == 0 &&
                       (!*input || write(in[1], input, strlen(input)) >= 0);
    const int error = ready ? spawn(process, command, (int[]){in[0], out[1], err[1]}) : errno;
    const int theirs[] = {in[0], in[1], out[1], err[1]};
    FOR_EACH_ROW (const int, fd, theirs)
        if (*fd >= 0)
            close(*fd);
    process->pipes[STREAM_OUTPUT] = (struct pollfd){.fd = out[0], .events = POLLIN};
    process->pipes[STREAM_ERRORS] = (struct pollfd){.fd = err[0], .events = POLLIN};
    return error;
}

static void close_pipe(struct pollfd *pipe)
{
    if (pipe->fd >= 0)
        close(pipe->fd);
    pipe->fd = -1;
}

static int end(struct process *process)
{
    int status = 0;
    FOR_EACH_ROW (struct pollfd, pipe, process->pipes)
        close_pipe(pipe);
    if (!process->pid)
        return status;
    kill(-process->pid, SIGKILL);
    replace_running(process->pid, 0);
    TEMP_FAILURE_RETRY(waitpid(process->pid, &status, 0));
    process->pid = 0;
    ended_count++;
    return status;
}

static void free_process(void *process)
{
    end(process);
    g_free(process);
}

static unsigned probe_seconds(void)
{
    const int asked = text_number(shell_variable("TFCONF_PROBE_TIMEOUT"));
    return asked > 0 ? (unsigned)asked : PROCESS_DEFAULT_SECONDS;
}

struct process *process_start(struct pool *pool, const struct command *command)
{
    struct process *process = pool_own(pool, g_new(struct process, 1), free_process);
    *process = (struct process){
        .pool = pool,
        .seconds = command->seconds ? command->seconds : probe_seconds(),
        .pipes = {{.fd = -1}, {.fd = -1}},
        .streams = {pool_string(pool), pool_string(pool)},
        .result = {.output = "", .errors = ""},
    };
    process->deadline = g_get_monotonic_time() + (gint64)process->seconds * G_USEC_PER_SEC;
    const int error = cancelled ? ECANCELED : launch(process, command);
    if (error) {
        process->pid = 0;
        process->result.failure = pool_printf(pool, "could not be started: %s", g_strerror(error));
        end(process);
    } else {
        replace_running(0, process->pid);
        started_count++;
    }
    return process;
}

/* Returns whether anything arrived. */
static bool read_pipes(struct process *process, int timeout_ms)
{
    if (poll(process->pipes, STREAM_COUNT, timeout_ms) <= 0)
        return false;
    for (int i = 0; i < STREAM_COUNT; i++) {
        char block[16384];
        if (!process->pipes[i].revents)
            continue;
        const ssize_t count = TEMP_FAILURE_RETRY(read(process->pipes[i].fd, block, sizeof block));
        if (count > 0)
            g_string_append_len(process->streams[i], block, count);
        else
            close_pipe(&process->pipes[i]);
    }
    return true;
}

/* Leaves it unreaped, so that its group's number cannot pass to a stranger before the kill. */
static bool has_exited(const struct process *process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

/* Reads until the child exits, even if a grandchild holds the pipes. Says why if we gave up. */
static const char *collect(struct process *process)
{
    const gint64 grace = g_get_monotonic_time() + GRACE_US;
    const gint64 deadline = MAX(process->deadline, grace);
    for (;;) {
        const bool exited = has_exited(process);
        const bool open = process->pipes[0].fd >= 0 || process->pipes[1].fd >= 0;
        if (!read_pipes(process, open && !exited ? POLL_MS : 0) && exited)
            return NULL;
        if (process->streams[0]->len + process->streams[1]->len > PROCESS_OUTPUT_LIMIT)
            return "printed more than 1 MiB";
        if (cancelled)
            return "was cancelled";
        if (g_get_monotonic_time() > deadline)
            return pool_printf(process->pool, "did not finish within %u s", process->seconds);
        if (!open)
            g_usleep(EXIT_POLL_US);
    }
}

const char *process_describe_status(struct pool *pool, int status)
{
    if (WIFSIGNALED(status))
        return pool_printf(pool, "crashed (%s)", g_strsignal(WTERMSIG(status)));
    return status ? pool_printf(pool, "exited with status %d", WEXITSTATUS(status)) : NULL;
}

const struct process_result *process_wait(struct process *process)
{
    if (process->pid) {
        const char *given_up = collect(process);
        const int status = end(process);
        process->result = (struct process_result){
            .failure = given_up ? given_up : process_describe_status(process->pool, status),
            .exited = !given_up && WIFEXITED(status),
            .output = process->streams[STREAM_OUTPUT]->str,
            .errors = process->streams[STREAM_ERRORS]->str,
        };
    }
    return &process->result;
}

const char *process_complaint(struct pool *pool, const struct process_result *result)
{
    const char *printed = text_or(result->errors, result->output);
    const char *line = text_or(text_capture(pool, printed, "^(.*\\b(?i:error|fatal) *:.*)"),
                               text_or(text_capture(pool, printed, "^(.*\\b(?i:error|fatal)\\b.*)"),
                                       text_first_line(pool, printed)));
    const char *what = text_or(result->failure, "gave an answer that tfconf cannot read");
    return *line ? pool_printf(pool, "%s: %.*s", what, LONGEST_COMPLAINT, line) : what;
}

void process_progress(int *ended, int *started)
{
    *ended = ended_count;
    *started = started_count;
}

void process_signal_all(int signal)
{
    for (size_t i = 0; i < MOST_AT_ONCE; i++) {
        const pid_t pid = running[i];
        if (pid)
            kill(-pid, signal);
    }
}

void process_cancel_all(void)
{
    cancelled++;
    process_signal_all(SIGKILL);
}

bool process_is_cancelled(void)
{
    return cancelled > 0;
}

int process_cancellations(void)
{
    return cancelled;
}

void process_adopt_strays(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* A child in our own session was not started by us: the shell that became us left it. */
static bool is_stray(struct pool *pool, const char *pid)
{
    const char *status = file_text(pool, pool_printf(pool, "/proc/%s/stat", pid));
    const char *after_name = status ? strrchr(status, ')') : NULL;
    const GPtrArray *fields = text_split(pool, after_name, " ");
    return fields->len > 4 && text_number(fields->pdata[2]) == getpid() &&
           text_number(fields->pdata[4]) != getsid(0);
}

void process_end_strays(void)
{
    /* Ending one stray hands us its own children, so look again until none is found. */
    for (bool found = true; found && waitpid(-1, NULL, WNOHANG) >= 0;) {
        g_autoptr(Pool) pool = pool_new();
        const GPtrArray *names = directory_names(pool, "/proc");
        found = false;
        FOR_EACH (const char *, name, names) {
            const pid_t pid = text_number(name);
            if (pid > 0 && is_stray(pool, name) && kill(pid, SIGKILL) == 0)
                found = waitpid(pid, NULL, 0) == pid;
        }
    }
}

void process_spare_strays(void)
{
    process_end_strays();
    prctl(PR_SET_CHILD_SUBREAPER, 0);
}

void process_heed_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}
