/* A line diff for small files, and for small edits to large ones. */
#include "output/change.h"

#include <string.h>

/* Past this, the differing middle is shown as removed and added whole. */
enum { CONTEXT = 2, LARGEST_TABLE = 1 << 20 };

struct side {
    char **lines;
    size_t count;
};

static struct side lines_of(struct pool *pool, const GString *content)
{
    char **lines = pool_own(pool, g_strsplit(content ? content->str : "", "\n", -1),
                            (GDestroyNotify)g_strfreev);
    const size_t count = g_strv_length(lines);
    return (struct side){lines, count - (count && !*lines[count - 1])};
}

static void emit(struct pool *pool, GPtrArray *script, char sign, const char *line)
{
    list_add(script, pool_printf(pool, "%c%.*s", sign, (int)strcspn(line, "\r"), line));
}

/* Follows the longest common subsequence. */
static void compare(struct pool *pool, struct side old, struct side new, GPtrArray *script)
{
    const size_t width = new.count + 1;
    const bool fits = (old.count + 1) * width <= LARGEST_TABLE;
    guint16 *common = pool_own(pool, g_new0(guint16, fits ? (old.count + 1) * width : 1), g_free);
    for (size_t i = fits ? old.count : 0; i-- > 0;)
        for (size_t j = new.count; j-- > 0;)
            common[i * width + j] =
                text_is(old.lines[i], new.lines[j])
                    ? (guint16)(common[(i + 1) * width + j + 1] + 1)
                    : MAX(common[(i + 1) * width + j], common[i * width + j + 1]);
    for (size_t i = 0, j = 0; i < old.count || j < new.count;) {
        const bool both = i < old.count && j < new.count;
        if (both && text_is(old.lines[i], new.lines[j])) {
            emit(pool, script, ' ', old.lines[i++]);
            j++;
        } else if (both ? !fits || common[(i + 1) * width + j] >= common[i * width + j + 1]
                        : i < old.count) {
            emit(pool, script, '-', old.lines[i++]);
        } else {
            emit(pool, script, '+', new.lines[j++]);
        }
    }
}

static bool is_near_a_change(const GPtrArray *script, guint at)
{
    for (guint i = at > CONTEXT ? at - CONTEXT : 0; i <= at + CONTEXT && i < script->len; i++)
        if (*(const char *)script->pdata[i] != ' ')
            return true;
    return false;
}

GPtrArray *change_diff(struct pool *pool, const struct change *change)
{
    struct side old = lines_of(pool, change->before);
    struct side new = lines_of(pool, change->after);
    size_t line = 1;
    for (; old.count > CONTEXT && new.count > CONTEXT &&text_is(old.lines[0], new.lines[0]) &&
           text_is(old.lines[1], new.lines[1]) && text_is(old.lines[CONTEXT], new.lines[CONTEXT]);
         line++) {
        old = (struct side){old.lines + 1, old.count - 1};
        new = (struct side){new.lines + 1, new.count - 1};
    }
    GPtrArray *script = pool_list(pool);
    size_t same_end = 0;
    while (same_end < MIN(old.count, new.count) &&
           text_is(old.lines[old.count - 1 - same_end], new.lines[new.count - 1 - same_end]))
        same_end++;
    const size_t dropped = same_end > CONTEXT ? same_end - CONTEXT : 0;
    compare(pool, (struct side){old.lines, old.count - dropped},
            (struct side){new.lines, new.count - dropped}, script);

    GPtrArray *shown = pool_list(pool);
    for (guint i = 0; i < script->len; i++) {
        const char *entry = script->pdata[i];
        if (is_near_a_change(script, i) && (i == 0 || !is_near_a_change(script, i - 1)))
            list_add(shown, pool_printf(pool, "@@ line %zu @@", line));
        if (is_near_a_change(script, i))
            list_add(shown, entry);
        line += *entry != '+';
    }
    return shown;
}
