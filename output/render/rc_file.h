/* The text of .tf_configure.bazelrc. */
#pragma once

#include "model/config.h"

const char *rc_file_render(const struct config *config, const GPtrArray *cures,
                           const char *rocm_root, const char *repository);
/* The digest in the first line of a file that tfconf wrote, or NULL; and whether it still holds. */
const char *rc_file_digest(struct pool *pool, const char *text, bool *is_intact);
