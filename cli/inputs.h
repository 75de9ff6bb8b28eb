/* What most commands start from: the checkout, the machine and the request. */
#pragma once

#include "cli/options.h"
#include "presets/preset.h"

struct inputs {
    struct machine *machine;
    struct request request;
};

/* The checkout; NULL when there is none, which is reported if it `is_required`. */
const char *find_workspace(const struct options *options, bool is_required);
/* Whether the current directory has been removed, as by a fresh clone. */
bool directory_is_gone(struct pool *pool);

/* NULL after reporting a --root that is no directory. It lives in the options' pool. */
struct machine *open_machine(const struct options *options, const char *workspace);

/* Reports bad input and returns false. */
bool load_inputs(const struct options *options, const char *workspace, enum saved_use use,
                 struct inputs *inputs);

/* For commands that describe what was written, unless they are given a preset. */
bool load_written(const struct options *options, struct inputs *inputs);

/* For commands that use what was written, and need it to be there. */
bool load_configured(const struct options *options, struct inputs *inputs);

/* file:line: cause */
const char *describe_fault(struct pool *pool, const struct preset_fault *fault);

/* Whether a piped stdin holds no answers meant for ./configure. Reports otherwise. */
bool stdin_holds_no_answers(void);
