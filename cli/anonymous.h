/* Takes the user's name, home and host name out of what is to be published. */
#pragma once

#include "base/text.h"

const char *anonymous(struct pool *pool, const char *text, const GPtrArray *users);
/* Those of this user, and those that Bazel's directories give away in the texts. */
GPtrArray *user_names(struct pool *pool, const GPtrArray *texts);
