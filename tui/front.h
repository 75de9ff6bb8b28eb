/* The two ways to talk to the user. Each runs until the wizard has an outcome. */
#pragma once

#include "tui/keys.h"

#include <stdio.h>

/* False, with nothing shown, when this terminal cannot do a full screen. */
bool terminal_run(struct wizard *wizard);
void plain_run(struct wizard *wizard, FILE *input, FILE *output);
