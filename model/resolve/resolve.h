/* The stages of config_resolve, and what the wizard shares with them. */
#pragma once

#include "model/config.h"

#define PORTABLE_OPT_FLAGS "-Wno-sign-compare"

/* Merges the layers of answers into config->asked, and decides the backend. */
void resolve_answers(struct config *config);

/* The backend that `auto` stands for. */
const char *best_backend(struct machine *machine);

/* Each `start` launches the child that its `resolve` will most likely wait for. */
void start_python(struct config *config);
void resolve_python(struct config *config);
void start_compiler(struct config *config);
void resolve_compiler(struct config *config);
void resolve_linker(struct config *config);

void resolve_rocm(struct config *config);
void resolve_hip_compiler(struct config *config);
void resolve_amd_targets(struct config *config);

/* Decides between clang and nvcc, and with that the --config. Needs the compiler. */
void resolve_cuda_compiler(struct config *config);
void resolve_cuda(struct config *config);
void resolve_options(struct config *config);

/* Every compiler found as a found_program, the most suitable first. */
GPtrArray *compilers_ranked(const struct config *config);
struct compiler_query compiler_query_for(const struct config *config, const char *path);

/* A word of the optimisation flags that must not even be tried, or NULL. */
const char *untriable_flag(const struct config *config);

/* Reports, as an error, that two answers cannot both hold. */
struct finding *report_conflict(struct config *config, enum setting_id wish, enum setting_id place,
                                const char *found);

/* How to take back or change an answer: "unset ROCM_PATH". */
const char *how_to_retract(const struct config *config, enum setting_id id);

/* How to give another path for `what`, such as "ROCm's root". */
const char *how_to_replace(const struct config *config, enum setting_id id, const char *what);
