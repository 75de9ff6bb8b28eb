/* The rc file's lines for ROCm. */
#include "output/render/escape.h"
#include "output/render/rc_writer.h"

static void write_rocm_choices(struct rc_writer *writer, const char *command)
{
    const struct config *config = writer->config;

    const bool is_clang = config->compiler->family == FAMILY_CLANG;
    const char *targets = config_value(config, SETTING_GPU_ARCHS);
    rc_host_compiler(writer, command);
    if (!is_clang && config_has(config, TRAIT_ROCM_ONLY_CLANG))
        rc_action_env(writer, command, "CLANG_COMPILER_PATH", config->compiler->path);
    rc_action_env(writer, command, "TF_ROCM_CLANG", is_clang ? "1" : "0");
    rc_repo_env(writer, command, "TF_ROCM_AMDGPU_TARGETS", targets);
    /* The rule hands this one to hipcc, past a wrapper that drops the other. */
    if (!writer->repository)
        rc_repo_env(writer, command, "HCC_AMDGPU_TARGET", targets);
    rc_action_env(writer, command, "HIPCC_COMPILE_FLAGS_APPEND",
                  config_value(config, SETTING_ROCM_HIPCC_FLAGS));
}

void rc_rocm(struct rc_writer *writer)
{
    const struct config *config = writer->config;
    const char *const commands[] = {"build", "query", "fetch"};
    rc_section(writer, config_text(config, "ROCm %s", config->rocm->version));
    rc_line(writer, "build --config=%s", config->backend_config);
    FOR_EACH_ROW (const char *const, command, commands)
        if (writer->repository)
            rc_line(writer, "%s --override_repository=local_config_rocm=%s", *command,
                    rc_word(config->pool, writer->repository));
    rc_action_env(writer, "build", "ROCM_PATH", writer->rocm_root);
    rc_setting(writer, SETTING_ROCM_PLATFORM, "HIP_PLATFORM");
    rc_action_env(writer, "build", "GCC_HOST_COMPILER_PREFIX",
                  config->follows[SETTING_BINUTILS_PATH]
                      ? NULL
                      : config_value(config, SETTING_BINUTILS_PATH));
    write_rocm_choices(writer, "build");
    write_rocm_choices(writer, config_text(config, "build:%s", config->backend_config));
}
