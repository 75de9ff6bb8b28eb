/* Which compilers suit a configuration, and how each is to be asked. */
#pragma once

#include "model/config.h"

#define PORTABLE_OPT_FLAGS "-Wno-sign-compare"

enum compiler_family compiler_family_named(const char *name);
/* FAMILY_UNKNOWN when the answers leave it open. */
enum compiler_family required_family(const struct config *config);
enum compiler_family preferred_family(const struct config *config);
/* Every compiler found as a found_program, the most suitable first. */
GPtrArray *compilers_ranked(const struct config *config);
struct compiler_query compiler_query_for(const struct config *config, const char *path);
/* A word of the optimisation flags that must not even be tried, or NULL. */
const char *untriable_flag(const struct config *config);
