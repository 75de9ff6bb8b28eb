/* The key bindings. The footer and the help are made from their table. */
#pragma once

#include "tui/key_acts.h"

enum { MOST_KEYS = 4 };

struct key_hint {
    const char *keys, *label;
    bool is_pinned; /* It keeps its place at the footer's right end, however narrow that is. */
};

struct binding {
    unsigned modes;
    unsigned keys[MOST_KEYS];
    void (*act)(struct wizard *wizard, int argument);
    int argument;
    struct key_hint hint;                         /* Without a label it stays off the footer. */
    const char *help;                             /* Without help it stays off the key list. */
    bool (*is_live)(const struct wizard *wizard); /* NULL is always. */
    bool waits;                                   /* It needs the snapshot that is being made. */
};

/* What the key would do now, or NULL. */
const struct binding *binding_of(const struct wizard *wizard, unsigned key);

/* What the footer shows: the bindings that would do something now. */
GPtrArray *wizard_hints(struct pool *pool, const struct wizard *wizard);
