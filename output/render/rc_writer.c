#include "output/render/rc_writer.h"
#include "model/facts/configs.h"
#include "output/render/escape.h"

void rc_line(struct rc_writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(writer->text, format, arguments);
    va_end(arguments);
    g_string_append_c(writer->text, '\n');
}

void rc_section(struct rc_writer *writer, const char *title)
{
    rc_line(writer, "\n# %s", title);
}

void rc_repo_env(struct rc_writer *writer, const char *command, const char *name, const char *value)
{
    if (value)
        rc_line(writer, "%s --repo_env %s=%s", command, name,
                rc_quoted(writer->config->pool, value));
}

/* The configs that a user may name on the command line for this backend. */
static const char *selectors(const struct config *config)
{
    return config->backend == BACKEND_ROCM
               ? "rocm rocm_clang_local rocm_clang_hermetic"
               : "cuda cuda_clang cuda_nvcc nvcc_clang cuda_clang_local cuda_nvcc_clang_local";
}

void rc_outlast_configs(struct rc_writer *writer, const char *name, const char *prefix,
                        const char *words)
{
    const struct config *config = writer->config;
    const GPtrArray *options = rc_under(config->machine, selectors(config))->options;
    FOR_EACH (const struct rc_option *, option, options) {
        if (!option->config || !rc_option_matches(option, name, prefix) ||
            !rc_is_checkouts(config->machine, option))
            continue;
        const char *line = config_text(config, "build:%s %s\n", option->config, words);
        if (!text_has(writer->text->str, line))
            g_string_append(writer->text, line);
    }
}

void rc_outlast_variable(struct rc_writer *writer, const char *option, const char *name,
                         const char *value)
{
    const struct config *config = writer->config;
    if (value)
        rc_outlast_configs(
            writer, option, config_text(config, "%s=", name),
            config_text(config, "%s %s=%s", option, name, rc_quoted(config->pool, value)));
}

void rc_choice(struct rc_writer *writer, const char *command, const char *name, const char *value)
{
    rc_repo_env(writer, command, name, value);
    rc_outlast_variable(writer, "--repo_env", name, value);
}

/* From Bazel 9, and before on request, repository rules no longer see --action_env. */
static bool needs_repo_env(const struct config *config, const char *name)
{
    bool ignores = version_at_least(bazel_release(config->machine), "8") ||
                   rc_defines(config->machine, "clang_local");
    if (!ignores)
        rc_flag(config->rc, "incompatible_repo_env_ignores_action_env", &ignores);
    /* A --repo_env of the checkout's would win over it in either order. */
    return ignores || rc_last(config->rc, "--repo_env", config_text(config, "%s=", name));
}

void rc_action_env(struct rc_writer *writer, const char *command, const char *name,
                   const char *value)
{
    const struct config *config = writer->config;
    if (!value)
        return;
    rc_line(writer, "%s --action_env %s=%s", command, name, rc_quoted(config->pool, value));
    if (needs_repo_env(config, name))
        rc_repo_env(writer, command, name, value);
}

void rc_setting(struct rc_writer *writer, enum setting_id id, const char *name)
{
    rc_action_env(writer, "build", name, config_value(writer->config, id));
}

void rc_host_compiler(struct rc_writer *writer, const char *command)
{
    const struct config *config = writer->config;
    const char *path = config->compiler->path;
    if (config_downloads_compiler(config))
        return;
    const bool is_clang = config->compiler->family == FAMILY_CLANG;
    rc_action_env(writer, command, is_clang ? "CLANG_COMPILER_PATH" : "GCC_HOST_COMPILER_PATH",
                  path);
    rc_line(writer, "%s --repo_env=CC=%s", command, rc_word(config->pool, path));
    if (is_clang || rc_variable(config->rc, "BAZEL_COMPILER"))
        rc_line(writer, "%s --repo_env=BAZEL_COMPILER=%s", command,
                is_clang ? rc_word(config->pool, path) : "gcc");
}
