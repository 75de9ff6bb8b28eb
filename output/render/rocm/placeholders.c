#include "output/render/rocm/placeholders.h"
#include "model/adapt/adapt.h"
#include "model/facts/placeholders.h"
#include "output/render/escape.h"

#include <string.h>

static const struct rocm_part *part_of(const struct filling *filling, const struct placeholder *row)
{
    return &filling->config->rocm_contents->parts[row->part];
}

static const char *constant(const struct filling *filling G_GNUC_UNUSED,
                            const struct placeholder *row)
{
    return row->argument;
}

static const char *setting(const struct filling *filling, const struct placeholder *row)
{
    return config_value(filling->config, setting_named(row->argument));
}

static const char *below_root(const struct filling *filling, const struct placeholder *row)
{
    return path_join(filling->config->pool, filling->root, row->argument);
}

/* A default that the rule keeps in a constant of its own. */
static const char *rule_default(const struct filling *filling, const struct placeholder *row)
{
    return checkout_rocm_default(filling->config->machine, row->argument);
}

static const char *library_file(const struct filling *filling, const struct placeholder *row)
{
    return config_text(filling->config, "lib%s.so", rocm_part_infos[row->part].library);
}

static const char *library_directory(const struct filling *filling, const struct placeholder *row)
{
    const struct config *config = filling->config;
    return text_or(path_parent(config->pool, part_of(filling, row)->library),
                   list_first(rocm_library_directories(config)));
}

static const char *library_directories(const struct filling *filling,
                                       const struct placeholder *row G_GNUC_UNUSED)
{
    return list_join(filling->config->pool, rocm_library_directories(filling->config), ":");
}

static const char *soversion(const struct filling *filling, const struct placeholder *row)
{
    return part_of(filling, row)->soversion;
}

static const char *version_number(const struct filling *filling, const struct placeholder *row)
{
    const char *version =
        row->part == PART_CORE ? filling->config->rocm->version : part_of(filling, row)->version;
    const gint64 major_minor = version_part(version, 0) * (gint64)100 + version_part(version, 1);
    /* HIP's third number counts builds, and would overflow into the other two. */
    return config_text(filling->config, "%" G_GINT64_FORMAT,
                       row->part == PART_HIP ? major_minor
                                             : major_minor * 100 + version_part(version, 2));
}

/* The argument is the word for yes and the word for no. */
static const char *either(const struct filling *filling, const struct placeholder *row,
                          bool condition)
{
    return text_split(filling->config->pool, row->argument, " ")->pdata[condition ? 0 : 1];
}

static const char *if_installed(const struct filling *filling, const struct placeholder *row)
{
    return either(filling, row, part_of(filling, row)->library && part_of(filling, row)->header);
}

static const char *if_clang(const struct filling *filling, const struct placeholder *row)
{
    return either(filling, row, filling->config->compiler->family == FAMILY_CLANG);
}

/* The targets as list items, each with the argument in front. */
static const char *target_items(const struct filling *filling, const struct placeholder *row)
{
    const struct config *config = filling->config;
    GPtrArray *items = pool_list(config->pool);
    const GPtrArray *targets = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, target, targets)
        list_add(items, config_text(config, "%s%s", row->argument, target));
    return starlark_items(config->pool, items, ", ");
}

static const char *target_list(const struct filling *filling, const struct placeholder *row)
{
    return config_text(filling->config, "[%s]", target_items(filling, row));
}

/* In the rule's own spelling, which is the one that its wrapper may look for. */
static const char *target_flags(const struct filling *filling,
                                const struct placeholder *row G_GNUC_UNUSED)
{
    const bool is_old = config_has(filling->config, TRAIT_ROCM_OLD_TARGET_FLAG);
    return target_list(filling, &(struct placeholder){.argument = is_old ? "--amdgpu-target="
                                                                         : "--offload-arch="});
}

static const char *include_items(const struct filling *filling,
                                 const struct placeholder *row G_GNUC_UNUSED)
{
    return starlark_items(filling->config->pool, declared_include_directories(filling),
                          ",\n        ");
}

