#include "model/resolve/choices.h"

#include "model/facts/compilers.h"
#include "model/facts/cuda.h"
#include "model/facts/downloads.h"
#include "model/facts/python.h"

static bool is_in_step(const struct finding *finding, enum step step)
{
    return finding->setting != SETTING_NONE && settings[finding->setting].step == step;
}

static bool bears_on_toolkit(const struct config *config, const struct finding *finding)
{
    if (is_in_step(finding, STEP_ARCHS))
        return finding->severity >= SEVERITY_ERROR || !finding_infos[finding->kind].lacks_backend;
    return is_in_step(finding, STEP_TOOLKIT) ||
           (config_uses_cuda(config) && is_in_step(finding, STEP_COMPILER));
}

/* CUDA's kernels go through the host compiler; ROCm's have a compiler of their own. */
static bool bears_on_compiler(const struct config *config, const struct finding *finding)
{
    return is_in_step(finding, STEP_COMPILER) ||
           (config_uses_cuda(config) && finding->kind == FINDING_CUDA_ARCH_UNSUPPORTED);
}

static bool bears_on_python(const struct config *config G_GNUC_UNUSED,
                            const struct finding *finding)
{
    return is_in_step(finding, STEP_PYTHON) || finding->kind == FINDING_ROCM_WRAPPER_PYTHON;
}

static GPtrArray *compilers(const struct config *config)
{
    return config->compiler && !config_downloads_compiler(config) ? compiler_candidates(config)
                                                                  : pool_list(config->pool);
}

static GPtrArray *kernel_compilers(const struct config *config)
{
    return text_split(config->pool, config_uses_cuda(config) ? "clang nvcc" : "", " ");
}

static GPtrArray *rocms(const struct config *config)
{
    GPtrArray *paths = pool_list(config->pool);
    if (!config->rocm || config_asked(config, SETTING_ROCM_EXTRA_PATHS))
        return paths;
    const GPtrArray *installs = rocms_found(config->machine);
    FOR_EACH (const struct rocm *, rocm, installs)
        if (!rocm->extra_paths &&
            version_matches(rocm->version, config_asked(config, SETTING_ROCM_VERSION)))
            list_add(paths, rocm->path);
    return paths;
}

static GPtrArray *installed_cudas(const struct config *config)
{
    GPtrArray *paths = pool_list(config->pool);
    if (!config->cuda || config_asked(config, SETTING_CUDA_SEARCH_PATHS))
        return paths;
    const char *wanted =
        version_cut_wish(config->pool, config_asked(config, SETTING_CUDA_VERSION), 2);
    const GPtrArray *toolkits = cuda_toolkits_found(config->machine);
    FOR_EACH (const struct cuda_toolkit *, toolkit, toolkits)
        if (version_matches(toolkit->version, wanted))
            list_add(paths, toolkit->path);
    return paths;
}

/* The last patch of each release, the nearest first. Another major release needs other wheels
 * at run time, so that is left to the user. */
static GPtrArray *downloaded_cudas(const struct config *config)
{
    enum { FARTHEST = 9 };
    GPtrArray *versions = pool_list(config->pool);
    const char *own = config_is_hermetic(config) && !config->cuda ? cuda_release(config) : NULL;
    for (int step = 2; own && step <= 2 * FARTHEST + 1; step++) {
        const GPtrArray *listed = download_releases(config->machine, DOWNLOAD_CUDA);
        const int minor = version_part(own, 1) + (step % 2 ? -step : step) / 2;
        const char *last = NULL;
        FOR_EACH (const char *, version, listed)
            if (version_part(version, 0) == version_part(own, 0) &&
                version_part(version, 1) == minor)
                last = version;
        list_add(versions, last);
    }
    return versions;
}

/* An active environment is where the user wants the wheel, so it is mended rather than left. */
static GPtrArray *pythons(const struct config *config)
{
    const struct found_program *first = list_first(pythons_found(config->machine));
    if (!config->python || (first && g_str_has_prefix(first->source, "active") &&
                            text_is(first->path, config->python->path)))
        return pool_list(config->pool);
    return python_candidates(config, true);
}

static const char *describe_compiler(const struct config *config)
{
    return config->compiler
               ? config_text(config, "%s (%s)", config->compiler->title, config->compiler->path)
               : "no compiler";
}

static const char *describe_kernel_compiler(const struct config *config)
{
    return config_text(config, "%s for the kernels", config_value(config, SETTING_CUDA_COMPILER));
}

static const char *describe_toolkit(const struct config *config)
{
    return config->rocm || config->cuda ? config_fact(config, FACT_TOOLKIT)
                                        : config_text(config, "CUDA %s", cuda_release(config));
}

static const char *describe_python(const struct config *config)
{
    return config->python ? config->python->path : "no Python";
}

const struct choice choices[CHOICE_COUNT] = {
    {SETTING_COMPILER_PATH, bears_on_compiler, compilers, describe_compiler},
    {SETTING_CUDA_COMPILER, bears_on_compiler, kernel_compilers, describe_kernel_compiler},
    {SETTING_ROCM_PATH, bears_on_toolkit, rocms, describe_toolkit},
    {SETTING_CUDA_PATH, bears_on_toolkit, installed_cudas, describe_toolkit},
    {SETTING_CUDA_VERSION, bears_on_toolkit, downloaded_cudas, describe_toolkit},
    {SETTING_PYTHON_PATH, bears_on_python, pythons, describe_python},
};
