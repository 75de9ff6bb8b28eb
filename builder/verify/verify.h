/* Small real programs, compiled and linked as Bazel will do it. */
#pragma once

#include "output/plan.h"

enum trial_state {
    TRIAL_RUNNING,
    TRIAL_PASSED,
    TRIAL_FAILED,
    TRIAL_DOUBTFUL, /* It failed in a way that may have been meant. */
    TRIAL_SKIPPED
};

typedef void verify_progress(enum trial_state state, const char *title, const char *detail,
                             void *data);

/* Runs the trials in `directory`. Each failure becomes one of the plan's findings. */
void verify_plan(const struct plan *plan, const char *directory, verify_progress *progress,
                 void *data);

/* The targets that an object holds: gfx names from its offload bundle, or sm_N and compute_N. */
GPtrArray *object_amd_targets(struct pool *pool, const GString *object);
GPtrArray *object_nvidia_targets(struct pool *pool, const GString *object);
