/* What happens when a row is chosen. */
#pragma once

#include "tui/state.h"

/* `finishes` is Enter rather than Space. */
void wizard_activate(struct wizard *wizard, bool finishes);
void wizard_submit(struct wizard *wizard);
void wizard_confirm(struct wizard *wizard);
void wizard_read(struct wizard *wizard, const char *title, const GPtrArray *lines);
const char *wizard_question(const struct wizard *wizard);
