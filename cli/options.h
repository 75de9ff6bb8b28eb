/* The command line. */
#pragma once

#include "cli/commands.h"
#include "model/answers.h"

enum option_id {
    OPTION_PRESET,
    OPTION_SET,
    OPTION_REUSE,
    OPTION_WORKSPACE,
    OPTION_ROOT,
    OPTION_INTERACTIVE,
    OPTION_PLAIN,
    OPTION_NON_INTERACTIVE,
    OPTION_DRY_RUN,
    OPTION_FORCE,
    OPTION_FIX,
    OPTION_TRUST,
    OPTION_WITH_PATHS,
    OPTION_REHEARSE,
    OPTION_INSTALL,
    OPTION_JSON,
    OPTION_VERBOSE,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

struct option_info {
    const char *name, *argument, *help;
};

extern const struct option_info option_infos[OPTION_COUNT];

struct options {
    struct pool *pool;
    const struct command_info *command;
    const char *program; /* How tfconf was called. */
    const char *operand;
    GPtrArray *for_bazel; /* The words after --. */
    bool has[OPTION_COUNT];
    const char *value[OPTION_COUNT];
    struct answers set;
};

/* Returns what is wrong with the words, one fault per entry. */
GPtrArray *options_parse(struct pool *pool, int argc, char **argv, struct options *options);

/* Those that were given and do nothing with the command, as they are spelt. */
GPtrArray *options_without_effect(const struct options *options);