static const char *define_items(const struct filling *filling,
                                const struct placeholder *row G_GNUC_UNUSED)
{
    return starlark_items(filling->config->pool, toolchain_defines(filling->config), ", ");
}

static const char *hipcc_assignments(const struct filling *filling,
                                     const struct placeholder *row G_GNUC_UNUSED)
{
    const struct config *config = filling->config;
    GPtrArray *words = pool_list(config->pool);
    const GPtrArray *assignments = hipcc_environment(filling);
    FOR_EACH (const char *, assignment, assignments) {
        const int name_length = (int)strcspn(assignment, "=");
        list_add(words, config_text(config, "%.*s=\"%s\";", name_length, assignment,
                                    escape_shell(config->pool, assignment + name_length + 1)));
    }
    return list_join(config->pool, words, " ");
}

static const char *linker_directory(const struct filling *filling,
                                    const struct placeholder *row G_GNUC_UNUSED)
{
    const struct config *config = filling->config;
    return text_or(path_parent(config->pool, config->linker_path),
                   config_value(config, SETTING_BINUTILS_PATH));
}

static const char *linker_name(const struct filling *filling,
                               const struct placeholder *row G_GNUC_UNUSED)
{
    return filling->config->linker;
}

static const char *wrapper_python(const struct filling *filling,
                                  const struct placeholder *row G_GNUC_UNUSED)
{
    return filling->config->wrapper_python;
}

static const char *(*const fillers[FILL_COUNT])(const struct filling *,
                                                const struct placeholder *) = {
    [FILL_CONSTANT] = constant,
    [FILL_SETTING] = setting,
    [FILL_BELOW_ROOT] = below_root,
    [FILL_RULE_DEFAULT] = rule_default,
    [FILL_LIBRARY_FILE] = library_file,
    [FILL_LIBRARY_DIRECTORY] = library_directory,
    [FILL_LIBRARY_DIRECTORIES] = library_directories,
    [FILL_SOVERSION] = soversion,
    [FILL_VERSION_NUMBER] = version_number,
    [FILL_IF_INSTALLED] = if_installed,
    [FILL_IF_CLANG] = if_clang,
    [FILL_TARGET_ITEMS] = target_items,
    [FILL_TARGET_LIST] = target_list,
    [FILL_TARGET_FLAGS] = target_flags,
    [FILL_INCLUDE_ITEMS] = include_items,
    [FILL_DEFINE_ITEMS] = define_items,
    [FILL_HIPCC_ASSIGNMENTS] = hipcc_assignments,
    [FILL_LINKER_DIRECTORY] = linker_directory,
    [FILL_LINKER_NAME] = linker_name,
    [FILL_WRAPPER_PYTHON] = wrapper_python,
};

struct substitution {
    const struct filling *filling;
    enum rocm_template which;
};

static gboolean substitute(const GMatchInfo *match, GString *result, void *data)
{
    const struct substitution *job = data;
    struct pool *pool = job->filling->config->pool;
    const char *name = pool_take(pool, g_match_info_fetch(match, 1));
    const struct placeholder row = placeholder_named(job->which, name);
    if (!row.name) {
        g_string_append_printf(result, "%%{%s}", name);
        return false;
    }
    const char *value = text_or(fillers[row.fill](job->filling, &row), "");
    if (!row.is_code)
        value =
            job->which == TEMPLATE_CONFIG_H ? escape_c(pool, value) : escape_python(pool, value);
    g_string_append(result, value);
    return false;
}

/* In one pass, so that a value that holds "%{" stays text. */
const char *template_fill(const struct filling *filling, enum rocm_template which, const char *text)
{
    FOR_EACH (const struct template_edit *, edit, filling->template_edits)
        if (edit->which == which)
            text = text_substitute(filling->config->pool, text, edit->pattern, edit->replacement);
    g_autoptr(GRegex) regex = text_regex(PLACEHOLDER_PATTERN);
    struct substitution job = {filling, which};
    return pool_take(filling->config->pool,
                     g_regex_replace_eval(regex, text, -1, 0, 0, substitute, &job, NULL));
}
