/* The checks, one file per subject. They add findings, and options that cure what can be cured. */
#pragma once

#include "model/config.h"

/* Everything that can be judged from the resolved answers. */
void config_check(struct config *config);

/* How the rc files will treat `generated`, the text that is about to be written. */
void check_rc_files(struct config *config, const char *generated);

void check_overrides(struct config *config, const struct rc_build *build);

/* Compares with what the last write was made from. `files_differ` says that a write would change
 * something; it is given only where the saved answers are the subject. */
void check_staleness(struct config *config, bool files_differ);

void check_values(struct config *config);
void check_python(struct config *config);
void check_compiler(struct config *config);
void check_rocm(struct config *config);
void check_rocm_rule(struct config *config);
void check_amd_targets(struct config *config);
void check_sources(struct config *config);
void check_cuda(struct config *config);
void check_cuda_compiler(struct config *config);
void check_cuda_targets(struct config *config);
void check_system_libs(struct config *config);
void check_android(struct config *config);
void check_host(struct config *config);

/* Reports a compiler, the host's or ROCm's, that finds no C++ library. */
void check_cxx_headers(struct config *config, const struct compiler *compiler,
                       enum setting_id setting);

/* "file:line" of the first place where a file of the workspace holds `text`. */
const char *source_place(const struct config *config, const char *file, const char *text);
const char *rc_place(const struct config *config, const struct rc_option *option);
const char *rc_quote(const struct config *config, const struct rc_option *option);

/* Whether an option stands in the generated rc file, or in the checkout's own. */
bool rc_is_ours(const struct rc_option *option);
bool rc_is_checkouts(const struct config *config, const struct rc_option *option);
