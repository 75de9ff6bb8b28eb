/* Whether pip may install into a Python, told from the files around it. */
#pragma once

#include "probes/python.h"

struct python_home {
    bool is_managed;  /* The system or a tool owns its packages, or this user may not write them. */
    bool makes_venvs; /* It has ensurepip, which Debian packages apart. */
    bool has_pip;
};

struct python_home python_home_probe(struct machine *machine, const struct python *python);
