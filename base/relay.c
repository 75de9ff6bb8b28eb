#include "base/relay.h"

#include "base/process.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MS = 50, BLOCK_BYTES = 16 << 10 };
enum end { OURS, THEIRS, END_COUNT };

static bool open_channel(int terminal, int ends[END_COUNT])
{
    struct winsize size = {0};
    if (terminal < 0)
        return pipe2(ends, O_CLOEXEC) == 0;
    ioctl(terminal, TIOCGWINSZ, &size);
    return openpty(&ends[OURS], &ends[THEIRS], NULL, NULL, &size) == 0;
}

/* In a session of its own it gets each Ctrl-C once, from us. If we are killed, it stops too. */
static void detach(void *unused G_GNUC_UNUSED)
{
    setsid();
    (void)signal(SIGINT, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGINT);
}

static bool hand_on(const struct relay *relay, int channel, int timeout_ms)
{
    char block[BLOCK_BYTES];
    if (poll(&(struct pollfd){.fd = channel, .events = POLLIN}, 1, timeout_ms) <= 0)
        return false;
    const ssize_t count = read(channel, block, sizeof block);
    if (count > 0)
        relay->sink(block, (size_t)count, relay->data);
    else
        g_usleep((gulong)timeout_ms * 1000);
    return count > 0;
}

/* The end is the child's, not the channel's: a server that it started may hold that open. */
static int attend(const struct relay *relay, GPid child, int channel)
{
    int status = 0;
    for (int passed = 0; waitpid(child, &status, WNOHANG) == 0; hand_on(relay, channel, POLL_MS))
        for (; passed < process_cancellations(); passed++)
            kill(-child, SIGINT);
    while (hand_on(relay, channel, 0)) {
    }
    return status;
}

static void read_back(int file, GString *output)
{
    g_autoptr(GMappedFile) content = g_mapped_file_new_from_fd(file, false, NULL);
    if (content && g_mapped_file_get_length(content))
        g_string_append_len(output, g_mapped_file_get_contents(content),
                            (gssize)g_mapped_file_get_length(content));
    close(file);
}

const char *relay_run(struct pool *pool, const struct relay *relay)
{
    int ends[END_COUNT];
    if (!open_channel(relay->terminal, ends))
        return pool_printf(pool, "could not be started: %s", g_strerror(errno));
    char **environment = relay->environment ? list_vector(pool, relay->environment) : NULL;
    const int output = relay->output ? memfd_create("output", MFD_CLOEXEC) : ends[THEIRS];
    g_autoptr(GError) error = NULL;
    GPid child = 0;
    const bool started =
        g_spawn_async_with_fds(relay->directory, list_vector(pool, relay->arguments), environment,
                               G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH, detach, NULL,
                               &child, -1, output, ends[THEIRS], &error);
    close(ends[THEIRS]);
    const int status = started ? attend(relay, child, ends[OURS]) : 0;
    close(ends[OURS]);
    if (relay->output)
        read_back(output, relay->output);
    return started ? process_describe_status(pool, status)
                   : pool_printf(pool, "could not be started: %s", error->message);
}
