#include "probes/header.h"

#include "base/files.h"

#include <string.h>

enum { HEADER_LIMIT = 64 << 10, MOST_DIGITS = 9 };

static const char *back_over_blanks(const char *text, const char *at)
{
    while (at > text && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at;
}

static bool is_being_defined(const char *text, const char *name)
{
    const ptrdiff_t length = strlen("define");
    const char *end = back_over_blanks(text, name);
    if (end == name || end - text <= length || strncmp(end - length, "define", (size_t)length) != 0)
        return false;
    const char *hash = back_over_blanks(text, end - length);
    if (hash == text || hash[-1] != '#')
        return false;
    const char *start = back_over_blanks(text, hash - 1);
    return start == text || start[-1] == '\n' || start[-1] == '\xbf'; /* The last byte of a BOM. */
}

const char *header_number(struct pool *pool, const char *text, const char *name)
{
    for (const char *at = text; at && (at = strstr(at, name)); at++) {
        const char *after = at + strlen(name);
        const char *digits = after + strspn(after, " \t(");
        const size_t count = strspn(digits, G_CSET_DIGITS);
        if (g_ascii_isspace(*after) && count && count <= MOST_DIGITS && is_being_defined(text, at))
            return pool_take(pool, g_strndup(digits, count));
    }
    return NULL;
}

const char *header_version(struct pool *pool, const char *text, const char *stem,
                           const char *suffixes)
{
    GPtrArray *parts = pool_list(pool);
    const GPtrArray *endings = text_split(pool, suffixes, " ");
    FOR_EACH (const char *, ending, endings) {
        const char *part = header_number(pool, text, pool_printf(pool, "%s%s", stem, ending));
        if (!part)
            break;
        list_add(parts, part);
    }
    return text_or(list_join(pool, parts, "."), NULL);
}

const char *header_read(struct pool *pool, const char *path)
{
    const GString *head = file_head(pool, path, HEADER_LIMIT);
    return head ? head->str : NULL;
}

static const void *read_whole(struct machine *machine, const char *path)
{
    return file_text(machine->pool, path);
}

const char *header_text(struct machine *machine, const char *path)
{
    return machine_once(machine, read_whole, path);
}
