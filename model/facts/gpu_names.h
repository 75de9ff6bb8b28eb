/* The names that GPUs are sold under, and the architecture of each. */
#pragma once

#include "base/text.h"

/* gfx1100 for "Radeon RX 7900 XTX", and 12.0 for "5090". NULL unless `name` is certain. */
const char *gpu_name_arch(struct pool *pool, const char *name);

/* A typed list of architectures, with each product's name replaced. The rest stays as it is. */
const char *gpu_names_replace(struct pool *pool, const char *list);
