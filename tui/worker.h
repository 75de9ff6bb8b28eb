/* Makes snapshots on a thread of its own, so that no probe can freeze the screen. */
#pragma once

#include "tui/state.h"

struct worker {
    struct machine *machine; /* Only the thread touches it while one runs. */
    struct request request;
    unsigned page;
    gint64 started;
    GThread *thread;
    int done[2]; /* A pipe that becomes readable when the snapshot is ready. */
};

bool worker_init(struct worker *worker);

/* Starts on the wizard's answers, if it waits for a snapshot and none is being made. */
void worker_serve(struct worker *worker, struct wizard *wizard);
struct snapshot *worker_collect(struct worker *worker);
void worker_clear(struct worker *worker);
