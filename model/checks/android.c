#include "probes/android.h"
#include "model/checks/checks.h"

static void check_installed(const struct config *config, GPtrArray *findings, enum setting_id id,
                            const GPtrArray *installed, const char *place)
{
    const char *value = config_value(config, id);
    if (!list_has(installed, value))
        REPORT(findings, FINDING_ANDROID_INVALID, value ? SEVERITY_ERROR : SEVERITY_FATAL, id,
               config_text(config, "%s%s%s is not installed in %s", settings[id].label,
                           value ? " " : "", text_or(value, ""), place),
               config_text(config, "%s\nit has %s",
                           config_quote(config, value ? id : SETTING_ANDROID_SDK_PATH),
                           text_or(list_join(config->pool, installed, ", "), "none")),
               advise(config_text(config, "install it with sdkmanager, or change %s",
                                  settings[value ? id : SETTING_ANDROID_SDK_PATH].key)));
}

void check_android(const struct config *config, GPtrArray *findings)
{
    struct pool *pool = config->pool;
    const char *ndk = config_value(config, SETTING_ANDROID_NDK_PATH);
    const char *sdk = config_value(config, SETTING_ANDROID_SDK_PATH);
    const char *release = config->ndk_release;
    const char *supported = config_has(config, TRAIT_TAKES_NDK_25) ? "19 20 21 25" : "19 20 21";
    if (!release)
        REPORT(
            findings, FINDING_ANDROID_INVALID, SEVERITY_FATAL, SETTING_ANDROID_NDK_PATH,
            config_text(config, "%s is no NDK: it has no source.properties with a revision", ndk),
            config_quote(config, SETTING_ANDROID_NDK_PATH),
            remedy_ask(NULL, SETTING_ANDROID_NDK_PATH, "DIR"));
    else if (!text_among(release, supported))
        REPORT(findings, FINDING_ANDROID_INVALID, SEVERITY_WARNING, SETTING_ANDROID_NDK_PATH,
               config_text(config, "this checkout is not made for NDK %s", release),
               config_quote(config, SETTING_ANDROID_NDK_PATH),
               advise(config_text(config, "use one of the releases %s", supported)));
    /* Later NDKs have no directory per level. */
    if (android_api_levels(pool, ndk)->len)
        check_installed(config, findings, SETTING_ANDROID_NDK_LEVEL, android_api_levels(pool, ndk),
                        ndk);
    check_installed(config, findings, SETTING_ANDROID_LEVEL, android_api_levels(pool, sdk), sdk);
    check_installed(config, findings, SETTING_ANDROID_BUILD_TOOLS, android_build_tools(pool, sdk),
                    sdk);
}
