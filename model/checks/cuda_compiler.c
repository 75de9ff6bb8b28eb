/* Whether the host compiler, the kernel compiler and CUDA go together. */
#include "model/checks/checks.h"
#include "model/facts/cuda.h"
#include "model/facts/packages.h"

/* The checkout's wrapper has nvcc skip its check of a clang; a gcc gets no such pass. */
static void check_nvcc_host(struct config *config)
{
    const struct compiler *compiler = config->compiler;
    const char *family = compiler_family_name(compiler->family);
    const int newest = cuda_newest_host(config, compiler->family);
    const char *wrapper = machine_source(
        config->machine,
        checkout_locate(
            config->machine,
            "third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc.tpl"));
    const bool is_waived = compiler->family == FAMILY_CLANG &&
                           (!wrapper || text_has(wrapper, "allow-unsupported-compiler"));
    if (newest && version_part(compiler->version, 0) > newest)
        config_report(
            config,
            &(struct finding){FINDING_CUDA_HOST_COMPILER_MISMATCH,
                              is_waived ? SEVERITY_WARNING : SEVERITY_ERROR, SETTING_COMPILER_PATH,
                              config_text(config, "nvcc %s supports %s up to %d, not %s",
                                          config_value(config, SETTING_CUDA_VERSION), family,
                                          newest, compiler->version),
                              config->cuda ? config_text(config, "%s/crt/host_config.h",
                                                         config->cuda->include_directory)
                                           : compiler->path,
                              config_text(config, "%s, then pass --set compiler.version=%d",
                                          install_compiler(config, compiler->family,
                                                           config_text(config, "%d", newest)),
                                          newest)});
}

void check_cuda_compiler(struct config *config)
{
    const struct cuda_rules *rules = checkout_cuda(config->machine);
    const bool is_clang = config->compiler->family == FAMILY_CLANG;
    const bool uses_nvcc = config_is(config, SETTING_CUDA_COMPILER, "nvcc");
    const char *evidence =
        config_text(config, "%s\n%s", config_quote(config, SETTING_CUDA_COMPILER),
                    config_quote(config, SETTING_COMPILER_PATH));
    if (!uses_nvcc && !is_clang)
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               "kernels are to be compiled by clang, but the compiler is gcc", evidence,
               "--set cuda.compiler=nvcc");
    else if (uses_nvcc && is_clang && !nvcc_clang_config(config))
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               "this checkout cannot pair nvcc with clang", evidence,
               "--set cuda.compiler=clang, or --set compiler.family=gcc");
    else if (!is_clang && config_is_hermetic(config) && rules->rule &&
             !text_has(rules->rule, "CUDA_NVCC"))
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               "this checkout cannot pair nvcc with gcc", evidence, "--set compiler.family=clang");
    else if (!uses_nvcc &&
             version_part(config->compiler->version, 0) < cuda_oldest_kernel_clang(config))
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               config_text(config, "clang %s cannot compile kernels with CUDA %s",
                           config->compiler->version, config_value(config, SETTING_CUDA_VERSION)),
               evidence,
               config_text(config, "use clang %d or later, or: --set cuda.compiler=nvcc",
                           cuda_oldest_kernel_clang(config)));
    else if (is_clang && text_has(rules->rule, "cc.endswith(\"clang\")") &&
             !g_str_has_suffix(config->compiler->path, "clang"))
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, WARNING, COMPILER_PATH,
               "this checkout knows a clang only by a real file name that ends in clang", evidence,
               config_text(config, "ln -f %s %s/cuda-clang, and choose that",
                           text_shell_word(config->pool, config->compiler->path),
                           text_shell_word(config->pool,
                                           path_parent(config->pool, config->compiler->path))));
    else if (uses_nvcc)
        check_nvcc_host(config);
}
