/* What the generated toolchain is told about the compilers and ROCm. */
#pragma once

#include "model/config.h"

/* What the templates are filled from. */
struct filling {
    const struct config *config;
    const char *root; /* ROCm in AMD's layout: the install, or its root of links. */
    const GPtrArray *template_edits;
};

/* Every directory from which a compiler may include headers, in each spelling. */
GPtrArray *declared_include_directories(const struct filling *filling);
/* The assignments with which the wrapper runs hipcc, as NAME=value. */
GPtrArray *hipcc_environment(const struct filling *filling);
GPtrArray *toolchain_defines(const struct config *config);
/* The real directories of ROCm's libraries, which are what an rpath may name. */
GPtrArray *rocm_library_directories(const struct config *config);
