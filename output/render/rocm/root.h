/* A root of links in AMD's layout, for an install that is laid out otherwise. */
#pragma once

#include "model/config.h"
#include "output/tree.h"

struct tree *rocm_root(const struct config *config);
