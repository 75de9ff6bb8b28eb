/* Plain `tfconf`: gather the answers, by wizard or unattended, then write. */
#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/print.h"
#include "cli/steps.h"
#include "model/environment.h"
#include "output/store/commit.h"
#include "tui/wizard.h"

#include <unistd.h>

static bool has_answers(const struct options *options)
{
    return options->has[OPTION_PRESET] || options->has[OPTION_SET] || options->has[OPTION_REUSE] ||
           options->has[OPTION_NON_INTERACTIVE] || environment_names_backend();
}

static bool has_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool wants_wizard(const struct options *options)
{
    return options->has[OPTION_INTERACTIVE] ||
           (!has_answers(options) && !options->has[OPTION_JSON] &&
            (has_terminal() || options->has[OPTION_PLAIN]));
}

/* A detected value that another line implies, or that is the same for everyone. */
static bool goes_without_saying(const struct config *config, enum setting_id id)
{
    const struct answer *answer = &config->chosen.of[id];
    const bool is_implied = config->follows[id] && (id == SETTING_COMPILER_SOURCE ||
                                                    id == SETTING_OPT_FLAGS || id == SETTING_NCCL);
    return answer->origin == ORIGIN_DETECTED && print_verbosity() != VERBOSITY_FULL &&
           (settings[id].rare || is_implied || id == SETTING_COMPILER_FAMILY ||
            !text_or(answer->value, NULL));
}

static void print_settings(const struct config *config)
{

    print_heading(stdout, config_text(config, "%s in %s", config->checkout->title,
                                      config->machine->workspace));
    FOR_EACH_SETTING (id) {
        const struct answer *answer = &config->chosen.of[id];
        if (answer->value && !goes_without_saying(config, id))
            print_line(stdout, "  %-18s %s  (%s%s%s)", settings[id].key,
                       text_or(answer->value, "none"), origin_name(answer->origin),
                       answer->source ? ": " : "", text_or(answer->source, ""));
    }
}

static void print_summary(const struct options *options, const struct plan *plan, bool changed)
{
    const bool is_dry = options->has[OPTION_DRY_RUN];
    print_settings(plan->config);
    FOR_EACH (const struct change *, change, plan->changes) {
        if (change_is_real(change) && (is_dry || change->is_patch)) {
            print_line(stdout, "%s", "");
            print_diff(stdout, change);
        }
    }
    const char *const headings[2][2] = {{"Already up to date:", "Wrote:"},
                                        {"Dry run; already up to date:", "Dry run; would write:"}};
    print_line(stdout, "%s %s", headings[is_dry][changed],
               list_join(options->pool, plan_files(plan), ", "));
}

static void report(const struct options *options, const struct plan *plan, bool succeeded,
                   bool changed)
{
    const GPtrArray *findings = plan->findings;
    findings_sort(plan->findings);
    if (options->has[OPTION_JSON]) {
        json_t *object = json_report(plan, findings, succeeded ? plan_files(plan) : NULL);
        json_object_set_new(object, "changed",
                            json_boolean(succeeded && changed && !options->has[OPTION_DRY_RUN]));
        json_print(object);
        return;
    }
    if (succeeded && print_verbosity() != VERBOSITY_QUIET)
        print_summary(options, plan, changed);
    print_findings_before_steps(stderr, findings);
    if (!succeeded)
        print_failure("nothing was written%s", findings_worst(findings) == SEVERITY_ERROR
                                                   ? "; --force writes despite errors"
                                                   : "");
}

static enum exit_status write_configuration(const struct options *options,
                                            const struct inputs *inputs, bool force,
                                            bool starts_build)
{
    const struct plan *plan = plan_make(options->pool, inputs->machine, &inputs->request);
    if (process_is_cancelled())
        return EXIT_CANCELLED;
    const bool changed = plan_changes_anything(plan);
    bool succeeded = findings_worst(plan->findings) < (force ? SEVERITY_FATAL : SEVERITY_ERROR);
    if (succeeded && changed && !options->has[OPTION_DRY_RUN])
        succeeded = commit_plan(plan);
    if (!succeeded && process_is_cancelled())
        return EXIT_CANCELLED;
    report(options, plan, succeeded, changed);
    /* After a failure the steps also keep what the wizard was told. */
    if (!options->has[OPTION_JSON] && !(succeeded && starts_build))
        print_next_steps(succeeded ? stdout : stderr, options, plan, succeeded);
    if (succeeded && changed && !options->has[OPTION_DRY_RUN])
        print_forgive_lost_output();
    return succeeded ? EXIT_DONE : EXIT_FINDING;
}

static enum exit_status go_on_to_build(const struct options *options, bool force)
{
    struct options build = *options;
    build.has[OPTION_PRESET] = build.has[OPTION_SET] = build.has[OPTION_FIX] = false;
    build.has[OPTION_FORCE] = force;
    build.set = (struct answers){0};
    return run_build(&build);
}

static enum exit_status ask_and_write(const struct options *options, struct inputs *inputs)
{
    const char *workspace = inputs->machine->workspace;
    struct wizard_session session = {workspace, options->value[OPTION_ROOT], inputs->request,
                                     options->has[OPTION_FORCE], options->has[OPTION_DRY_RUN]};
    session.request.prefers_gpu = true;
    if (!wizard_run(&session, options->has[OPTION_PLAIN]))
        return EXIT_CANCELLED;
    /* The wizard may have been open for an hour, so what is written rests on fresh probes. */
    *inputs = (struct inputs){open_machine(options, workspace), session.request};
    const enum exit_status status =
        inputs->machine ? write_configuration(options, inputs, session.force, session.starts_build)
                        : EXIT_USAGE;
    return status == EXIT_DONE && session.starts_build ? go_on_to_build(options, session.force)
                                                       : status;
}

enum exit_status run_configure(const struct options *options)
{
    const bool asks = wants_wizard(options);
    const char *workspace = find_workspace(options, true);
    if (!workspace ||
        (!asks && !has_answers(options) && !isatty(STDIN_FILENO) && !stdin_holds_no_answers()))
        return EXIT_USAGE;
    if (asks && !has_terminal() && !options->has[OPTION_PLAIN]) {
        print_failure("--interactive needs a terminal; --plain asks line by line");
        return EXIT_USAGE;
    }
    if (!options->has[OPTION_DRY_RUN])
        commit_recover(workspace);
    struct inputs inputs;
    const bool starts_from_saved =
        options->has[OPTION_REUSE] || (asks && !options->has[OPTION_PRESET]);
    if (!load_inputs(options, workspace, starts_from_saved ? SAVED_AS_BASIS : SAVED_UNUSED,
                     &inputs))
        return EXIT_USAGE;
    return asks ? ask_and_write(options, &inputs)
                : write_configuration(options, &inputs, options->has[OPTION_FORCE], false);
}
