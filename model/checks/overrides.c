/* What undoes the generated rc file from the rc files that Bazel reads later. */
#include "model/checks/checks.h"

#include <string.h>

/* The later option that takes the effect of one of ours away, or NULL. */
static const struct rc_option *overrider(const struct config *config, const struct rc_build *build,
                                         const struct rc_option *ours)
{
    if (!rc_is_ours(ours) ||
        !text_among(ours->name, "--action_env --repo_env --define --override_repository") ||
        !text_has(ours->value, "="))
        return NULL;
    const char *key = config_text(config, "%.*s", (int)strcspn(ours->value, "="), ours->value);
    const struct rc_option *last =
        g_str_has_suffix(ours->name, "_env")
            ? rc_variable(build, key)
            : rc_last(build, ours->name, config_text(config, "%s=", key));
    return last && !rc_is_ours(last) && !text_is(last->value, ours->value) ? last : NULL;
}

static void check_our_lines(const struct config *config, GPtrArray *findings,
                            const struct rc_build *build)
{
    GPtrArray *reported = pool_list(config->pool);
    FOR_EACH (const struct rc_option *, ours, build->options) {
        const struct rc_option *other = overrider(config, build, ours);
        if (!other || g_ptr_array_find(reported, other, NULL))
            continue;
        list_add(reported, other);
        REPORT(findings, FINDING_SETTING_OVERRIDDEN, SEVERITY_WARNING, SETTING_NONE,
               config_text(config, "another rc file replaces %s", ours->value),
               rc_quote(config->machine, other), advise("remove it from that line"));
    }
}

static void report_lost_toolchain(const struct config *config, GPtrArray *findings,
                                  const struct rc_option *option)
{
    if (option && !rc_is_ours(option) && !rc_is_checkouts(config->machine, option))
        REPORT(findings, FINDING_SETTING_OVERRIDDEN, SEVERITY_ERROR, SETTING_NONE,
               "another rc file switches the GPU's toolchain off",
               rc_quote(config->machine, option), advise("remove it from that line"));
}

/* Without these the host's compiler is handed the kernels, or they are left out. */
static void check_toolchain_survives(const struct config *config, GPtrArray *findings,
                                     const struct rc_build *build)
{
    static const struct vital {
        const char *name, *prefix;
    } vitals[] = {{"--crosstool_top", ""},
                  {"--repo_env", "TF_NEED_ROCM="},
                  {"--repo_env", "TF_NEED_CUDA="},
                  {"--define", "using_rocm="},
                  {"--define", "using_rocm_hipcc="}};
    if (!config->backend_config)
        return;
    FOR_EACH_ROW (const struct vital, vital, vitals) {
        const struct rc_option *last = rc_last(build, vital->name, vital->prefix);
        const struct rc_option *meant = NULL;
        FOR_EACH (const struct rc_option *, option, build->options)
            if (option->config && rc_is_checkouts(config->machine, option) &&
                rc_option_matches(option, vital->name, vital->prefix))
                meant = option;
        if (meant && !text_is(meant->value, last->value))
            report_lost_toolchain(config, findings, last);
    }
    bool resolves = false;
    const struct rc_option *option =
        rc_flag(build, "incompatible_enable_cc_toolchain_resolution", &resolves);
    if (resolves && rc_last(build, "--crosstool_top", ""))
        report_lost_toolchain(config, findings, option);
}

void check_overrides(const struct config *config, GPtrArray *findings, const struct rc_build *build)
{
    check_our_lines(config, findings, build);
    check_toolchain_survives(config, findings, build);
}
