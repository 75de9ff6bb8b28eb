/* The local_config_rocm repository, filled from the checkout's own templates. */
#pragma once

#include "model/config.h"
#include "output/tree.h"

#define WRAPPER_IN_TOOLCHAIN "clang/bin/crosstool_wrapper_driver_is_not_gcc"

/* What the templates are filled from. */
struct filling {
    const struct config *config;
    const char *root; /* ROCm in AMD's layout: the install, or its root of links. */
};

/* Why the repository cannot be generated for this checkout, or NULL. */
const char *rocm_repository_obstacle(struct machine *machine);
struct tree *rocm_repository(const struct filling *filling);

/* A root of links in AMD's layout, for an install that is laid out otherwise. */
struct tree *rocm_root(const struct config *config);

/* The template with the cures that no placeholder reaches. */
const char *template_cure(const struct config *config, enum rocm_template which, const char *text);
const char *template_fill(const struct filling *filling, enum rocm_template which,
                          const char *text);

/* The first placeholder of `text` that has no value, such as %{new_thing}, or NULL. */
const char *template_unknown_placeholder(struct pool *pool, enum rocm_template which,
                                         const char *text);

/* Every directory from which a compiler may include headers, in each spelling. */
GPtrArray *declared_include_directories(const struct filling *filling);

/* The assignments with which the wrapper runs hipcc, as NAME=value. */
GPtrArray *hipcc_environment(const struct filling *filling);
GPtrArray *toolchain_defines(const struct config *config);

/* The real directories of ROCm's libraries, which are what an rpath may name. */
GPtrArray *rocm_library_directories(const struct config *config);
