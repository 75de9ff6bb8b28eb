/* How a log's lines were rearranged on their way: a prefix on each, numbers, and wrapping. */
#pragma once

#include "base/text.h"

#define LINE_ENDS "\r\n"

enum { LONGEST_PREFIX = 120 };

struct layout {
    char prefix[LONGEST_PREFIX + 1]; /* A sample: its numbers and its padding vary. */
    size_t gutter;                   /* The width of a column of line numbers after it, or 0. */
    size_t width;                    /* Of the longest line that could have been broken. */
    size_t full_lines;               /* Those that left no room for the next word. */
    size_t exact_lines;              /* Those of them that reach the last column. */
};

/* A line of the file, without its end. */
struct row {
    const char *text; /* After the prefix. */
    size_t length;
    size_t width; /* With the prefix. */
    enum { GUTTER_NONE, GUTTER_NUMBER, GUTTER_BLANK } gutter;
    size_t padding; /* The blanks after it, which neither number counts. */
};

/* Call it on each part of the log, before that part is read. */
void layout_learn(struct layout *layout, const char *text);

struct row layout_row(const struct layout *layout, const char *line);

/* What to put between two rows that were one line; NULL when they were two. */
const char *layout_joint(const struct layout *layout, struct row above, struct row below);
