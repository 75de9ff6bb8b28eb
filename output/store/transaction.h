/* Changes several files so that a failure or a kill leaves them all old or all new.
 *
 * A journal with every file's old and new content is synced first. The files then change in
 * order, and the last one's rename is the commit. Whoever next takes the lock finds the journal,
 * sees from that last file whether the commit happened, and otherwise puts the others back. */
#pragma once

#include "output/change.h"
#include "output/tree.h"

#define UNDO_RECORD STATE_DIRECTORY "/undo.json"

struct transaction {
    struct pool *pool;
    const char *workspace;
    int lock;
    bool took_back_a_write; /* A killed run's unfinished write was found and taken back. */
    const char *failure;    /* "cannot write X: No space left on device" */
    int error;              /* The errno behind it, or 0. */
};

/* Names the function that is called once when another run holds the lock. */
typedef void transaction_waiting(const char *workspace);
void transaction_on_wait(transaction_waiting *callback);

bool transaction_was_interrupted(const char *workspace);

/* Waits for the workspace's lock, and mends what a killed run left. */
bool transaction_begin(struct transaction *transaction, struct pool *pool, const char *workspace);
bool transaction_commit(struct transaction *transaction, const GPtrArray *trees,
                        const GPtrArray *changes);
void transaction_end(struct transaction *transaction);
