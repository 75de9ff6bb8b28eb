/* Answers and where they came from. Their strings are interned, so a struct copy is a full copy. */
#pragma once

#include "model/value.h"

/* In rising precedence. */
enum origin {
    ORIGIN_NONE,
    ORIGIN_DETECTED,
    ORIGIN_SAVED,
    ORIGIN_ENVIRONMENT,
    ORIGIN_PRESET,
    ORIGIN_SET,
    ORIGIN_WIZARD,
};

struct answer {
    const char *value; /* NULL with an origin takes back the answers below it. */
    enum origin origin;
    const char *source; /* The variable, or the file and line. */
};

struct answers {
    struct answer of[SETTING_COUNT];
};

struct answer answer_make(const char *value, enum origin origin, const char *source);
void answers_overlay(struct answers *below, const struct answers *above);
const char *origin_name(enum origin origin);

/* The answer as the user gave it: ROCM_PATH=/opt/rocm. */
const char *answer_quote(struct pool *pool, enum setting_id id, const struct answer *answer);

/* What a configuration was made from, so that a later run can tell what changed. */
enum fact { FACT_WORKSPACE, FACT_CHECKOUT, FACT_COMPILER, FACT_TOOLKIT, FACT_GPUS, FACT_COUNT };

extern const char *const fact_names[FACT_COUNT];

/* What the workspace's present rc file was written for. */
struct saved {
    bool exists;
    bool is_foreign; /* ./configure or a person wrote it; the answers were read from its lines. */
    bool is_edited;
    bool is_lost; /* The rc file is gone or empty, and these are the answers of the last write. */
    struct answers answers;
    const char *facts[FACT_COUNT];
};
