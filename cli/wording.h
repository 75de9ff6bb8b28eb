/* Remedies and results in the command line's words. */
#pragma once

#include "builder/verify/verify.h"
#include "model/remedy.h"

const char *remedy_for_shell(struct pool *pool, const struct remedy *remedy,
                             bool names_packages_only);

/* The answers that carry a remedy out, as --set takes them: an empty value takes one back. */
struct answers remedy_assignments(const struct remedy *remedy);

/* A trial's or a stage's result in JSON, and as the mark of its line. */
const char *trial_name(enum trial_state state);
enum severity trial_mark(enum trial_state state);
