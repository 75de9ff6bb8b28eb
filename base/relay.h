/* A long-running child whose output is handed on as it comes. No shell, and no deadline. */
#pragma once

#include "base/pool.h"

#include <stdbool.h>

typedef void relay_sink(const char *bytes, size_t length, void *data);

struct relay {
    const GPtrArray *arguments;   /* The first is looked for on PATH. */
    const GPtrArray *environment; /* NAME=value; NULL passes ours on. */
    const char *directory;
    int terminal; /* The child gets a terminal of this one's size; -1 gives it a pipe. */
    relay_sink *sink;
    void *data;
    GString *output; /* If set, standard output ends up here instead of in the sink. */
};

/* Each cancellation reaches the child as SIGINT, and it is waited for, so that it can tidy up.
 * Returns how it failed, or NULL. */
const char *relay_run(struct pool *pool, const struct relay *relay);
