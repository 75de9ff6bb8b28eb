/* The local_config_rocm repository, filled from the checkout's own templates. */
#pragma once

#include "output/render/rocm/toolchain.h"
#include "output/tree.h"

struct tree *rocm_repository(const struct filling *filling);
