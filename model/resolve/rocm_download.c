/* A ROCm that Bazel downloads, in place of an installed one. */
#include "model/resolve/steps.h"

static void drop(struct config *config, enum setting_id loser, enum setting_id winner)
{
    if (config_asked(config, loser))
        REPORT(config->findings, FINDING_SETTING_IGNORED, SEVERITY_NOTE, loser,
               config_text(config, "%s has no effect: %s comes first", settings[loser].key,
                           config_quote(config, winner)),
               config_quote(config, loser), remedy_take_back(&config->asked, winner));
    config->asked.of[loser] = config->chosen.of[loser] = (struct answer){0};
}

/* The stronger answer wins. Between two variables it is as the checkout's own rule has it. */
static bool beats_path(const struct config *config, enum setting_id id)
{
    const enum origin path = config->asked.of[SETTING_ROCM_PATH].origin;
    const enum origin download = config->asked.of[id].origin;
    if (path == ORIGIN_ENVIRONMENT && download == path)
        return !config_has(config, TRAIT_ROCM_PATH_BEATS_DOWNLOAD);
    return download >= path;
}

static const struct rocm_download *take_listed(struct config *config)
{
    const char *name = config_asked(config, SETTING_ROCM_DOWNLOAD);
    const GPtrArray *listed = checkout_rocm(config->machine)->downloads;
    GPtrArray *names = pool_list(config->pool);
    FOR_EACH (const struct rocm_download *, download, listed) {
        if (g_ascii_strcasecmp(download->name, name) == 0)
            return download;
        list_add(names, download->name);
    }
    REPORT(config->findings, FINDING_ROCM_NOT_FOUND, SEVERITY_FATAL, SETTING_ROCM_DOWNLOAD,
           config_text(config, "this checkout cannot download %s%s", name,
                       list_suggest(config->pool, names, name)),
           config_text(config, "%s\nit lists %s", config_quote(config, SETTING_ROCM_DOWNLOAD),
                       text_or(list_join(config->pool, names, ", "), "no ROCm")),
           names->len ? remedy_ask("name one of those", SETTING_ROCM_DOWNLOAD, list_first(names))
                      : remedy_take_back(&config->asked, SETTING_ROCM_DOWNLOAD));
    return NULL;
}

static const struct rocm_download *take_archive(struct config *config)
{
    const char *url = config_asked(config, SETTING_ROCM_DOWNLOAD_URL);
    const struct rocm_download download = {
        url, text_capture(config->pool, path_name(url), "-(\\d+\\.\\d+\\.\\d+)"),
        text_capture(config->pool, path_name(url), "-(gfx[0-9a-fX]+)-")};
    if (!config_asked(config, SETTING_ROCM_DOWNLOAD_HASH))
        REPORT(config->findings, FINDING_VALUE_INVALID, SEVERITY_ERROR, SETTING_ROCM_DOWNLOAD_HASH,
               "the checkout downloads no archive without its checksum",
               config_quote(config, SETTING_ROCM_DOWNLOAD_URL),
               remedy_ask("give it", SETTING_ROCM_DOWNLOAD_HASH, "SHA256"));
    return POOL_DUP(config->pool, download);
}

bool resolve_rocm_download(struct config *config)
{
    const bool by_address = config->asked.of[SETTING_ROCM_DOWNLOAD_URL].origin >=
                            config->asked.of[SETTING_ROCM_DOWNLOAD].origin;
    const enum setting_id id = by_address ? SETTING_ROCM_DOWNLOAD_URL : SETTING_ROCM_DOWNLOAD;
    if (!config_asked(config, id))
        return false;
    drop(config, by_address ? SETTING_ROCM_DOWNLOAD : SETTING_ROCM_DOWNLOAD_URL, id);
    if (!beats_path(config, id)) {
        drop(config, id, SETTING_ROCM_PATH);
        return false;
    }
    drop(config, SETTING_ROCM_PATH, id);
    drop(config, SETTING_ROCM_EXTRA_PATHS, id);
    const struct rocm_download *download = config->rocm_download =
        by_address ? take_archive(config) : take_listed(config);
    if (download && download->version &&
        !version_matches(download->version, config_asked(config, SETTING_ROCM_VERSION)))
        report_conflict(config, config->findings, SETTING_ROCM_VERSION, id,
                        config_text(config, "ROCm %s", download->version));
    if (download) {
        config_choose(config, id, download->name);
        config_choose(config, SETTING_ROCM_VERSION, download->version);
        config->follows[SETTING_ROCM_VERSION] = true;
    }
    return true;
}
