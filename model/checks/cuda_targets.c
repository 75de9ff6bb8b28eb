#include "model/checks/checks.h"
#include "model/facts/cuda.h"
#include "model/facts/packages.h"

#include <string.h>

/* Whether the rule's own test of the spelling lets it through. */
static bool checkout_accepts(const struct config *config, const char *arch)
{
    if (!config_has(config, TRAIT_CUDA_CHECKS_ARCHS))
        return true;
    if (capability_number(arch) >= 100 && config_has(config, TRAIT_CUDA_TWO_DIGIT_ARCHS))
        return false;
    if (g_str_has_suffix(arch, "a"))
        return config_has(config, TRAIT_CUDA_SUFFIX_A) ||
               (capability_number(arch) == 90 && config_has(config, TRAIT_CUDA_ARCH_90A));
    return !g_str_has_suffix(arch, "f") || config_has(config, TRAIT_CUDA_SUFFIX_F);
}

/* The list with PTX for 9.0 in place of each that the checkout refuses. */
static const char *archs_with_ptx(const struct config *config)
{
    GPtrArray *list = pool_list(config->pool);
    const GPtrArray *archs = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, arch, archs)
        if (checkout_accepts(config, arch) && capability_number(arch) != 90)
            list_add(list, text_has(arch, "_")
                               ? arch
                               : config_text(config, "sm_%d", capability_number(arch)));
    list_add(list, "compute_90");
    return list_join(config->pool, list, ",");
}

static void refuse(const struct config *config, GPtrArray *findings, const char *problem,
                   struct remedy remedy)
{
    REPORT(findings, FINDING_CUDA_ARCH_UNSUPPORTED, SEVERITY_ERROR, SETTING_GPU_ARCHS, problem,
           config_quote(config, SETTING_GPU_ARCHS), remedy);
}

static const char *first_cuda_of_suffix(const char *arch)
{
    if (g_str_has_suffix(arch, "f"))
        return "12.9";
    return g_str_has_suffix(arch, "a") ? "12.0" : "0";
}

static void check_arch(const struct config *config, GPtrArray *findings, const char *arch)
{
    const int number = capability_number(arch);
    const struct capability *known = capability_find(number);
    const char *cuda = cuda_release(config);
    const char *first_cuda =
        known && version_at_least(known->first_cuda, first_cuda_of_suffix(arch))
            ? known->first_cuda
            : first_cuda_of_suffix(arch);
    const bool by_clang = config->compiler && config->compiler->family == FAMILY_CLANG &&
                          config_is(config, SETTING_CUDA_COMPILER, "clang");
    const bool is_from_the_future = number > capabilities[capability_count - 1].number;
    if (!text_matches(arch, "^(\\d+\\.\\d|(sm|compute)_\\d+[af]?)$") ||
        (!known && !is_from_the_future) ||
        (number < 90 && !g_ascii_isdigit(arch[strlen(arch) - 1])))
        refuse(config, findings,
               config_text(config, "%s is not the compute capability of any supported GPU", arch),
               remedy_ask("name them such as", SETTING_GPU_ARCHS, "8.6,9.0"));
    else if (!checkout_accepts(config, arch))
        refuse(
            config, findings,
            config_text(config, "%s does not accept capability %s", config->checkout->title, arch),
            remedy_give("use a newer checkout, or build PTX that newer GPUs can run",
                        SETTING_GPU_ARCHS, archs_with_ptx(config)));
    else if (!known)
        REPORT(findings, FINDING_CUDA_ARCH_UNSUPPORTED, SEVERITY_WARNING, SETTING_GPU_ARCHS,
               config_text(config, "capability %s is newer than any that tfconf knows", arch),
               config_quote(config, SETTING_GPU_ARCHS), advise("try it: tfconf verify"));
    else if (cuda && !version_is_range(cuda) &&
             (!capability_fits_cuda(known, cuda) || !version_at_least(cuda, first_cuda)))
        refuse(
            config, findings, config_text(config, "CUDA %s cannot compile for %s", cuda, arch),
            version_at_least(cuda, first_cuda)
                ? choose_cuda(config, NULL, config_text(config, "<=%s", known->last_cuda),
                              known->last_cuda)
                : choose_cuda(config, NULL, config_text(config, ">=%s", first_cuda), first_cuda));
    else if (by_clang && capability_first_clang(arch) > version_part(config->compiler->version, 0))
        refuse(config, findings,
               config_text(config, "clang %s cannot compile for %s, which needs clang %d",
                           config->compiler->version, arch, capability_first_clang(arch)),
               choose_nvcc(config, "use a newer clang, or"));
}

void check_cuda_targets(const struct config *config, GPtrArray *findings)
{
    const GPtrArray *archs = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, arch, archs)
        check_arch(config, findings, arch);
}
