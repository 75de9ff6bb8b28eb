/* Makes a template's edits, and fills in its %{placeholders}. */
#pragma once

#include "output/render/rocm/toolchain.h"
#include "probes/checkout/rocm.h"

const char *template_fill(const struct filling *filling, enum rocm_template which,
                          const char *text);
