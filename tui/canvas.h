/* A screen in memory, which tests read as text and the terminal copies. */
#pragma once

#include "tui/snapshot.h"

enum hit_kind { HIT_NOTHING, HIT_STEP, HIT_ROW };

/* What a click on a cell means. */
struct hit {
    enum hit_kind kind;
    int index;
};

struct cell {
    char text[12]; /* A character and its accents; empty in the second half of a wide one. */
    enum style style;
    struct hit hit;
};

struct canvas {
    struct pool *pool;
    int width, height;
    bool is_ascii;
    int cursor_x, cursor_y; /* Where text is being typed; -1 otherwise. */
    struct cell *cells;
};

struct area {
    int x, y, width, height;
};

struct canvas *canvas_new(struct pool *pool, int width, int height, bool is_ascii);
struct cell *canvas_at(const struct canvas *canvas, int x, int y);
int text_width(const char *text);

/* Writes at most `width` columns, ending in an ellipsis if it is cut. Returns the columns used. */
int canvas_put(struct canvas *canvas, int x, int y, int width, enum style style, const char *text);
void canvas_fill(struct canvas *canvas, struct area area, enum style style, const char *character);
void canvas_set_hit(struct canvas *canvas, struct area area, struct hit hit);

/* A path that is too long loses its first directories, which say least. */
const char *canvas_shorten(const struct canvas *canvas, const char *text, int width);

/* Breaks at spaces where it can. */
GPtrArray *text_wrap(struct pool *pool, const char *text, int width);
const char *canvas_text(const struct canvas *canvas);

enum glyph {
    GLYPH_FINE,
    GLYPH_WARNING,
    GLYPH_ERROR,
    GLYPH_POINTER,
    GLYPH_CHOSEN,
    GLYPH_ACROSS,
    GLYPH_UPRIGHT,
    GLYPH_ELLIPSIS,
    GLYPH_ABOVE,
    GLYPH_BELOW,
    GLYPH_TOP_LEFT,
    GLYPH_TOP_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_JOINT_LEFT,
    GLYPH_JOINT_RIGHT,
};

const char *canvas_glyph(const struct canvas *canvas, enum glyph glyph);
const char *canvas_mark(const struct canvas *canvas, enum severity severity);
