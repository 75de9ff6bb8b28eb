/* Remedies in the command line's words. */
#pragma once

#include "model/remedy.h"

const char *remedy_for_shell(struct pool *pool, const struct remedy *remedy,
                             bool names_packages_only);
