/* Takes the user's name, home and host name out of what is to be published. */
#pragma once

#include "base/text.h"

const char *anonymous(struct pool *pool, const char *text);
