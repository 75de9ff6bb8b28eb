/* `tfconf --help`. */
#pragma once

#include "model/settings.h"

void print_help(struct pool *pool);
/* A setting's variables, comma-separated. */
const char *variable_names(struct pool *pool, enum setting_id id);
