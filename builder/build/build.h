/* `tfconf build` after its check: rehearse, build, pack, install and try the wheel. */
#pragma once

#include "base/relay.h"
#include "builder/explain/explanation.h"
#include "builder/verify/verify.h"

struct stage {
    const char *name, *title; /* For JSON and the log's name; for a reader. */
    enum trial_state state;
    double seconds;
    const char *detail;
    GPtrArray *commands; /* As a shell would take them. */
};

struct build_order {
    bool only_rehearses, installs, is_dry_run;
    const GPtrArray *bazel_options;
    int terminal;     /* Where `echo` writes, if that is a terminal; else -1. */
    relay_sink *echo; /* Gets all that the commands print. */
    void (*announce)(const char *title, const char *command);
};

struct artifact {
    const char *path;
    guint64 bytes;
};

struct build {
    const struct plan *plan;
    const struct config *config;
    struct pool *pool;
    struct build_order order;

    GPtrArray *stages;
    GPtrArray *rehearsed; /* Labels. */
    GPtrArray *artifacts;
    const char *wheel;
    const char *log_directory;

    /* Of the last command. */
    const char *log, *last_line, *failure;
    GPtrArray *listed_files; /* Those that Bazel called up to date. */
    const struct explanation *explanation;

    GPtrArray *findings; /* Why a stage failed. Empty when none did. */
};

const struct build *build_run(const struct plan *plan, struct build_order order);
