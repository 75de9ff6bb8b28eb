/* The Bazel on PATH. Nothing here starts a server or a download. */
#pragma once

#include "probes/machine.h"

struct bazel {
    const char *path;    /* NULL when there is none. */
    bool is_bazelisk;    /* It will fetch the pinned release itself, and is never run. */
    bool enforces_pin;   /* A launcher that refuses to run any release but the pinned one. */
    const char *version; /* The release that will run in this workspace. */
    const char *failure;
};

void bazel_start(struct machine *machine);
const struct bazel *bazel_probe(struct machine *machine);
