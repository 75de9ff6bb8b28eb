/* Lays the wizard out on a canvas, afresh for each frame. */
#pragma once

#include "tui/canvas.h"
#include "tui/keys.h"

enum { LEAST_WIDTH = 60, LEAST_HEIGHT = 16 };

struct activity {
    int probes_ended, probes_started;
    unsigned tick; /* Tenths of a second that the wanted snapshot has taken so far. */
};

/* It updates the wizard's scroll positions, which depend on the size. */
void wizard_draw(struct wizard *wizard, struct canvas *canvas, struct activity activity);
void wizard_click(struct wizard *wizard, struct hit hit);
