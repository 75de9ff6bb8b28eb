
#include "output/render/build_commands.h"
#include "model/facts/configs.h"
#include "model/facts/gpus.h"
#include "probes/bazel.h"

#define PACKAGE "tensorflow/tools/pip_package"

static const char *wheel_name(const struct config *config)
{
    if (config->backend == BACKEND_CPU)
        return "tensorflow_cpu";
    return config->backend == BACKEND_ROCM ? config->checkout->product->rocm_wheel : "tensorflow";
}

static void add_wheel_target(const struct config *config, GPtrArray *words)
{
    if (config->backend == BACKEND_CUDA && rc_defines(config->machine, "cuda_wheel"))
        list_add(words, "--config=cuda_wheel");
    if (config_has(config, TRAIT_NEEDS_PYWRAP) && !rc_variable(config->rc, "USE_PYWRAP_RULES"))
        list_add(words, "--repo_env=USE_PYWRAP_RULES=1");
    list_add(words, config_text(config, "--repo_env=WHEEL_NAME=%s", wheel_name(config)));
    list_add(words, "//" PACKAGE ":wheel");
}

static const char *bazel_command(const struct config *config, const GPtrArray *options)
{
    const char *program = bazel_probe(config->machine)->path;
    GPtrArray *words = pool_list(config->pool);
    list_add(words, program ? path_name(program) : "bazel");
    list_add(words, "build --config=opt");
    list_add_all(words, options);
    if (config->checkout->product->target)
        list_add(words, config->checkout->product->target);
    else if (config_has(config, TRAIT_HAS_WHEEL_TARGET))
        add_wheel_target(config, words);
    else
        list_add(words, "//" PACKAGE ":build_pip_package");
    return list_join(config->pool, words, " ");
}

GPtrArray *build_commands(const struct config *config, const GPtrArray *options)
{
    GPtrArray *commands = pool_list(config->pool);
    list_add(commands, bazel_command(config, options));
    if (config->checkout->product->target)
        return commands;
    const char *wheels = "bazel-bin/" PACKAGE "/wheel_house";
    if (!config_has(config, TRAIT_HAS_WHEEL_TARGET)) {

        wheels = "dist";
        list_add(commands,
                 config_text(config, "bazel-bin/" PACKAGE "/build_pip_package %s\"$PWD/dist\"",
                             config->backend == BACKEND_ROCM
                                 ? config->checkout->product->rocm_packaging_flag
                                 : ""));
    }
    if (needed_gfx_override(config))
        list_add(commands, config_text(config, "export HSA_OVERRIDE_GFX_VERSION=%s",
                                       needed_gfx_override(config)));
    const char *version = config_value(config, SETTING_PYTHON_VERSION);
    const char *python = version_matches(config->python->version, version)
                             ? text_shell_word(config->pool, config->python->path)
                             : config_text(config, "python%s", version);
    list_add(commands, config_text(config, "%s -m pip install %s/tensorflow*.whl", python, wheels));
    return commands;
}
