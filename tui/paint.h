/* Output through ncurses, which must have been started. */
#pragma once

#include "tui/canvas.h"

struct palette {
    bool has_colour, is_ascii;
};

struct palette palette_set_up(void);
void paint_canvas(const struct canvas *canvas, struct palette palette);

/* Leaves the full screen and prints the row's commands as whole lines, which the terminal folds and
 * the mouse can select. They also go to the clipboard, where the terminal has a way. */
void paint_commands(const struct row *row);
