/* A root of links in AMD's layout, for an install that is laid out otherwise. */
#pragma once

#include "model/config.h"
#include "output/tree.h"

struct tree *rocm_root(const struct config *config);

/* Under Bzlmod rules_ml_toolchain downloads a ROCm of its own. This repository gives it `root`. */
struct tree *rocm_download_stand_in(const struct config *config, const char *root);
