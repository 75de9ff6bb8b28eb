/* Turns the lines of rc files into the options of one build. */
#include "probes/bazelrc.h"

#include <string.h>

/* Configs that name each other twice over would otherwise expand without end. */
enum { MOST_OPTIONS = 100000, DEEPEST_CONFIG = 64 };

#define PLATFORM_FLAG "enable_platform_specific_config"

/* Bazel applies all lines of one command before any of the next, wherever they stand. */
static const char *const commands[] = {"always", "common", "build"};

struct expansion {
    struct rc_build *build;
    GHashTable *definitions; /* Config name, or "" for none, to its options. */
    GHashTable *expanded;
    GPtrArray *open_configs;
    const struct rc_option *platform_switch;
};

bool bazelrc_defines(const struct bazelrc *rc, const char *config)
{
    FOR_EACH (const struct rc_line *, line, rc->lines)
        if (text_is(line->config, config) && text_among(line->command, "always common build"))
            return true;
    return false;
}

static void define(struct pool *pool, GHashTable *definitions, const GPtrArray *lines)
{
    FOR_EACH_ROW (const char *const, command, commands) {
        FOR_EACH (const struct rc_line *, line, lines) {
            const char *config = text_or(line->config, "");
            if (!text_is(line->command, *command))
                continue;
            if (!g_hash_table_contains(definitions, config))
                g_hash_table_insert(definitions, (void *)config, pool_list(pool));
            list_add_all(g_hash_table_lookup(definitions, config), line->options);
        }
    }
}

static void expand(struct expansion *expansion, const GPtrArray *options);

static void expand_config(struct expansion *expansion, const struct rc_option *cause,
                          const char *config)
{
    const GPtrArray *options = *config ? g_hash_table_lookup(expansion->definitions, config) : NULL;
    GPtrArray *open = expansion->open_configs;
    if (!options) {
        list_add(expansion->build->undefined, cause);
    } else if (list_has(open, config) || open->len > DEEPEST_CONFIG) {
        list_add(expansion->build->circular, cause);
    } else {
        if (!g_hash_table_add(expansion->expanded, (void *)config))
            list_add(expansion->build->repeated, cause);
        list_add(open, config);
        expand(expansion, options);
        g_ptr_array_remove_index(open, open->len - 1);
    }
}

static void expand(struct expansion *expansion, const GPtrArray *options)
{
    FOR_EACH (const struct rc_option *, option, options) {
        if (expansion->build->options->len >= MOST_OPTIONS)
            return;
        list_add(expansion->build->options, option);
        if (option == expansion->platform_switch)
            expand_config(expansion, option, "linux");
        else if (text_is(option->name, "--config") && option->value)
            expand_config(expansion, option, option->value);
    }
}

static GPtrArray *with_generated(struct pool *pool, const struct bazelrc *rc, const char *generated)
{
    const guint at = rc->generated_at < 0 ? rc->lines->len : (guint)rc->generated_at;
    GPtrArray *lines = pool_list(pool);
    for (guint i = 0; i < at; i++)
        list_add(lines, rc->lines->pdata[i]);
    list_add_all(lines, bazelrc_parse(pool, generated, GENERATED_RC));
    for (guint i = at; i < rc->lines->len; i++)
        list_add(lines, rc->lines->pdata[i]);
    return lines;
}

const struct rc_build *bazelrc_build(struct pool *pool, const struct bazelrc *rc,
                                     const char *generated)
{
    struct rc_build build = {pool_list(pool), pool_list(pool), pool_list(pool), pool_list(pool)};
    g_autoptr(GHashTable) definitions = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) expanded = g_hash_table_new(g_str_hash, g_str_equal);
    define(pool, definitions, with_generated(pool, rc, generated));
    const struct rc_build plain = {.options = g_hash_table_lookup(definitions, "")};
    if (plain.options) {
        struct expansion expansion = {&build, definitions, expanded, pool_list(pool), NULL};
        bool enabled = false;
        const struct rc_option *platform_switch = rc_flag(&plain, PLATFORM_FLAG, &enabled);
        if (enabled && g_hash_table_contains(definitions, "linux"))
            expansion.platform_switch = platform_switch;
        expand(&expansion, plain.options);
    }
    return POOL_DUP(pool, build);
}

bool rc_option_matches(const struct rc_option *option, const char *name, const char *prefix)
{
    return text_is(option->name, name) && option->value && g_str_has_prefix(option->value, prefix);
}

const struct rc_option *rc_last(const struct rc_build *build, const char *name, const char *prefix)
{
    const struct rc_option *last = NULL;
    FOR_EACH (const struct rc_option *, option, build->options)
        if (rc_option_matches(option, name, prefix))
            last = option;
    return last;
}

const struct rc_option *rc_flag(const struct rc_build *build, const char *flag, bool *enabled)
{
    const struct rc_option *last = NULL;
    FOR_EACH (const struct rc_option *, option, build->options) {
        if (g_str_has_prefix(option->name, "--no") && text_is(option->name + 4, flag)) {
            last = option;
            *enabled = false;
        } else if (g_str_has_prefix(option->name, "--") && text_is(option->name + 2, flag)) {
            g_autofree char *value = g_ascii_strdown(text_or(option->value, "1"), -1);
            last = option;
            *enabled = text_among(value, "1 true yes t y");
        }
    }
    return last;
}

bool rc_has_config(const struct rc_build *build, const char *config)
{
    FOR_EACH (const struct rc_option *, option, build->options)
        if (text_is(option->name, "--config") && text_is(option->value, config))
            return true;
    return false;
}

const struct rc_option *rc_variable(const struct rc_build *build, const char *name)
{
    g_autofree char *prefix = g_strconcat(name, "=", NULL);
    const struct rc_option *for_repositories = rc_last(build, "--repo_env", prefix);
    return for_repositories ? for_repositories : rc_last(build, "--action_env", prefix);
}

const char *rc_variable_value(const struct rc_build *build, const char *name)
{
    const struct rc_option *option = rc_variable(build, name);
    return option ? option->value + strlen(name) + 1 : NULL;
}

/* `assignment` is NAME=value, or a bare NAME that takes the shell's value. */
static char **assign(char **environment, const char *assignment)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (!parts[0] || !*parts[0])
        return environment;
    const char *value = parts[1] ? parts[1] : g_getenv(parts[0]);
    return value ? g_environ_setenv(environment, parts[0], value, true)
                 : g_environ_unsetenv(environment, parts[0]);
}

GPtrArray *rc_action_environment(struct pool *pool, const struct rc_build *build)
{
    bool strict = false;
    rc_flag(build, "incompatible_strict_action_env", &strict);
    char **environment = g_environ_setenv(NULL, "PATH", BAZEL_SYSTEM_PATH, true);
    if (!strict && shell_variable("PATH"))
        environment = assign(environment, "PATH");
    if (!strict)
        environment = assign(environment, "LD_LIBRARY_PATH");
    FOR_EACH (const struct rc_option *, option, build->options)
        if (text_is(option->name, "--action_env") && option->value)
            environment = assign(environment, option->value);
    GPtrArray *list = pool_list(pool);
    pool_own(pool, environment, (GDestroyNotify)g_strfreev);
    for (char **entry = environment; *entry; entry++)
        list_add(list, *entry);
    return list;
}
