/* Which compilers suit a configuration, and how each is to be asked. */
#pragma once

#include "model/config.h"

#define PORTABLE_OPT_FLAGS "-Wno-sign-compare"

/* 17 or 20, and the oldest compiler that has enough of it. */
const char *cxx_standard(const struct config *config);
int compiler_oldest(const struct config *config, enum compiler_family family);
/* The first libstdc++, up to `release`, that is too new for the checkout; 0 when none is. */
int libstdcxx_break(const struct config *config, int release);

enum compiler_family compiler_family_named(const char *name);
/* FAMILY_UNKNOWN when the answers leave it open. */
enum compiler_family required_family(const struct config *config);
enum compiler_family preferred_family(const struct config *config);
/* Every compiler found as a found_program, the most suitable first. */
GPtrArray *compilers_ranked(const struct config *config);
/* Their paths, without those whose names show that they are not what was asked for. */
GPtrArray *compiler_candidates(const struct config *config);
/* The query with the optimisation flags alone. */
struct compiler_query opt_flags_query(const struct config *config, const char *path);
/* ROCm's clang, with the flags that hipcc will add. */
struct compiler_query hip_query(const struct config *config);
/* The flag without which the compiler would find the header that it misses, or NULL. */
const char *flag_hiding_headers(const struct config *config);
struct compiler_query compiler_query_for(const struct config *config, const char *path);
/* A word of the optimisation flags that must not even be tried, or NULL. */
const char *untriable_flag(const struct config *config);
