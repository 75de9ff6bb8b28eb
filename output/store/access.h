/* tfconf's files, when an earlier run has left them to another user. */
#pragma once

#include "base/files.h"

/* The command that gives them back; NULL when they are all ours to read and write. */
const char *access_cure(struct pool *pool, const char *workspace);
