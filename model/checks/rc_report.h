/* What the checks of the rc files share. */
#pragma once

#include "model/config.h"

/* Whether another finding of this kind and severity would be shown. The first time that it would
 * not, one more says that there are others. */
bool rc_has_room(GPtrArray *findings, enum finding_kind kind, enum severity severity);
/* Whether that has been said. */
bool rc_is_full(const GPtrArray *findings, enum finding_kind kind, enum severity severity);

/* Each option that takes effect, against the options that this Bazel has. */
void check_rc_options(const struct config *config, GPtrArray *findings,
                      const struct rc_build *build);
