/* The wizard, as the command line sees it. */
#pragma once

#include "model/config.h"

struct wizard_session {
    const char *workspace, *root;
    struct request request; /* What it opens on, and afterwards what was answered. */
    bool force;             /* Errors were accepted on purpose. */
    bool is_dry_run;
    bool starts_build; /* The user asked to go on with `tfconf build`. */
};

/* True when the user chose to write. It writes nothing itself, except a preset on request. */
bool wizard_run(struct wizard_session *session, bool plain);
