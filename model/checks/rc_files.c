/* What the system's, the workspace's and the user's rc files do to the generated one. */
#include "model/checks/checks.h"
#include "probes/bazel.h"

#define EMPTY_GLOB "incompatible_disallow_empty_glob"

static void check_imports(struct config *config, const struct bazelrc *rc)
{
    FOR_EACH (const struct rc_option *, fault, rc->faults)
        REPORT(config, RC_FILE_FAULTY, ERROR, NONE, fault->value, rc_place(config, fault),
               "correct that line");
    if (rc->generated_at >= 0)
        return;
    REPORT(config, RC_FILE_FAULTY, WARNING, NONE,
           "no rc file imports " GENERATED_RC ", so Bazel would not read it", ".bazelrc",
           "echo 'try-import %workspace%/" GENERATED_RC "' >> .bazelrc");
}

static void check_configs(struct config *config, const struct rc_build *build)
{
    GPtrArray *seen = pool_list(config->pool);
    /* Asked without our own lines, which would define it, but not as the build needs it. */
    const struct rc_option *selection = list_first(config->rc->undefined);
    if (selection && rc_is_ours(selection))
        list_add(build->undefined, selection);
    FOR_EACH (const struct rc_option *, option, build->undefined) {
        if (!list_has(seen, option->value))
            REPORT(config, CONFIG_UNDEFINED, ERROR, NONE,
                   config_text(config, "no rc file defines --config=%s", option->value),
                   rc_quote(config, option),
                   rc_is_ours(option)
                       ? "this checkout lacks that feature: change the setting that asks for it"
                       : "remove it from that line");
        list_add_once(seen, option->value);
    }
    FOR_EACH (const struct rc_option *, option, build->options)
        if (option->config && option->is_two_words && text_is(option->name, "--config"))
            REPORT(config, RC_FILE_FAULTY, ERROR, NONE,
                   "inside a config, Bazel refuses --config and its name as two words",
                   rc_place(config, option),
                   config_text(config, "write --config=%s", option->value));
    const struct rc_option *circular = list_first(build->circular);
    if (circular)
        REPORT(config, RC_FILE_FAULTY, ERROR, NONE,
               config_text(config, "--config=%s expands to itself", circular->value),
               rc_quote(config, circular), "correct that line");
    if (rc_has_config(build, "cuda") &&
        (rc_has_config(build, "rocm") || config->backend == BACKEND_ROCM))
        FOR_EACH (const struct rc_option *, option, build->options)
            if (text_is(option->name, "--config") && !option->config && !rc_is_ours(option) &&
                text_matches(option->value, "^(cuda|rocm|nvcc)"))
                REPORT(config, GPU_BACKEND_CONFLICT, ERROR, BACKEND,
                       "ROCm and CUDA are both switched on", rc_quote(config, option),
                       "remove it from that line");
}

/* A repeat inside the checkout's own configs is not the user's to mend. */
static void check_repeats(struct config *config, const struct rc_build *build)
{
    const char *selected = config->backend_config;
    g_autoptr(GHashTable) repeated = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const struct rc_option *, repeat, build->repeated)
        g_hash_table_add(repeated, (void *)repeat->value);
    FOR_EACH (const struct rc_option *, option, build->options) {
        if (option->config || rc_is_ours(option) || !text_is(option->name, "--config") ||
            !option->value || !g_hash_table_contains(repeated, option->value))
            continue;
        REPORT(config, CONFIG_REPEATED, WARNING, NONE,
               config_text(config, "--config=%s is expanded more than once", option->value),
               rc_quote(config, option), "remove it from that line");
        return;
    }
    if (selected)
        REPORT(config, CONFIG_REPEATED, NOTE, NONE,
               config_text(config,
                           "the rc file selects --config=%s, so leave it off the command line",
                           selected),
               .evidence = GENERATED_RC);
}

static void check_empty_globs(struct config *config, const struct rc_build *build)
{
    const char *version = bazel_probe(config->machine)->version;
    /* A checkout that pins Bazel 8 was made for its default. */
    bool enabled = version_at_least(version, "8") &&
                   !version_at_least(checkout_bazel_version(config->machine), "8");
    const struct rc_option *option = rc_flag(build, EMPTY_GLOB, &enabled);
    if (!enabled || rc_is_checkouts(config, option))
        return;
    list_add(config->command_options, "--no" EMPTY_GLOB);
    REPORT(config, EMPTY_GLOB_DISALLOWED, WARNING, NONE,
           config_generates_repository(config)
               ? "empty globs are errors: tfconf's ROCm repository allows them, but other packages "
                 "may not"
               : "empty globs are errors, and the checkout has some",
           option ? rc_quote(config, option)
                  : config_text(config, "Bazel %s has --" EMPTY_GLOB " on by default", version),
           option ? "remove it from that line, or build with --no" EMPTY_GLOB
                  : "build with --no" EMPTY_GLOB);
}

void check_rc_files(struct config *config, const char *generated)
{
    const struct bazelrc *rc = bazelrc_probe(config->machine);
    const struct rc_build *build = bazelrc_build(config->pool, rc, generated);
    check_imports(config, rc);
    check_configs(config, build);
    check_repeats(config, build);
    check_empty_globs(config, build);
    check_overrides(config, build);
}
