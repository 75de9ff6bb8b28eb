/* Defaults of the build options, and Android. */
#include "model/resolve/resolve.h"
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
                  checkout_since(config->checkout, "2.18") ? "21" : "26");
    config_follow(config, SETTING_ANDROID_LEVEL, list_last(android_api_levels(pool, sdk)));
    config_follow(config, SETTING_ANDROID_BUILD_TOOLS, list_last(android_build_tools(pool, sdk)));
}

void resolve_options(struct config *config)
{
    const bool wants_avx = config->checkout->kind == CHECKOUT_AMD_FORK &&
                           text_is(host_probe(config->machine)->architecture, "x86_64");
    config_follow(config, SETTING_OPT_FLAGS, wants_avx ? "-mavx" : PORTABLE_OPT_FLAGS);
    config_follow(config, SETTING_SYSTEM_LIBS, "");
    config_follow(config, SETTING_NCCL, "true");
    if (config->scope & FOR_ANDROID)
        resolve_android(config);
}
