/* Values as text inside each language that tfconf writes. */
#pragma once

#include "base/pool.h"

/* A whole word of an rc file: always in quotes, or only where it must be. */
const char *rc_quoted(struct pool *pool, const char *value);
const char *rc_word(struct pool *pool, const char *value);

/* The inside of a string literal. Starlark and Python take either kind of quote around it. */
const char *escape_python(struct pool *pool, const char *value);
const char *escape_c(struct pool *pool, const char *value);

/* The inside of a shell's double quotes. */
const char *escape_shell(struct pool *pool, const char *value);

/* "a", "b": the items of a Starlark list. */
const char *starlark_items(struct pool *pool, const GPtrArray *values, const char *separator);
