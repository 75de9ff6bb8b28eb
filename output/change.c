#include "output/change.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

enum { CHANGES_FORMAT = 1, RECORD_LIMIT = 32 * FILE_LIMIT };

struct change *change_new(struct pool *pool, const char *workspace, const char *path,
                          const GString *after)
{
    const size_t limit = g_str_has_suffix(path, ".json") ? RECORD_LIMIT : FILE_LIMIT;
    struct change change = {path, file_bytes(pool, path_join(pool, workspace, path), limit), after,
                            0};
    if (!change.before && errno != ENOENT)
        change.error = errno;
    return POOL_DUP(pool, change);
}

struct change *change_to_text(struct pool *pool, const char *workspace, const char *path,
                              const char *after)
{
    return change_new(pool, workspace, path, g_string_append(pool_string(pool), after));
}

bool contents_equal(const GString *a, const GString *b)
{
    return a && b ? g_string_equal(a, b) : a == b;
}

bool change_is_real(const struct change *change)
{
    return change->error || !contents_equal(change->before, change->after);
}

static json_t *encode(const GString *content)
{
    g_autofree char *encoded =
        content ? g_base64_encode((const guchar *)content->str, content->len) : NULL;
    return encoded ? json_string(encoded) : json_null();
}

const char *changes_render(struct pool *pool, const GPtrArray *changes)
{
    json_t *files = json_array();
    FOR_EACH (const struct change *, change, changes)
        json_array_append_new(files,
                              json_pack("{s:s, s:o, s:o}", "path", change->path, "before",
                                        encode(change->before), "after", encode(change->after)));
    json_auto_t *root = json_pack("{s:i, s:o}", "format", CHANGES_FORMAT, "files", files);
    return pool_own(pool, json_dumps(root, JSON_INDENT(1)), free);
}

static const GString *decode(struct pool *pool, const json_t *value)
{
    gsize length = 0;
    if (!json_is_string(value))
        return NULL;
    g_autofree guchar *bytes = g_base64_decode(json_string_value(value), &length);
    return g_string_append_len(pool_string(pool), (const char *)bytes, (gssize)length);
}

GPtrArray *changes_parse(struct pool *pool, const char *json)
{
    json_auto_t *root = json_loads(json, 0, NULL);
    json_t *files = NULL;
    int format = 0;
    if (json_unpack(root, "{s:i, s:o}", "format", &format, "files", &files) != 0 ||
        format != CHANGES_FORMAT)
        return NULL;
    GPtrArray *changes = pool_list(pool);
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *path = NULL;
        json_t *before = NULL;
        json_t *after = NULL;
        if (json_unpack(json_array_get(files, i), "{s:s, s:o, s:o}", "path", &path, "before",
                        &before, "after", &after) != 0 ||
            g_path_is_absolute(path) || text_has(path, ".."))
            return NULL;
        const struct change change = {pool_copy(pool, path), decode(pool, before),
                                      decode(pool, after), 0};
        list_add(changes, POOL_DUP(pool, change));
    }
    return changes->len ? changes : NULL;
}
