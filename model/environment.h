/* Answers from ./configure's variables. */
#pragma once

#include "model/config.h"

/* Where variables come from: the shell, or the lines of an rc file. */
struct variables {
    char **list; /* NAME=value, ending in NULL. */
    enum origin origin;
};

/* The backend that TF_NEED_ROCM and TF_NEED_CUDA ask for. Faults go to `config`, if any. */
struct answer environment_backend(struct config *config, struct variables variables);

/* The answers for a build of `scope`. `given` are the stronger answers, which decide what counts.
 */
struct answers environment_read(struct config *config, struct variables variables, enum scope scope,
                                const struct answers *given);

/* The settings that have a say in a build of this checkout for `backend`. */
enum scope scope_of(struct machine *machine, const char *backend);
/* Whether the shell says what to build, so that nothing is asked. */
bool environment_names_backend(void);

/* Variables of older scripts that no supported checkout reads, space-separated. */
extern const char obsolete_variables[];

/* Starts a comment of the rc file that holds an answer which its options do not show. */
#define ANSWER_COMMENT "# answer "

/* The answers that the lines of an rc file, such as ./configure writes, stand for. */
struct answers answers_from_rc(struct machine *machine, const char *text);
/* The same, where Bazel's directories go by their options and not by the comments that repeat them.
 */
struct answers answers_as_edited(struct machine *machine, const char *text);
/* The command and the option with which each of those directories is written; else NULL. */
extern const char *const directory_options[SETTING_COUNT];
