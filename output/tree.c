#include "output/tree.h"

#include "base/disk.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DIGEST_DIGITS = 16 };

const char *short_digest(struct pool *pool, const char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return pool_take(pool, g_strndup(digest, DIGEST_DIGITS));
}

struct tree *tree_new(struct pool *pool)
{
    const struct tree tree = {.pool = pool, .entries = pool_list(pool)};
    return POOL_DUP(pool, tree);
}

const char *tree_content(const struct tree *tree, const char *path)
{
    FOR_EACH (const struct tree_entry *, entry, tree->entries)
        if (text_is(entry->path, path))
            return entry->content;
    return NULL;
}

void tree_add(struct tree *tree, enum entry_kind kind, const char *path, const char *content)
{
    const struct tree_entry entry = {kind, path, content};
    if (content && !tree_content(tree, path))
        list_add(tree->entries, POOL_DUP(tree->pool, entry));
}

void tree_seal(struct tree *tree, const char *workspace, const char *stem)
{
    g_autoptr(GString) all = g_string_new("");
    FOR_EACH (const struct tree_entry *, entry, tree->entries)
        g_string_append_printf(all, "%d %s\1%s\1", (int)entry->kind, entry->path, entry->content);
    tree->name =
        pool_printf(tree->pool, STATE_DIRECTORY "/%s-%s", stem, short_digest(tree->pool, all->str));
    tree->path = path_join(tree->pool, workspace, tree->name);
}

static bool entry_is_on_disk(struct pool *pool, const char *root, const struct tree_entry *entry)
{
    const char *path = path_join(pool, root, entry->path);
    if (entry->kind == ENTRY_LINK)
        return text_is(pool_take(pool, g_file_read_link(path, NULL)), entry->content);
    const GString *content = file_bytes(pool, path, FILE_LIMIT);
    return content && text_is(content->str, entry->content) &&
           (entry->kind == ENTRY_FILE || file_is_program(path));
}

bool tree_is_on_disk(const struct tree *tree)
{
    g_autoptr(Pool) scratch = pool_new();
    FOR_EACH (const struct tree_entry *, entry, tree->entries)
        if (!entry_is_on_disk(scratch, tree->path, entry))
            return false;
    return true;
}

static bool make_directory(struct pool *pool, const char *directory, GPtrArray *made)
{
    if (list_has(made, directory))
        return true;
    if (made->len && !make_directory(pool, path_parent(pool, directory), made))
        return false;
    list_add(made, directory);
    return mkdir(directory, 0777) == 0;
}

static bool write_entry(struct pool *pool, const char *root, const struct tree_entry *entry,
                        GPtrArray *directories)
{
    const char *path = path_join(pool, root, entry->path);
    if (!make_directory(pool, path_parent(pool, path), directories))
        return false;
    if (entry->kind == ENTRY_LINK)
        return symlink(entry->content, path) == 0;
    return disk_create(path, entry->content, strlen(entry->content),
                       entry->kind == ENTRY_PROGRAM ? 0777 : 0666);
}

bool tree_write(const struct tree *tree)
{
    struct pool *pool = tree->pool;
    const char *staging = pool_printf(pool, "%s.tfconf-new", tree->path);
    GPtrArray *directories = pool_list(pool);
    if (!disk_remove_tree(staging) || !make_directory(pool, staging, directories))
        return false;
    FOR_EACH (const struct tree_entry *, entry, tree->entries)
        if (!write_entry(pool, staging, entry, directories))
            return false;
    FOR_EACH (const struct tree_entry *, entry, tree->entries)
        if (entry->kind != ENTRY_LINK && !disk_sync(path_join(pool, staging, entry->path)))
            return false;
    FOR_EACH (const char *, directory, directories)
        if (!disk_sync(directory))
            return false;
    /* Whatever has this name is damaged, or we would not be here. */
    return disk_remove_tree(tree->path) && rename(staging, tree->path) == 0;
}
