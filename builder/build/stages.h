/* The stages of a build, and what they share. */
#pragma once

#include "builder/build/build.h"

typedef struct stage_outcome stage_runner(struct build *build);

struct stage_outcome {
    enum trial_state state;
    const char *detail;
};

struct invocation {
    const GPtrArray *words;
    const GPtrArray *environment; /* NULL passes ours on. */
    const char *directory;        /* NULL is the workspace. */
    GString *output;              /* Takes standard output, if set. */
};

/* Runs a command of the current stage and logs it. A dry run only records it. */
bool stage_run(struct build *build, struct invocation invocation);
struct stage_outcome stage_outcome(bool passed, const char *detail);

/* Every Bazel command has the same options, so that nothing is analysed or compiled twice. */
GPtrArray *bazel_words(const struct build *build, const char *command, const char *own_options);

/* False after reporting why the logs cannot be kept. Old ones are removed. */
bool logs_prepare(struct build *build);

/* The labels to rehearse, from what `bazel aquery` printed. */
GPtrArray *rehearsal_choose(struct pool *pool, const char *actions);

stage_runner stage_analyse, stage_rehearse, stage_prepare_python, stage_pack, stage_install,
    stage_try;
