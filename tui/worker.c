#include "tui/worker.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

bool worker_init(struct worker *worker)
{
    *worker = (struct worker){0};
    return pipe2(worker->done, O_CLOEXEC) == 0;
}

static void *work(void *data)
{
    struct worker *worker = data;
    struct snapshot *snapshot = snapshot_make(worker->machine, &worker->request, worker->page);
    g_warn_if_fail(write(worker->done[1], "", 1) == 1);
    return snapshot;
}

void worker_serve(struct worker *worker, struct wizard *wizard)
{
    if (worker->thread || !wizard->is_stale)
        return;
    wizard_renew_machine(wizard, &worker->machine);
    worker->request = wizard->session->request;
    worker->page = wizard_wanted_page(wizard);
    worker->started = g_get_monotonic_time();
    /* Signals must interrupt the screen's thread, so the new one inherits them blocked. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    worker->thread = g_thread_new("probes", work, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

struct snapshot *worker_collect(struct worker *worker)
{
    char byte = 0;
    struct snapshot *snapshot = g_thread_join(g_steal_pointer(&worker->thread));
    g_warn_if_fail(read(worker->done[0], &byte, 1) == 1);
    return snapshot;
}

void worker_clear(struct worker *worker)
{
    if (worker->thread) {
        process_cancel_all(); /* Only a cancelled wizard ends with a snapshot outstanding. */
        snapshot_free(worker_collect(worker));
    }
    machine_free(worker->machine);
    close(worker->done[0]);
    close(worker->done[1]);
}
