/* What happens when a row is chosen. */
#pragma once

#include "tui/state.h"

/* `finishes` is Enter rather than Space. */
void wizard_activate(struct wizard *wizard, bool finishes);
void wizard_submit(struct wizard *wizard);
void wizard_confirm(struct wizard *wizard);
void wizard_read(struct wizard *wizard, const char *title, const GPtrArray *lines);
void wizard_read_row(struct wizard *wizard);

/* Carries out the highlighted row's fix. */
void wizard_fix(struct wizard *wizard);
void wizard_repair(struct wizard *wizard, bool makes_repairs);
/* The commands may have been run by now, so this probes again. */
void wizard_end_copying(struct wizard *wizard);

const char *wizard_question(const struct wizard *wizard);
