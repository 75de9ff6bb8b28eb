#include "base/version.h"
#include "base/text.h"

#include <string.h>

enum { MOST_PARTS = 4 };

int version_part(const char *version, unsigned index)
{
    for (; version && index > 0; index--) {
        version += strspn(version, G_CSET_DIGITS);
        version = *version == '.' ? version + 1 : NULL;
    }
    return text_number(version);
}

static int compare_parts(const char *a, const char *b, unsigned parts)
{
    for (unsigned i = 0; i < parts; i++) {
        const int difference = version_part(a, i) - version_part(b, i);
        if (difference)
            return difference;
    }
    return 0;
}

int version_compare(const char *a, const char *b)
{
    return compare_parts(a, b, MOST_PARTS);
}

bool version_at_least(const char *version, const char *lowest)
{
    return version_compare(version, lowest) >= 0;
}

const char *version_cut(struct pool *pool, const char *version, unsigned parts)
{
    if (!version)
        return NULL;
    size_t length = 0;
    while (version[length] && (version[length] != '.' || --parts > 0))
        length++;
    return pool_take(pool, g_strndup(version, length));
}

static int compare_entries(const void *a, const void *b)
{
    return version_compare(*(const char *const *)a, *(const char *const *)b);
}

void version_sort(GPtrArray *versions)
{
    g_ptr_array_sort(versions, compare_entries);
}

static bool meets(const char *version, const char *condition)
{
    const size_t signs = strspn(condition, "<>=");
    unsigned parts = 1;
    for (const char *at = condition; *at; at++)
        parts += *at == '.';
    const int order = compare_parts(version, condition + signs, parts);
    if (order == 0)
        return signs == 0 || condition[signs - 1] == '=';
    return *condition == (order < 0 ? '<' : '>');
}

bool version_matches(const char *version, const char *wanted)
{
    if (!wanted)
        return true;
    g_auto(GStrv) conditions = g_strsplit(wanted, ",", -1);
    for (char **condition = conditions; *condition; condition++)
        if (!version || !meets(version, *condition))
            return false;
    return true;
}

bool version_is_range(const char *wanted)
{
    return wanted && strpbrk(wanted, "<>,");
}

const char *version_cut_wish(struct pool *pool, const char *wish, unsigned parts)
{
    return version_is_range(wish) ? wish : version_cut(pool, wish, parts);
}
