/* A recipe as commands for a shell, stage by stage. */
#pragma once

#include "output/render/recipe.h"

struct build_commands {
    GPtrArray *build;   /* `bazel build` first. */
    GPtrArray *exports; /* What the wheel needs when it runs. */
    GPtrArray *install;
    const char *check; /* NULL, and the two before it empty, unless the goal is the wheel. */
};

struct build_commands build_commands(const struct config *config, const struct recipe *recipe);
