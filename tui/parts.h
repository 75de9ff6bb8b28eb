/* The parts of the screen, for the files that draw them. */
#pragma once

#include "tui/draw.h"

#define MACHINE_TITLE "This machine"

/* Draws a frame, and returns the area inside it. */
struct area draw_frame(struct canvas *canvas, struct area area, enum style style,
                       const char *title);
/* A rule across a frame at row `y`. */
void draw_divider(struct canvas *canvas, struct area frame, int y, enum style style);
/* Writes into the right end of a frame's edge at row `y`, unless `count` is 0: "↓ 3 more". */
void draw_more(struct canvas *canvas, struct area frame, int y, const char *sign, int count);

int lines_height(struct canvas *canvas, int width, const GPtrArray *lines);
/* Draws `lines` from `*scroll` on, which it brings into range. Returns how many rows lie below. */
int draw_lines(struct canvas *canvas, struct area area, const GPtrArray *lines, int *scroll);
/* Frames `lines` at the foot of `area` if that leaves enough rows, and returns the rest. */
struct area draw_panel(struct canvas *canvas, struct area area, const char *title,
                       const GPtrArray *lines, int least_left);

struct overflow {
    int above, below;
};

int rows_height(struct canvas *canvas, int width, const GPtrArray *rows);
/* Returns how many of the rows are out of view. */
struct overflow draw_rows(struct wizard *wizard, struct canvas *canvas, struct area area,
                          const GPtrArray *rows);

/* The steps across the top of a narrow screen, and down the side of a wide one. */
enum { TABS_HEIGHT = 2 };
void draw_tabs(const struct snapshot *snapshot, struct canvas *canvas, struct area area);
void draw_sidebar(const struct snapshot *snapshot, struct canvas *canvas, struct area area);

/* The keys, on the last row. */
void draw_hints(const struct wizard *wizard, struct canvas *canvas);
/* Any question, editor or message above them. Returns how many rows all that takes. */
int draw_footer(const struct wizard *wizard, struct canvas *canvas);
