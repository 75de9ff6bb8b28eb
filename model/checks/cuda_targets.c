#include "model/checks/checks.h"
#include "model/facts/cuda.h"

#include <string.h>

/* Whether the rule's own test of the spelling lets it through. */
static bool checkout_accepts(const struct config *config, const char *arch)
{
    const char *rule = checkout_cuda(config->machine)->rule;
    if (!text_has(rule, "Invalid compute capability"))
        return true;
    if (capability_number(arch) >= 100 && text_has(rule, "len(prefix) + 2"))
        return false;
    if (g_str_has_suffix(arch, "a"))
        return text_has(rule, "endswith(\"a\")") ||
               (capability_number(arch) == 90 && text_has(rule, "\"90a\""));
    return !g_str_has_suffix(arch, "f") || text_has(rule, "\"f\"");
}

static void refuse(struct config *config, const char *problem, const char *fix)
{
    REPORT(config, CUDA_ARCH_UNSUPPORTED, ERROR, GPU_ARCHS, problem,
           config_quote(config, SETTING_GPU_ARCHS), fix);
}

static const char *first_cuda_of_suffix(const char *arch)
{
    if (g_str_has_suffix(arch, "f"))
        return "12.9";
    return g_str_has_suffix(arch, "a") ? "12.0" : "0";
}

static void check_arch(struct config *config, const char *arch)
{
    const int number = capability_number(arch);
    const struct capability *known = capability_find(number);
    const char *cuda = cuda_release(config);
    const bool by_clang = config->compiler && config->compiler->family == FAMILY_CLANG &&
                          config_is(config, SETTING_CUDA_COMPILER, "clang");
    const bool is_from_the_future = number > capabilities[capability_count - 1].number;
    if (!text_matches(arch, "^(\\d+\\.\\d|(sm|compute)_\\d+[af]?)$") ||
        (!known && !is_from_the_future) ||
        (number < 90 && !g_ascii_isdigit(arch[strlen(arch) - 1])))
        refuse(config,
               config_text(config, "%s is not the compute capability of any supported GPU", arch),
               "name them such as: --set gpu.archs=8.6,9.0");
    else if (!checkout_accepts(config, arch))
        refuse(
            config,
            config_text(config, "%s does not accept capability %s", config->checkout->title, arch),
            "use a newer checkout, or build PTX that newer GPUs can run: --set "
            "gpu.archs=compute_90");
    else if (!known)
        REPORT(config, CUDA_ARCH_UNSUPPORTED, WARNING, GPU_ARCHS,
               config_text(config, "capability %s is newer than any that tfconf knows", arch),
               config_quote(config, SETTING_GPU_ARCHS), "try it: tfconf verify");
    else if (!version_is_range(cuda) && !capability_fits_cuda(known, cuda))
        refuse(config, config_text(config, "CUDA %s cannot compile for %s", cuda, arch),
               version_at_least(cuda, known->first_cuda)
                   ? config_text(config, "--set 'cuda.version=<=%s'", known->last_cuda)
                   : config_text(config, "--set 'cuda.version=>=%s'", known->first_cuda));
    else if (cuda && !version_is_range(cuda) && !version_at_least(cuda, first_cuda_of_suffix(arch)))
        refuse(config, config_text(config, "CUDA %s cannot compile for %s", cuda, arch),
               config_text(config, "--set 'cuda.version=>=%s'", first_cuda_of_suffix(arch)));
    else if (by_clang && capability_first_clang(arch) > version_part(config->compiler->version, 0))
        refuse(config,
               config_text(config, "clang %s cannot compile for %s, which needs clang %d",
                           config->compiler->version, arch, capability_first_clang(arch)),
               "use a newer clang, or: --set cuda.compiler=nvcc");
}

void check_cuda_targets(struct config *config)
{
    const GPtrArray *archs = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, arch, archs)
        check_arch(config, arch);
}
