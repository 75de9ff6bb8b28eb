/* What keys do to the wizard. */
#pragma once

#include "tui/actions.h"

void wizard_press(struct wizard *wizard, unsigned key);
/* Takes over a snapshot of the present answers, and plays the keys that waited for it. */
void wizard_accept(struct wizard *wizard, struct snapshot *snapshot);
/* Makes snapshots here and now until none is wanted. It may replace the machine. */
void wizard_refresh(struct wizard *wizard, struct machine **machine);

struct key_hint {
    const char *keys, *label;
};

/* What the footer shows: the bindings that would do something now. */
GPtrArray *wizard_hints(struct pool *pool, const struct wizard *wizard);
