/* The checkout's files as text. Only this folder reads them; all else asks for traits. */
#pragma once

#include "probes/machine.h"

/* A file below the root, or NULL. */
const char *source_text(struct machine *machine, const char *relative_path);
/* The relative path of a file that may lie in the root or in the vendored XLA or TSL. */
const char *source_locate(struct machine *machine, const char *name);
/* `name`, or WORKSPACE.bazel for WORKSPACE where there is one, as Bazel prefers it. */
const char *source_in_root(struct machine *machine, const char *name);
/* A checkout may hold several copies of its ROCm rule: this is the one that it loads. */
const char *source_rocm_rule(struct machine *machine);
/* The release in .bazelversion, or NULL. */
const char *source_bazel_pin(struct machine *machine);
/* "file:line" of a position in that file's text. */
const char *source_place(struct machine *machine, const char *file, const char *position);
