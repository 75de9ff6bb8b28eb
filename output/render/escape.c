/* Control characters never get here: the checks refuse them, as no rc line can carry one. */
#include "output/render/escape.h"

#include "base/text.h"

#include <string.h>

static const char *with_backslashes(struct pool *pool, const char *value, const char *special)
{
    GString *escaped = pool_string(pool);
    for (const char *at = text_or(value, ""); *at; at++) {
        if (strchr(special, *at))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *at);
    }
    return escaped->str;
}

const char *rc_quoted(struct pool *pool, const char *value)
{
    return pool_printf(pool, "\"%s\"", with_backslashes(pool, value, "\"\\"));
}

const char *rc_word(struct pool *pool, const char *value)
{
    return g_str_is_ascii(value) && !strpbrk(value, " \"'\\#") ? value : rc_quoted(pool, value);
}

const char *escape_python(struct pool *pool, const char *value)
{
    return with_backslashes(pool, value, "\"'\\");
}

const char *escape_c(struct pool *pool, const char *value)
{
    return with_backslashes(pool, value, "\"\\?"); /* Two question marks may start a trigraph. */
}

const char *escape_shell(struct pool *pool, const char *value)
{
    return with_backslashes(pool, value, "\"\\$`");
}

const char *starlark_items(struct pool *pool, const GPtrArray *values, const char *separator)
{
    GPtrArray *literals = pool_list(pool);
    FOR_EACH (const char *, value, values)
        list_add(literals, pool_printf(pool, "\"%s\"", escape_python(pool, value)));
    return list_join(pool, literals, separator);
}
