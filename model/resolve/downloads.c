/* The releases of CUDA and its libraries that Bazel is to download, taken as a set. */
#include "model/facts/downloads.h"
#include "model/facts/cuda.h"
#include "model/resolve/steps.h"

static bool fits_all_archs(const struct config *config, const char *cuda_version)
{
    const GPtrArray *archs = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, arch, archs) {
        const struct capability *capability = capability_find(capability_number(arch));
        if (capability && !capability_fits_cuda(capability, cuda_version))
            return false;
    }
    return true;
}

static bool serves_all_archs(const struct config *config, enum download_id id, const char *version)
{
    if (id == DOWNLOAD_CUDA)
        return fits_all_archs(config, version);
    return id != DOWNLOAD_CUDNN || !cudnn_dropped_arch(config, version);
}

/* The checkout's own choice, unless a GPU is too new or too old for it: then the nearest. */
static const char *usual_release(const struct config *config, enum download_id id)
{
    const char *usual =
        download_partner(config, id, id == DOWNLOAD_CUDA ? NULL : cuda_release(config));
    if (usual ? serves_all_archs(config, id, usual) : id != DOWNLOAD_CUDA)
        return usual;
    const char *older = NULL;
    const GPtrArray *listed = download_releases(config->machine, id);
    FOR_EACH (const char *, version, listed) {
        if (!serves_all_archs(config, id, version) ||
            !download_fits_cuda(id, version, cuda_release(config)))
            continue;
        if (version_at_least(version, usual))
            return version;
        older = version;
    }
    return text_or(older, usual);
}

/* The build takes only the exact keys of its list, so 12.5 becomes the newest 12.5.x there. */
static const char *exact_release(const struct config *config, enum download_id id,
                                 const char *wanted)
{
    const GPtrArray *listed = download_releases(config->machine, id);
    const char *usual = usual_release(config, id);
    if (list_has(listed, wanted))
        return wanted;
    const char *best = usual && version_matches(usual, wanted) ? usual : NULL;
    FOR_EACH (const char *, version, listed)
        if (version_matches(version, wanted) && (!best || version_compare(version, best) > 0))
            best = version;
    /* A list that cannot be read has a release's first download if it has the release at all. */
    if (!best && !download_list_is_whole(config, id) && text_matches(wanted, "\\A\\d+\\.\\d+\\z"))
        return config_text(config, "%s.0", wanted);
    return text_or(best, wanted);
}

static void choose_release(struct config *config, enum download_id id)
{
    const enum setting_id setting = downloads[id].version;
    /* A library that was saved beside another CUDA goes with that one. */
    if (config->asked.of[setting].origin == ORIGIN_SAVED &&
        !download_fits_cuda(id, config_asked(config, setting), cuda_release(config)))
        config->asked.of[setting] = config->chosen.of[setting] = (struct answer){0};
    const char *wanted = config_asked(config, setting);
    config_choose(config, setting,
                  wanted ? exact_release(config, id, wanted) : usual_release(config, id));
    if (id != DOWNLOAD_CUDA)
        config_follow(config, setting, usual_release(config, id));
}

void resolve_downloads(struct config *config)
{
    for (enum download_id id = 0; id < DOWNLOAD_COUNT; id++)
        if (downloads[id].local_copy == SETTING_NONE ||
            !config_asked(config, downloads[id].local_copy))
            choose_release(config, id);
}
