#include "base/pool.h"

struct owned {
    void *value;
    GDestroyNotify destroy;
};

struct pool {
    GArray *owned;
};

struct pool *pool_new(void)
{
    struct pool *pool = g_new(struct pool, 1);
    pool->owned = g_array_new(false, false, sizeof(struct owned));
    return pool;
}

void pool_free(struct pool *pool)
{
    if (!pool)
        return;
    for (guint i = pool->owned->len; i-- > 0;) {
        const struct owned *owned = &g_array_index(pool->owned, struct owned, i);
        owned->destroy(owned->value);
    }
    g_array_unref(pool->owned);
    g_free(pool);
}

void *pool_own(struct pool *pool, void *value, GDestroyNotify destroy)
{
    const struct owned owned = {value, destroy};
    if (value)
        g_array_append_val(pool->owned, owned);
    return value;
}

const char *pool_take(struct pool *pool, char *text)
{
    return pool_own(pool, text, g_free);
}

const char *pool_copy(struct pool *pool, const char *text)
{
    return pool_take(pool, g_strdup(text));
}

const char *pool_printf(struct pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pool_take(pool, text);
}

static void free_string(void *string)
{
    g_string_free(string, true);
}

GString *pool_string(struct pool *pool)
{
    return pool_own(pool, g_string_new(""), free_string);
}

GPtrArray *pool_list(struct pool *pool)
{
    return pool_own(pool, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}
