/* A pool owns many small values and frees them together, so that results can be plain structs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct pool;

struct pool *pool_new(void);
void pool_free(struct pool *pool);
typedef struct pool Pool; /* g_autoptr needs a one-word type. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

/* Each of these passes NULL through. */
void *pool_own(struct pool *pool, void *value, GDestroyNotify destroy);
const char *pool_take(struct pool *pool, char *text);
const char *pool_copy(struct pool *pool, const char *text);

const char *pool_printf(struct pool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);
GString *pool_string(struct pool *pool);
GPtrArray *pool_list(struct pool *pool);

#define POOL_NEW(pool, type) ((type *)pool_own(pool, g_new0(type, 1), g_free))
#define POOL_DUP(pool, value) pool_own(pool, g_memdup2(&(value), sizeof(value)), g_free)

/* Walks a GPtrArray. `list` is evaluated on every turn, so pass a variable. */
#define FOR_EACH(type, item, list)                                                                 \
    FOR_EACH_WITH(type, item, list, G_PASTE(index_, __COUNTER__), G_PASTE(going_, __COUNTER__))
// NOLINTBEGIN(bugprone-macro-parentheses): `type` and `item` form a declaration.
#define FOR_EACH_WITH(type, item, list, index, going)                                              \
    for (guint index = 0, going = 1; going && index < (list)->len; index++, going = !going)        \
        for (type item = (list)->pdata[index]; going; going = 0)

/* Walks a C array by pointer. */
#define FOR_EACH_ROW(type, row, table)                                                             \
    for (type *row = (table); row < (table) + G_N_ELEMENTS(table); row++)
// NOLINTEND(bugprone-macro-parentheses)
