/* Which of many flags a compiler refuses. No file is written. */
#pragma once

#include "probes/machine.h"

struct flag_trial {
    const char *compiler;
    const char *task; /* Space-separated words that follow the flags, and say what to do. */
    const GPtrArray *flags;
    const GPtrArray *environment;
    const char *source;
};

struct flag_verdict {
    bool is_void;          /* The task fails even without the flags, or takes too long. */
    const char *complaint; /* NULL when no flag is refused. */
    guint culprit;         /* The index of the flag with which the refusal begins. */
};

struct flag_verdict flag_trial_run(struct machine *machine, const struct flag_trial *trial);
