/* What undoes the generated rc file: later rc files, and the shell. */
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

static void check_our_lines(struct config *config, const struct rc_build *build)
{
    GPtrArray *reported = pool_list(config->pool);
    FOR_EACH (const struct rc_option *, ours, build->options) {
        const struct rc_option *other = overrider(config, build, ours);
        if (!other || g_ptr_array_find(reported, other, NULL))
            continue;
        list_add(reported, other);
        REPORT(config, SETTING_OVERRIDDEN, WARNING, NONE,
               config_text(config, "another rc file replaces %s", ours->value),
               rc_quote(config, other), "remove it from that line");
    }
}

static void report_lost_toolchain(struct config *config, const struct rc_option *option)
{
    if (option && !rc_is_ours(option) && !rc_is_checkouts(config, option))
        REPORT(config, SETTING_OVERRIDDEN, ERROR, NONE,
               "another rc file switches the GPU's toolchain off", rc_quote(config, option),
               "remove it from that line");
}

/* Without these the host's compiler is handed the kernels, or they are left out. */
static void check_toolchain_survives(struct config *config, const struct rc_build *build)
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
            if (option->config && rc_is_checkouts(config, option) &&
                rc_option_matches(option, vital->name, vital->prefix))
                meant = option;
        if (meant && !text_is(meant->value, last->value))
            report_lost_toolchain(config, last);
    }
    bool resolves = false;
    const struct rc_option *option =
        rc_flag(build, "incompatible_enable_cc_toolchain_resolution", &resolves);
    if (resolves && rc_last(build, "--crosstool_top", ""))
        report_lost_toolchain(config, option);
}

/* Repository rules see the shell, wherever no rc file sets the variable. */
static void check_shell_leaks(struct config *config, const struct rc_build *build)
{
    const struct leak {
        const char *name, *neutral;
        bool is_overruled;
    } leaks[] = {
        {"TF_NEED_CUDA", "0", !config_uses_cuda(config)},
        {"TF_NEED_ROCM", "0", config->backend != BACKEND_ROCM},
        {"TF_CUDA_CLANG", "0",
         config_is(config, SETTING_CUDA_COMPILER, "nvcc") && !config_is_hermetic(config)},
        {"TF_SYSTEM_LIBS", "", !text_or(config_value(config, SETTING_SYSTEM_LIBS), NULL)},
    };
    FOR_EACH_ROW (const struct leak, leak, leaks) {
        const char *value = shell_variable(leak->name);
        if (!value || !leak->is_overruled || text_is(value_truth(value), "false") ||
            rc_variable(build, leak->name))
            continue;
        list_add(config->command_options,
                 config_text(config, "--repo_env=%s=%s", leak->name, leak->neutral));
        REPORT(config, SETTING_OVERRIDDEN, WARNING, NONE,
               config_text(config, "Bazel reads %s from the shell, against this configuration",
                           leak->name),
               config_text(config, "%s=%.200s", leak->name, value),
               config_text(config, "unset %s, or use the printed build command", leak->name));
    }
}

void check_overrides(struct config *config, const struct rc_build *build)
{
    check_our_lines(config, build);
    check_toolchain_survives(config, build);
    if (findings_worst(config->findings) < SEVERITY_FATAL)
        check_shell_leaks(config, build);
}
