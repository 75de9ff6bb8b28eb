/* Plain `tfconf`: gather the answers, by wizard or unattended, then write. */
#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/print.h"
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

static void print_settings(const struct config *config)
{
    print_heading(stdout, config_text(config, "%s in %s", config->checkout->title,
                                      config->machine->workspace));
    FOR_EACH_SETTING (id) {
        const struct answer *answer = &config->chosen.of[id];
        const bool goes_without_saying = answer->origin == ORIGIN_DETECTED &&
                                         (settings[id].rare || id == SETTING_NCCL ||
                                          (id == SETTING_COMPILER_SOURCE && config->follows[id]) ||
                                          !text_or(answer->value, NULL));
        if (answer->value && !goes_without_saying)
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
    const char *const headings[2][2] = {
        {"\nAlready up to date:", "\nWrote:"},
        {"\nDry run; already up to date:", "\nDry run; would write:"}};
    print_heading(stdout, headings[is_dry][changed]);
    const GPtrArray *files = plan_files(plan);
    FOR_EACH (const char *, file, files)
        print_line(stdout, "  %s", file);
    print_heading(stdout, "\nBuild and install:");
    if (!text_is(path_real(options->pool, "."), plan->config->machine->workspace))
        print_line(stdout, "  cd %s",
                   text_shell_word(options->pool, plan->config->machine->workspace));
    FOR_EACH (const char *, command, plan->commands)
        print_line(stdout, "  %s", command);
}

/* What the wizard was told must not be lost with a failed write. */
static void print_way_to_repeat(struct pool *pool, const struct request *request)
{
    GString *words = pool_string(pool);
    FOR_EACH_SETTING (id)
        if (request->given.of[id].origin == ORIGIN_WIZARD)
            g_string_append_printf(
                words, " --set %s",
                text_shell_word(pool, pool_printf(pool, "%s=%s", settings[id].key,
                                                  text_or(request->given.of[id].value, ""))));
    if (words->len)
        print_line(stderr, "  to return to your answers: tfconf --interactive%s", words->str);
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
    print_findings(stderr, findings, true);
    if (findings->len)
        print_line(stderr, "%s", "");
    if (succeeded) {
        print_summary(options, plan, changed);
        return;
    }
    print_failure("nothing was written%s", findings_worst(findings) == SEVERITY_ERROR
                                               ? "; --force writes despite errors"
                                               : "");
    print_way_to_repeat(options->pool, &plan->config->request);
}

static enum exit_status write_configuration(const struct options *options,
                                            const struct inputs *inputs, bool force)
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
    if (succeeded && changed && !options->has[OPTION_DRY_RUN])
        print_forgive_lost_output();
    return succeeded ? EXIT_DONE : EXIT_FINDING;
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
    return inputs->machine ? write_configuration(options, inputs, session.force) : EXIT_USAGE;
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
                : write_configuration(options, &inputs, options->has[OPTION_FORCE]);
}
