#include "output/render/rc_writer.h"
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

void rc_action_env(struct rc_writer *writer, const char *command, const char *name,
                   const char *value)
{
    const struct config *config = writer->config;
    if (!value)
        return;
    rc_line(writer, "%s --action_env %s=%s", command, name, rc_quoted(config->pool, value));
    /* A --repo_env of the checkout's would win over it in either order. */
    if (rc_last(config->rc, "--repo_env", config_text(config, "%s=", name)))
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
    const bool is_clang = config->compiler->family == FAMILY_CLANG;
    rc_action_env(writer, command, is_clang ? "CLANG_COMPILER_PATH" : "GCC_HOST_COMPILER_PATH",
                  path);
    rc_line(writer, "%s --repo_env=CC=%s", command, rc_word(config->pool, path));
    if (is_clang || rc_variable(config->rc, "BAZEL_COMPILER"))
        rc_line(writer, "%s --repo_env=BAZEL_COMPILER=%s", command,
                is_clang ? rc_word(config->pool, path) : "gcc");
}
