/* Python interpreters. */
#pragma once

#include "probes/machine.h"

struct python {
    const char *path;
    const char *failure; /* Why it cannot be used; the rest is then empty. */
    const char *version; /* 3.11.7 */
    bool is_free_threaded;
    GPtrArray *site_directories;
};

/* Every interpreter in sight as a found_program, the shell's own first. Runs none of them. */
const GPtrArray *pythons_found(struct machine *machine);

void python_start(struct machine *machine, const char *path);
const struct python *python_probe(struct machine *machine, const char *path);

/* Reads what the probe's script printed. */
void python_parse(struct pool *pool, const char *output, struct python *python);
