/* Several causes share Bazel's "undeclared inclusion(s)". The paths below that line tell them
 * apart.
 */
#pragma once

#include "model/findings.h"

#define UNDECLARED_INCLUSIONS "undeclared inclusion(s)"

/* FINDING_COUNT when the paths in `message` show none. `rocm_root` may be NULL. */
enum finding_kind inclusion_kind(const char *message, const char *rocm_root, bool is_rocm_build);
