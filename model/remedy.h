/* What to do about a finding, as data. Each front end words it in its own way. */
#pragma once

#include "model/answers.h"
#include "probes/host.h"

enum remedy_use {
    REMEDY_UNUSED,
    REMEDY_GIVE,      /* Giving this value removes the finding. */
    REMEDY_EXAMPLE,   /* The user must choose; the value shows what is wanted. */
    REMEDY_TAKE_BACK, /* Without this answer the finding goes. */
};

struct remedy_answer {
    enum remedy_use use;
    enum setting_id setting;
    struct answer answer; /* One that is to be taken back has its origin. */
};

/* A change to one of the checkout's own files. */
struct repair {
    const char *file;   /* Relative to the workspace. */
    const char *effect; /* "changes X to Y" */
    const GString *original;
    const char *content;
};

struct remedy {
    const char *advice;              /* Only what none of the rest can say. It comes first. */
    struct remedy_answer answers[2]; /* Two to give are both needed; else either will do. */
    const char *packages;            /* Space-separated, as `distribution` names them. */
    enum distribution distribution;
    const struct repair *repair;
};

/* `advice` may be NULL in each. */
struct remedy advise(const char *advice);
struct remedy remedy_give(const char *advice, enum setting_id id, const char *value);
struct remedy remedy_ask(const char *advice, enum setting_id id, const char *example);
struct remedy remedy_take_back(const struct answers *asked, enum setting_id id);
/* `first` with the answer of `second` after its own. */
struct remedy remedy_join(struct remedy first, struct remedy second);

struct wording {
    const char *(*answer)(struct pool *pool, const struct remedy_answer *answer);
    const char *repair;       /* How a repair is asked for. */
    bool names_packages_only; /* One command for all findings follows. */
};

/* NULL for an empty remedy. */
const char *remedy_words(struct pool *pool, const struct remedy *remedy,
                         const struct wording *wording);
const char *install_command(struct pool *pool, enum distribution distribution,
                            const char *packages);
