/* Where presets are looked for. */
#include "presets/preset.h"
#include "presets/shipped.h"

#include <string.h>

static const struct xdg_place {
    const char *variable, *fallback; /* A fallback that is relative lies in the home directory. */
} xdg_places[] = {
    {"XDG_CONFIG_HOME", ".config"},
    {"XDG_DATA_HOME", ".local/share"},
    {"XDG_CONFIG_DIRS", "/etc/xdg"},
    {"XDG_DATA_DIRS", "/usr/local/share:/usr/share"},
};

static GPtrArray *trusted_directories(struct pool *pool)
{
    GPtrArray *directories = pool_list(pool);
    const GPtrArray *own = text_split(pool, shell_variable("TFCONF_PRESET_PATH"), ":");
    FOR_EACH (const char *, directory, own)
        list_add(directories, path_absolute(pool, directory));
    FOR_EACH_ROW (const struct xdg_place, place, xdg_places) {
        const char *usual = g_path_is_absolute(place->fallback)
                                ? place->fallback
                                : path_join(pool, shell_variable("HOME"), place->fallback);
        const GPtrArray *bases = path_list(pool, text_or(shell_variable(place->variable), usual));
        FOR_EACH (const char *, base, bases)
            list_add(directories, path_join(pool, base, "tfconf/presets.d"));
    }
    return directories;
}

bool preset_file_is_trusted(struct pool *pool, const char *file)
{
    const char *home = path_real(pool, path_parent(pool, file));
    const GPtrArray *directories = trusted_directories(pool);
    FOR_EACH (const char *, directory, directories)
        if (text_is(path_real(pool, directory), home))
            return true;
    return false;
}

static void add(struct pool *pool, GPtrArray *sources, GHashTable *names,
                struct preset_source source)
{
    if (g_hash_table_add(names, g_ascii_strdown(source.name, -1)))
        list_add(sources, POOL_DUP(pool, source));
}

static void add_directory(struct pool *pool, GPtrArray *sources, GHashTable *names,
                          const char *directory, bool is_trusted)
{
    const GPtrArray *files = path_glob(pool, directory, "*.[cC][fF][gG]");
    FOR_EACH (const char *, file, files) {
        const char *name = pool_take(
            pool, g_strndup(path_name(file), strlen(path_name(file)) - strlen(PRESET_SUFFIX)));
        add(pool, sources, names, (struct preset_source){name, file, NULL, is_trusted});
    }
}

GPtrArray *presets_available(struct pool *pool, const char *workspace)
{
    GPtrArray *sources = pool_list(pool);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *directories = trusted_directories(pool);
    FOR_EACH (const char *, directory, directories)
        add_directory(pool, sources, names, directory, true);
    for (size_t i = 0; i < shipped_preset_count; i++) {
        const struct shipped_preset *shipped = &shipped_presets[i];
        add(pool, sources, names,
            (struct preset_source){shipped->name,
                                   pool_printf(pool, "shipped/%s" PRESET_SUFFIX, shipped->name),
                                   shipped->text, true});
    }
    add_directory(pool, sources, names, path_join(pool, workspace, "presets.d"), false);
    return sources;
}
