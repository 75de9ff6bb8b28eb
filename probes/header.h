/* Numbers out of C headers, and out of the preprocessor's list of macros. */
#pragma once

#include "probes/machine.h"

/* The digits of `#define name digits`, or NULL. */
const char *header_number(struct pool *pool, const char *text, const char *name);

/* The numbers of `stem` + each space-separated suffix, joined by dots, as far as they exist. */
const char *header_version(struct pool *pool, const char *text, const char *stem,
                           const char *suffixes);

/* The start of a header, where its version macros are. */
const char *header_read(struct pool *pool, const char *path);

/* A whole header, read once however often it is asked for; NULL when it is absent. */
const char *header_text(struct machine *machine, const char *path);
