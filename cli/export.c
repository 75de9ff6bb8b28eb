/* `tfconf export`: the configuration as a preset. */
#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/print.h"
#include "model/environment.h"

static void print_caveats(const struct options *options, const struct exported *exported)
{
    if (exported->is_native)
        print_line(stderr, "warning: \"native\" in the flags means another processor on another "
                           "machine; to keep this one's, name it, as in -march=znver3");
    if (exported->left_out->len)
        print_note("left out, as they name paths of this machine: %s; --with-paths keeps them",
                   list_join(options->pool, exported->left_out, ", "));
    if (exported->trust_reason)
        print_note("because of %s, loading this preset will need --trust, unless it lies in "
                   "a preset directory",
                   exported->trust_reason);
    else if (options->has[OPTION_WITH_PATHS])
        print_note("on a machine where tfconf does not find these paths by itself, "
                   "loading this preset will need --trust");
}

static enum exit_status deliver(const struct options *options, const struct plan *plan)
{
    const struct exported exported = preset_export(plan->config, options->has[OPTION_WITH_PATHS]);
    const bool only_shows = text_is(options->operand, "-") || options->has[OPTION_DRY_RUN];
    const char *failure = only_shows ? NULL
                                     : preset_save(options->pool, options->operand, exported.text,
                                                   options->has[OPTION_FORCE]);
    if (failure) {
        REPORT(plan->findings, FINDING_WRITE_FAILED, SEVERITY_FATAL, SETTING_NONE, failure,
               options->operand,
               advise(file_is_regular(options->operand) && !options->has[OPTION_FORCE]
                          ? "add --force to replace it"
                          : "choose another file"));
        return EXIT_FINDING;
    }
    print_caveats(options, &exported);
    if (options->has[OPTION_JSON]) {
        GPtrArray *files = pool_list(options->pool);
        list_add(files, only_shows ? NULL : options->operand);
        json_t *object = json_report(plan, plan->findings, files);
        json_object_set_new(object, "preset", json_text(exported.text));
        json_print(object);
    } else if (only_shows) {
        (void)fputs(exported.text, stdout);
    } else {
        print_line(stdout, "Wrote %s. Use it with: tfconf --preset %s", options->operand,
                   text_shell_word(options->pool, options->operand));
    }
    return EXIT_DONE;
}

/* An error that --force would pass is this machine's trouble, and no reason to withhold a preset.
 */
static void report_obstacles(const struct options *options, const struct plan *plan)
{
    GPtrArray *fatal = pool_list(options->pool);
    FOR_EACH (const struct finding *, finding, plan->findings)
        if (finding->severity == SEVERITY_FATAL)
            list_add(fatal, finding);
    if (options->has[OPTION_JSON])
        json_print(json_report(plan, plan->findings, NULL));
    else
        print_findings(stderr, fatal, true);
}

enum exit_status run_export(const struct options *options)
{
    struct inputs inputs;
    if (!load_written(options, &inputs))
        return EXIT_USAGE;
    if (!inputs.request.saved.exists && !options->has[OPTION_PRESET] && !options->has[OPTION_SET] &&
        !environment_names_backend()) {
        print_failure(
            "there is nothing to export yet: run tfconf first, or give --preset or --set");
        return EXIT_USAGE;
    }
    const struct plan *plan = plan_make(options->pool, inputs.machine, &inputs.request);
    if (process_is_cancelled())
        return EXIT_CANCELLED;
    GPtrArray *worth_knowing = pool_list(options->pool);
    FOR_EACH (const struct finding *, finding, plan->findings)
        if (finding->severity == SEVERITY_ERROR || finding->kind == FINDING_SETTING_IGNORED ||
            finding->kind == FINDING_CONFIGURATION_STALE)
            list_add(worth_knowing, finding);
    if (!options->has[OPTION_JSON])
        print_findings(stderr, worth_knowing, true);
    const enum exit_status status =
        findings_worst(plan->findings) == SEVERITY_FATAL ? EXIT_FINDING : deliver(options, plan);
    if (status != EXIT_DONE)
        report_obstacles(options, plan);
    return status;
}
