/* A first pass over a preset, which spares libconfig all that it refuses or silently misreads. */
#pragma once

#include "presets/preset.h"

/* libconfig allows no dot in a name, so a key such as rocm.version reaches it with this. */
enum { DOT_IN_NAME = '*' };

struct scan {
    struct pool *pool;
    const char *file;
    char **lines; /* As the user sees them. */
    GPtrArray *faults;
};

void scan_fault(const struct scan *scan, unsigned line, const char *cause);

/* Text for libconfig with the same line numbers, in which each reported fault is mended so that
 * the rest can still be checked. NULL when reading on would be pointless. */
const char *scan_preset(struct scan *scan, const char *bytes, size_t length);
