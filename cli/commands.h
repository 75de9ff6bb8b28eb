/* The commands, each in the file of its name. */
#pragma once

#include <stddef.h>

enum exit_status {
    EXIT_DONE = 0,
    EXIT_FINDING = 1,
    EXIT_USAGE = 2,
    EXIT_STOPPED, /* Cancelled in the middle of a build. The shell sees it as the next. */
    EXIT_CANCELLED = 130
};

struct options;
typedef enum exit_status command_runner(const struct options *options);
command_runner run_configure, run_build, run_check, run_verify, run_explain, run_report, run_export,
    run_presets, run_undo, run_complete;

struct command_info {
    /* The first command has no name: it is plain `tfconf`. An operand in brackets is optional. */
    const char *name, *operand, *help;
    command_runner *run;
    const char *options; /* Space-separated: what it heeds beside those that all commands do. */
};

extern const struct command_info command_infos[];
extern const size_t command_count;
