/* The command line. */
#pragma once

#include "model/answers.h"

enum exit_status { EXIT_DONE = 0, EXIT_FINDING = 1, EXIT_USAGE = 2, EXIT_CANCELLED = 130 };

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
    OPTION_JSON,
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
    const char *operand;
    bool has[OPTION_COUNT];
    const char *value[OPTION_COUNT];
    struct answers set;
};

struct command_info {
    const char *name, *operand, *help; /* The first command has no name: it is plain `tfconf`. */
    enum exit_status (*run)(const struct options *options);
};

extern const struct command_info command_infos[];
extern const size_t command_count;

/* Returns what is wrong with the words, one fault per entry. */
GPtrArray *options_parse(struct pool *pool, int argc, char **argv, struct options *options);

enum exit_status run_configure(const struct options *options);
enum exit_status run_check(const struct options *options);
enum exit_status run_verify(const struct options *options);
enum exit_status run_explain(const struct options *options);
enum exit_status run_export(const struct options *options);
enum exit_status run_presets(const struct options *options);
enum exit_status run_undo(const struct options *options);
enum exit_status run_complete(const struct options *options);
void print_help(struct pool *pool);

/* A setting's variables, comma-separated. */
const char *variable_names(struct pool *pool, enum setting_id id);
