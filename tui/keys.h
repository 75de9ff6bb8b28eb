/* Takes keys to their bindings, now or when the snapshot that they need is there. */
#pragma once

#include "tui/bindings.h"

void wizard_press(struct wizard *wizard, unsigned key);
/* Takes over a snapshot of the present answers, and plays the keys that waited for it. */
void wizard_accept(struct wizard *wizard, struct snapshot *snapshot);
/* Makes snapshots here and now until none is wanted. It may replace the machine. */
void wizard_refresh(struct wizard *wizard, struct machine **machine);
