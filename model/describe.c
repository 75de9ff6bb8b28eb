#include "model/describe.h"

#include "model/facts/compilers.h"
#include "probes/amd_gpu.h"

#define DOWNLOADED "downloaded by Bazel"

static GPtrArray *gpu_names(struct pool *pool, struct machine *machine, enum backend backend)
{
    GPtrArray *names = pool_list(pool);
    const GPtrArray *cards = backend == BACKEND_ROCM ? amd_gpus_probe(machine)->cards
                                                     : nvidia_gpus_probe(machine)->cards;
    FOR_EACH (const void *, card, cards) {
        const struct amd_gpu *amd = card;
        const struct nvidia_gpu *nvidia = card;
        if (backend == BACKEND_CUDA)
            list_add(names, pool_printf(pool, "%s (%s)", nvidia->product,
                                        text_or(nvidia->capability, "capability unknown")));
        else
            list_add(names, pool_printf(pool, "%s (%s%s%s)", amd->product,
                                        text_or(amd->target, "target unknown"),
                                        amd->integrated ? ", integrated" : "",
                                        amd->partitions > 1
                                            ? pool_printf(pool, ", %u partitions", amd->partitions)
                                            : ""));
    }
    return names;
}

const char *describe_gpus(struct pool *pool, struct machine *machine, enum backend backend)
{
    GPtrArray *names = gpu_names(pool, machine, backend);
    GPtrArray *groups = pool_list(pool);
    list_sort(names);
    for (guint first = 0, next = 0; first < names->len; first = next) {
        while (next < names->len && text_is(names->pdata[next], names->pdata[first]))
            next++;
        list_add(groups, next - first > 1 ? pool_printf(pool, "%u x %s", next - first,
                                                        (char *)names->pdata[first])
                                          : names->pdata[first]);
    }
    return list_join(pool, groups, "; ");
}

enum step step_of(const struct finding *finding)
{
    return finding->setting == SETTING_NONE ? STEP_REVIEW : settings[finding->setting].step;
}

static struct step_summary describe_backend(const struct config *config)
{
    static const char *const names[] = {
        [BACKEND_CPU] = "CPU", [BACKEND_ROCM] = "ROCm", [BACKEND_CUDA] = "CUDA"};
    return (struct step_summary){true, "Backend", names[config->backend]};
}

static struct step_summary describe_python(const struct config *config)
{
    const char *value = config->python ? config->python->version : "none";
    if (config->python && !config->follows[SETTING_PYTHON_VERSION])
        value = config_text(config, "%s, wheel %s", value,
                            config_value(config, SETTING_PYTHON_VERSION));
    return (struct step_summary){true, "Python", value, config_value(config, SETTING_PYTHON_PATH)};
}

static struct step_summary describe_compiler(const struct config *config)
{
    const struct compiler *compiler = config->compiler;
    const char *value =
        compiler ? config_text(config, "%s%s",
                               config_is(config, SETTING_CUDA_COMPILER, "nvcc") ? "nvcc, " : "",
                               compiler->title)
                 : "none";
    return (struct step_summary){true, "Compiler", value,
                                 config_downloads_compiler(config)
                                     ? DOWNLOADED
                                     : config_value(config, SETTING_COMPILER_PATH)};
}

static struct step_summary describe_toolkit(const struct config *config)
{
    if (config->rocm_download)
        return (struct step_summary){
            true, "ROCm", text_or(config->rocm_download->version, "download"), DOWNLOADED};
    if (config->backend == BACKEND_ROCM)
        return (struct step_summary){true, "ROCm", config->rocm ? config->rocm->version : "none",
                                     config_value(config, SETTING_ROCM_PATH)};
    const char *cudnn = config_value(config, SETTING_CUDA_CUDNN);
    const char *version = text_or(config_value(config, SETTING_CUDA_VERSION),
                                  config_is_hermetic(config) ? "default" : "none");
    return (struct step_summary){
        config->backend == BACKEND_CUDA, "CUDA",
        cudnn ? config_text(config, "%s cuDNN %s", version, version_cut(config->pool, cudnn, 2))
              : version,
        text_or(config_value(config, SETTING_CUDA_PATH),
                config_is_hermetic(config) ? DOWNLOADED : NULL)};
}

static struct step_summary describe_archs(const struct config *config)
{
    if (config->backend == BACKEND_CPU)
        return (struct step_summary){false, "GPUs", "none"};
    return (struct step_summary){
        true, "GPUs", text_or(config_value(config, SETTING_GPU_ARCHS), "none"),
        config_text(
            config, "found: %s",
            text_or(describe_gpus(config->pool, config->machine, config->backend), "none"))};
}

static struct step_summary describe_options(const struct config *config)
{
    const char *flags = text_or(config_value(config, SETTING_OPT_FLAGS), "no flags");
    const guint libraries = config_items(config, SETTING_SYSTEM_LIBS)->len;
    return (struct step_summary){
        true, "Options",
        config_text(config, "%s%s%s",
                    text_is(flags, PORTABLE_OPT_FLAGS)
                        ? "portable"
                        : text_replace(config->pool, flags, " " PORTABLE_OPT_FLAGS, ""),
                    libraries ? config_text(config, ", %u system libs", libraries) : "",
                    config_is(config, SETTING_NCCL, "false") ? ", no NCCL" : "")};
}

static struct step_summary describe_review(const struct config *config, const GPtrArray *findings)
{
    unsigned counts[2] = {0};
    FOR_EACH (const struct finding *, finding, findings)
        if (finding->severity >= SEVERITY_WARNING)
            counts[finding->severity >= SEVERITY_ERROR]++;
    const unsigned count = counts[1] ? counts[1] : counts[0];
    return (struct step_summary){true, "Review",
                                 count ? config_text(config, "%u %s%s", count,
                                                     counts[1] ? "error" : "warning",
                                                     count > 1 ? "s" : "")
                                       : "ready to write"};
}

struct step_summary describe_step(const struct config *config, const GPtrArray *findings,
                                  enum step step)
{
    static struct step_summary (*const describers[STEP_COUNT])(const struct config *) = {
        describe_backend, describe_python, describe_compiler,
        describe_toolkit, describe_archs,  describe_options};
    struct step_summary summary =
        step == STEP_REVIEW ? describe_review(config, findings) : describers[step](config);
    FOR_EACH (const struct finding *, finding, findings)
        if (step == STEP_REVIEW || step_of(finding) == step)
            summary.severity = MAX(summary.severity, finding->severity);
    return summary;
}
