/* This machine's GPUs beside the chosen architectures. */
#pragma once

#include "model/config.h"

/* The architectures of the backend's GPUs in this machine, each once. */
GPtrArray *machine_archs(const struct config *config);
/* Those of them that the wheel will run on, with HSA_OVERRIDE_GFX_VERSION if need be. */
GPtrArray *archs_served(const struct config *config);

/* Cards of one family run the code of the family's first member, if they are told to. */
struct gfx_stand_in {
    const char *family, *target, *override;
};

/* NULL when the target has none. */
const struct gfx_stand_in *gfx_stand_in_for(const char *target);
/* The value of HSA_OVERRIDE_GFX_VERSION without which no GPU here runs the wheel, or NULL. */
const char *needed_gfx_override(const struct config *config);
