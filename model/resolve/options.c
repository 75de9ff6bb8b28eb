/* Defaults of the build options, and Android. */
#include "model/facts/compilers.h"
#include "model/resolve/steps.h"
#include "probes/android.h"
#include "probes/host.h"

static void resolve_android(struct config *config)
{
    struct pool *pool = config->pool;
    const char *usual = path_join(pool, text_or(shell_variable("HOME"), "/"), "Android/Sdk");
    config_follow(config, SETTING_ANDROID_NDK_PATH, path_join(pool, usual, "ndk-bundle"));
    config_follow(config, SETTING_ANDROID_SDK_PATH, usual);
    const char *sdk = config_value(config, SETTING_ANDROID_SDK_PATH);
    config_follow(config, SETTING_ANDROID_NDK_LEVEL,
                  config_has(config, TRAIT_WANTS_NDK_LEVEL_21) ? "21" : "26");
    config_follow(config, SETTING_ANDROID_LEVEL, list_last(android_api_levels(pool, sdk)));
    config_follow(config, SETTING_ANDROID_BUILD_TOOLS, list_last(android_build_tools(pool, sdk)));
    config->ndk_release = android_ndk_release(pool, config_value(config, SETTING_ANDROID_NDK_PATH));
}

void resolve_options(struct config *config)
{
    const struct host *host = host_probe(config->machine);
    const char *own_flags =
        text_is(host->architecture, "x86_64") ? config->checkout->product->x86_opt_flags : NULL;
    config_follow(config, SETTING_OPT_FLAGS, text_or(own_flags, PORTABLE_OPT_FLAGS));
    config_follow(config, SETTING_SYSTEM_LIBS, "");
    config_follow(config, SETTING_NCCL, "true");
    if (!config_value(config, SETTING_JOBS) && !rc_last(config->rc, "--jobs", "") &&
        host->processors > host_fitting_jobs(host))
        config_follow(config, SETTING_JOBS, config_text(config, "%u", host_fitting_jobs(host)));
    if (config->scope & FOR_ANDROID)
        resolve_android(config);
}
