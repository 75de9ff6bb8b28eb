/* Joins the causes in a log with what the probes know: which package, which setting. */
#pragma once

#include "builder/explain/explanation.h"
#include "output/plan.h"

/* One or more findings for each cause. Without a `plan`, their advice is general. */
GPtrArray *explanation_findings(struct pool *pool, const struct explanation *explanation,
                                const struct plan *plan);
