/* The texts by which a log shows a cause. */
#pragma once

#include "model/findings.h"

/* How surely a signature points at its finding. Only the surest in a log are named. */
enum certainty { CERTAINTY_SURE, CERTAINTY_BROAD, CERTAINTY_GUESS };

/* A log shows `kind` where it holds `text`, with `near` on the same line or just after. */
struct signature {
    enum finding_kind kind;
    const char *text, *near;
    enum certainty certainty;
};

extern const struct signature signatures[];
extern const size_t signature_count;

/* What to look for in a log, for a reader. */
GPtrArray *signatures_describe(struct pool *pool, enum finding_kind kind);
