/* The value of each %{placeholder} that any release's templates have held. */
#include "output/render/escape.h"
#include "output/render/rocm/repository.h"

#include <string.h>

#define PLACEHOLDER "%\\{(\\w+)\\}"

struct placeholder;
typedef const char *value_maker(const struct filling *filling, const struct placeholder *row);

struct placeholder {
    const char *name;
    value_maker *make;
    const char *argument;
    enum rocm_part_id part;
    bool is_code;         /* Goes in as it is; anything else lands inside a string literal. */
    bool only_in_wrapper; /* The same name means something else in the other files. */
};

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
    const struct config *config = filling->config;
    return text_capture(config->pool, checkout_rocm(config->machine)->rule,
                        config_text(config, "^_DEFAULT_TF_ROCM_%s = \"(.*)\"", row->argument));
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
    const bool is_old =
        text_has(checkout_rocm(filling->config->machine)->rule, "\"--amdgpu-target=\"");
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

/* Links stand in for the copies that the rule makes; these keep the names of its targets. */
#define LINKED_FILES                                                                               \
    "filegroup(\n    name = \"rocm-include\",\n"                                                   \
    "    srcs = glob([\"rocm/include/**\"], allow_empty = True),\n)\n\n"                           \
    "filegroup(\n    name = \"rocm-lib\",\n"                                                       \
    "    srcs = glob([\"rocm/lib/*\"], allow_empty = True),\n)\n\n"                                \
    "filegroup(\n    name = \"rocm-bin\",\n"                                                       \
    "    srcs = glob([\"rocm/bin/*\"], allow_empty = True),\n)\n"

static const struct placeholder placeholders[] = {
    {"rocm_root", below_root, "", .only_in_wrapper = true},
    {"host_compiler_path", setting, "compiler.path", .only_in_wrapper = true},
    {"cpu_compiler", setting, "compiler.path"},
    {"gcc_host_compiler_path", setting, "compiler.path"},
    {"compiler_is_clang", if_clang, "True False"},
    {"hipcc_path", below_root, "bin/hipcc"},
    {"rocm_path", below_root, ""},
    {"hipcc_env", hipcc_assignments},
    {"hip_runtime_path", library_directory, .part = PART_HIP},
    {"hip_runtime_library", constant, "amdhip64"},
    {"rocr_runtime_path", library_directory, .part = PART_HSA},
    {"rocr_runtime_library", constant, "hsa-runtime64"},
    {"crosstool_verbose", constant, "0"},
    {"tmpdir", constant, ""},

    {"host_compiler_path", constant, WRAPPER_IN_TOOLCHAIN},
    {"host_compiler_prefix", setting, "compiler.binutils_path"},
    {"linker_bin_path", linker_directory},
    {"cxx_builtin_include_directories", include_items, .is_code = true},
    {"unfiltered_compile_flags", define_items, .is_code = true},
    {"extra_no_canonical_prefixes_flags", if_clang,
     "\"-no-canonical-prefixes\" \"-fno-canonical-system-headers\"", .is_code = true},
    {"compiler", if_clang, "clang unknown"},
    {"builtin_sysroot", constant, ""},
    {"rocm_hipcc_files", constant, "[]", .is_code = true},

    {"rocm_is_configured", constant, "True"},
    {"gpu_is_configured", constant, "if_true"},
    {"cuda_or_rocm", constant, "if_true"},
    {"rocm_extra_copts", target_flags, .is_code = true},
    {"rocm_gpu_architectures", target_list, "", .is_code = true},
    {"rocm_amdgpu_targets", target_items, "", .is_code = true},
    {"rocm_hipblaslt", if_installed, "True False", PART_HIPBLASLT},
    {"single_gpu_rbe_pool", rule_default, "RBE_SINGLE_GPU_POOL"},
    {"multi_gpu_rbe_pool", rule_default, "RBE_MULTI_GPU_POOL"},

    {"rocm_root", constant, "rocm_dist"},
    {"rocm_repo_name", constant, "local_config_rocm"},
    {"rocm_lib_paths", library_directories},
    {"rocm_rbe_docker_image", rule_default, "RBE_DOCKER_IMAGE"},
    {"rocm_rbe_pool", rule_default, "RBE_POOL"},
    {"copy_rules", constant, LINKED_FILES, .is_code = true},
    {"rocm_headers", constant, "\":rocm-include\",", .is_code = true},
    {"hipfft_or_rocfft", constant, "hipfft"},
    {"hipfft_or_rocfft_lib", library_file, .part = PART_HIPFFT},

    {"rocm_toolkit_path", setting, "rocm.runtime_path"},
    {"rocm_version_number", version_number, .part = PART_CORE},
    {"miopen_version_number", version_number, .part = PART_MIOPEN},
    {"hipruntime_version_number", version_number, .part = PART_HIP},
    {"hipblaslt_flag", if_installed, "1 0", PART_HIPBLASLT},

    /* Our own, which the cures put in. */
    {"tfconf_python", wrapper_python, .is_code = true},
    {"tfconf_linker", linker_name},
};

/* %{NAME_lib} and %{NAME_soversion_number}, for each component that has a library. */
static const struct placeholder per_component[] = {{"_lib", library_file},
                                                   {"_soversion_number", soversion}};

static bool look_up(enum rocm_template which, const char *name, struct placeholder *found)
{
    FOR_EACH_ROW (const struct placeholder, row, placeholders) {
        *found = *row;
        if (text_is(row->name, name) && (!row->only_in_wrapper || which == TEMPLATE_WRAPPER))
            return true;
    }
    FOR_EACH_ROW (const struct placeholder, row, per_component) {
        *found = *row;
        for (found->part = 0; found->part < PART_COUNT; found->part++) {
            const struct rocm_part_info *info = &rocm_part_infos[found->part];
            if (info->library && g_str_has_prefix(name, info->name) &&
                text_is(name + strlen(info->name), row->name))
                return true;
        }
    }
    return false;
}

const char *template_unknown_placeholder(struct pool *pool, enum rocm_template which,
                                         const char *text)
{
    struct placeholder row;
    /* Those in the toolchain's configuration are Bazel's own variables, and stay. */
    const GPtrArray *names =
        text_captures(pool, which == TEMPLATE_TOOLCHAIN_CONFIG ? NULL : text, PLACEHOLDER);
    FOR_EACH (const char *, name, names)
        if (!look_up(which, name, &row))
            return pool_printf(pool, "%%{%s}", name);
    return NULL;
}

struct substitution {
    const struct filling *filling;
    enum rocm_template which;
};

static gboolean substitute(const GMatchInfo *match, GString *result, void *data)
{
    const struct substitution *job = data;
    struct pool *pool = job->filling->config->pool;
    const char *name = pool_take(pool, g_match_info_fetch(match, 1));
    struct placeholder row;
    if (!look_up(job->which, name, &row)) {
        g_string_append_printf(result, "%%{%s}", name);
        return false;
    }
    const char *value = text_or(row.make(job->filling, &row), "");
    if (!row.is_code)
        value =
            job->which == TEMPLATE_CONFIG_H ? escape_c(pool, value) : escape_python(pool, value);
    g_string_append(result, value);
    return false;
}

/* In one pass, so that a value that holds "%{" stays text. */
const char *template_fill(const struct filling *filling, enum rocm_template which, const char *text)
{
    g_autoptr(GRegex) regex = text_regex(PLACEHOLDER);
    struct substitution job = {filling, which};
    return pool_take(filling->config->pool,
                     g_regex_replace_eval(regex, text, -1, 0, 0, substitute, &job, NULL));
}
