/* What tfconf decides by itself where no answer is given, and what else it could have taken. */
#pragma once

#include "model/config.h"

struct choice {
    enum setting_id setting;
    /* Whether another value might remove this finding. */
    bool (*bears_on)(const struct config *config, const struct finding *finding);
    /* The values that no answer rules out, the best first. Nothing is run to list them. */
    GPtrArray *(*candidates)(const struct config *config);
    /* What was taken, in words: "gcc 13.3.0". */
    const char *(*describe)(const struct config *config);
};

enum { CHOICE_COUNT = 6 };

/* In the order in which they are given up. */
extern const struct choice choices[CHOICE_COUNT];
