/* Dotted versions, compared by whole components. A missing component counts as 0. */
#pragma once

#include "base/pool.h"

int version_part(const char *version, unsigned index);
int version_compare(const char *a, const char *b);
bool version_at_least(const char *version, const char *lowest);

/* The first `parts` components: 6.2 of 6.2.4. */
const char *version_cut(struct pool *pool, const char *version, unsigned parts);
void version_sort(GPtrArray *versions);

/* `wanted` is comma-separated conditions such as "6.2" or ">=6.2,<7". NULL accepts anything. */
bool version_matches(const char *version, const char *wanted);
bool version_is_range(const char *wanted);

/* As version_cut, but a range stays whole. */
const char *version_cut_wish(struct pool *pool, const char *wish, unsigned parts);
