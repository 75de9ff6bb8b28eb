/* A configuration in a few words per step, for the health report and the wizard. */
#pragma once

#include "model/config.h"

struct step_summary {
    bool applies;
    const char *name;
    const char *value;  /* clang 18.1.8 */
    const char *detail; /* Its path, or the GPUs found; may be NULL. */
    enum severity severity;
};

struct step_summary describe_step(const struct config *config, const GPtrArray *findings,
                                  enum step step);

/* Findings about no setting belong to the review. */
enum step step_of(const struct finding *finding);

/* "2 x MI210 (gfx90a)"; empty when the machine has none of that vendor. */
const char *describe_gpus(struct pool *pool, struct machine *machine, enum backend backend);
