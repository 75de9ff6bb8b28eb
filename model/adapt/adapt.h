/* What tfconf changes so that a configuration builds. Each change comes with a finding, or with a
 * check that reports the fault where the generated repository is not used. */
#pragma once

#include "model/config.h"
#include "probes/checkout/rocm.h"

struct template_edit {
    enum rocm_template which;
    const char *pattern, *replacement;
    bool (*applies)(const struct config *config); /* NULL is always. */
};

struct adaptation {
    GPtrArray *rc_options;
    GPtrArray *command_options; /* What only the command line can deliver. */
    GPtrArray *template_edits;
    GPtrArray *repairs; /* Made only when the request says so. */
    GPtrArray *findings;
};

const struct adaptation *config_adapt(const struct config *config);

/* Makes it the finding's remedy that `new` replaces the text which the trait captured. Once that
 * is asked for, the finding becomes a note that says `done`. */
void offer_repair(const struct config *config, struct adaptation *adaptation,
                  struct finding *finding, const struct trait *trait, const char *new,
                  const char *done);

/* Its steps, in the files of their names. */
void adapt_cures(const struct config *config, struct adaptation *adaptation);
void adapt_xnnpack(const struct config *config, struct adaptation *adaptation);
void adapt_templates(const struct config *config, struct adaptation *adaptation);
void adapt_repairs(const struct config *config, struct adaptation *adaptation);
void adapt_command(const struct config *config, struct adaptation *adaptation);
