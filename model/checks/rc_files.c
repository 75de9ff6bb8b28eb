/* What the system's, the workspace's and the user's rc files do to the generated one. */
#include "model/checks/checks.h"

static void check_imports(const struct config *config, GPtrArray *findings,
                          const struct bazelrc *rc)
{
    FOR_EACH (const struct rc_option *, fault, rc->faults)
        REPORT(findings, FINDING_RC_FILE_FAULTY, SEVERITY_ERROR, SETTING_NONE, fault->value,
               rc_place(config->machine, fault), advise("correct that line"));
    if (rc->generated_at >= 0)
        return;
    REPORT(findings, FINDING_RC_FILE_FAULTY, SEVERITY_WARNING, SETTING_NONE,
           "no rc file imports " GENERATED_RC ", so Bazel would not read it", ".bazelrc",
           advise("echo 'try-import %workspace%/" GENERATED_RC "' >> .bazelrc"));
}

static void check_configs(const struct config *config, GPtrArray *findings,
                          const struct rc_build *build)
{
    GPtrArray *seen = pool_list(config->pool);
    /* Asked without our own lines, which would define it, but not as the build needs it. */
    const struct rc_option *selection = list_first(config->rc->undefined);
    GPtrArray *undefined = pool_list(config->pool);
    list_add_all(undefined, build->undefined);
    list_add(undefined, selection && rc_is_ours(selection) ? selection : NULL);
    FOR_EACH (const struct rc_option *, option, undefined) {
        if (!list_has(seen, option->value))
            REPORT(
                findings, FINDING_CONFIG_UNDEFINED, SEVERITY_ERROR, SETTING_NONE,
                config_text(config, "no rc file defines --config=%s", option->value),
                rc_quote(config->machine, option),
                advise(rc_is_ours(option)
                           ? "this checkout lacks that feature: change the setting that asks for it"
                           : "remove it from that line"));
        list_add_once(seen, option->value);
    }
    FOR_EACH (const struct rc_option *, option, build->options)
        if (option->config && option->is_two_words && text_is(option->name, "--config"))
            REPORT(findings, FINDING_RC_FILE_FAULTY, SEVERITY_ERROR, SETTING_NONE,
                   "inside a config, Bazel refuses --config and its name as two words",
                   rc_place(config->machine, option),
                   advise(config_text(config, "write --config=%s", option->value)));
    const struct rc_option *circular = list_first(build->circular);
    if (circular)
        REPORT(findings, FINDING_RC_FILE_FAULTY, SEVERITY_ERROR, SETTING_NONE,
               config_text(config, "--config=%s expands to itself", circular->value),
               rc_quote(config->machine, circular), advise("correct that line"));
    if (rc_has_config(build, "cuda") &&
        (rc_has_config(build, "rocm") || config->backend == BACKEND_ROCM))
        FOR_EACH (const struct rc_option *, option, build->options)
            if (text_is(option->name, "--config") && !option->config && !rc_is_ours(option) &&
                text_matches(option->value, "^(cuda|rocm|nvcc)"))
                REPORT(findings, FINDING_GPU_BACKEND_CONFLICT, SEVERITY_ERROR, SETTING_BACKEND,
                       "ROCm and CUDA are both switched on", rc_quote(config->machine, option),
                       advise("remove it from that line"));
}

/* A repeat inside the checkout's own configs is not the user's to mend. */
static void check_repeats(const struct config *config, GPtrArray *findings,
                          const struct rc_build *build)
{
    const char *selected = config->backend_config;
    g_autoptr(GHashTable) repeated = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const struct rc_option *, repeat, build->repeated)
        g_hash_table_add(repeated, (void *)repeat->value);
    FOR_EACH (const struct rc_option *, option, build->options) {
        if (option->config || rc_is_ours(option) || !text_is(option->name, "--config") ||
            !option->value || !g_hash_table_contains(repeated, option->value))
            continue;
        REPORT(findings, FINDING_CONFIG_REPEATED, SEVERITY_WARNING, SETTING_NONE,
               config_text(config, "--config=%s is expanded more than once", option->value),
               rc_quote(config->machine, option), advise("remove it from that line"));
        return;
    }
    if (selected)
        REPORT(findings, FINDING_CONFIG_REPEATED, SEVERITY_NOTE, SETTING_NONE,
               config_text(config,
                           "the rc file selects --config=%s, so leave it off the command line",
                           selected),
               GENERATED_RC);
}

void check_rc_files(const struct config *config, GPtrArray *findings, const struct rc_build *build)
{
    check_imports(config, findings, bazelrc_probe(config->machine));
    check_configs(config, findings, build);
    check_repeats(config, findings, build);
}
