/* Damage inside the components of a ROCm install that are there. */
#pragma once

#include "probes/rocm.h"

struct rocm_damage {
    enum rocm_part_id part;
    const char *path;
    const char *fault;          /* Reads on from the path: "is not a shared library". */
    const char *missing_header; /* As it is spelt in an #include, if that is the fault. */
    bool is_library, is_stray;  /* A stray is a file that should not be there. */
};

/* The rocm_damages of an install. */
const GPtrArray *rocm_damage(struct machine *machine, const struct rocm *rocm);
