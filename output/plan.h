/* The one way from a request to files in memory: resolve, check, render. */
#pragma once

#include "model/config.h"
#include "output/change.h"
#include "output/tree.h"

struct plan {
    struct config *config;

    /* These are empty when a fatal finding leaves nothing to render. */
    GPtrArray *trees;   /* The root of links, then the repository. */
    GPtrArray *changes; /* Repairs and the shell script, then the rc file. */
    const struct change *answers;
    const char *rocm_root;
    const struct tree *repository;

    GPtrArray *commands; /* From `bazel build` to `pip install`. */
};

/* Resolves and checks without rendering, as the wizard does for each candidate. */
struct config *plan_trial(struct pool *pool, struct machine *machine,
                          const struct request *request);
struct plan *plan_make(struct pool *pool, struct machine *machine, const struct request *request);

bool plan_changes_anything(const struct plan *plan);

/* What it writes, relative to the workspace. */
GPtrArray *plan_files(const struct plan *plan);
GPtrArray *build_commands(const struct config *config);
