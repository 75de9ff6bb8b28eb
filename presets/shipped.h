/* The files of presets.d, compiled in, so that a lone binary has them. */
#pragma once

#include <stddef.h>

struct shipped_preset {
    const char *name, *text;
};

extern const struct shipped_preset shipped_presets[];
extern const size_t shipped_preset_count;
