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
static const char *usual_release(const struct config *config, enum download_id id,
                                 const GPtrArray *listed)
{
    const char *usual =
        download_partner(config, id, id == DOWNLOAD_CUDA ? NULL : cuda_release(config));
    if (usual ? serves_all_archs(config, id, usual) : id != DOWNLOAD_CUDA)
        return usual;
    const char *older = NULL;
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
                                 const char *wanted, const GPtrArray *listed)
{
    const char *usual = usual_release(config, id, listed);
    if (!wanted || list_has(listed, wanted))
        return text_or(wanted, usual);
    const char *best = usual && version_matches(usual, wanted) ? usual : NULL;
    FOR_EACH (const char *, version, listed)
        if (version_matches(version, wanted) && (!best || version_compare(version, best) > 0))
            best = version;
    return best;
}

/* With clang as host compiler, the rule refuses a listed CUDA whose PTX version it lacks. */
static const GPtrArray *working_releases(const struct config *config, enum download_id id)
{
    const GPtrArray *with_ptx = checkout_cuda(config->machine)->ptx_cudas;
    const GPtrArray *listed = download_releases(config->machine, id);
    GPtrArray *working = pool_list(config->pool);
    FOR_EACH (const char *, version, listed)
        if (id != DOWNLOAD_CUDA || !with_ptx->len ||
            list_has(with_ptx, version_cut(config->pool, version, 2)))
            list_add(working, version);
    return working;
}

/* The list that the first build fetches changes only a choice that it rules out. Otherwise the
 * same command would then choose a later patch, and everything would be built again. */
static const char *release_for(const struct config *config, enum download_id id, const char *wanted)
{
    struct machine *machine = config->machine;
    const char *release = exact_release(config, id, wanted, download_releases_in_tree(machine, id));
    /* A list that cannot be read has a series' first release if it has the series at all. */
    if (!release && text_matches(wanted, "\\A\\d+\\.\\d+\\z"))
        release = config_text(config, "%s.0", wanted);
    const GPtrArray *working = working_releases(config, id);
    if (download_list_is_whole(config, id) && !list_has(working, release))
        release = text_or(exact_release(config, id, wanted, working),
                          exact_release(config, id, wanted, download_releases(machine, id)));
    return text_or(release, wanted);
}

static void choose_release(struct config *config, enum download_id id)
{
    const enum setting_id setting = downloads[id].version;
    /* A library that was saved beside another CUDA goes with that one. */
    if (config->asked.of[setting].origin == ORIGIN_SAVED &&
        !download_fits_cuda(id, config_asked(config, setting), cuda_release(config)))
        config->asked.of[setting] = config->chosen.of[setting] = (struct answer){0};
    config_choose(config, setting, release_for(config, id, config_asked(config, setting)));
    if (id != DOWNLOAD_CUDA)
        config_follow(config, setting, release_for(config, id, NULL));
}

void resolve_downloads(struct config *config)
{
    for (enum download_id id = 0; id < DOWNLOAD_COUNT; id++)
        if (downloads[id].local_copy == SETTING_NONE ||
            !config_asked(config, downloads[id].local_copy))
            choose_release(config, id);
}
