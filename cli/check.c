/* `tfconf check`: the health report. */
#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/print.h"
#include "cli/steps.h"
#include "model/describe.h"
#include "output/store/transaction.h"
#include "probes/bazel.h"
#include "probes/host.h"

static const char *describe_checkout(const struct config *config)
{
    return config_text(config, "%s at %s", config->checkout->title, config->machine->workspace);
}

static const char *describe_bazel(const struct config *config)
{
    const struct bazel *bazel = bazel_probe(config->machine);
    if (!bazel->path)
        return "not found";
    return config_text(config, "%s%s at %s", text_or(bazel->version, "unknown release"),
                       bazel->is_bazelisk ? " through Bazelisk" : "", bazel->path);
}

static const char *describe_host(const struct config *config)
{
    const struct host *host = host_probe(config->machine);
    return config_text(
        config, "%s, %s, %u processors, %s", host->name, host->architecture, host->processors,
        pool_take(config->pool, g_format_size_full(host->memory, G_FORMAT_SIZE_IEC_UNITS)));
}

static const char *describe_written(const struct config *config)
{
    const struct saved *saved = &config->request.saved;
    if (!saved->exists)
        return "nothing yet; this is what tfconf would choose";
    if (saved->is_lost)
        return "only the answers are left";
    if (transaction_was_interrupted(config->machine->workspace))
        return "the last write was interrupted; the next one mends that";
    const char *file = text_or(saved->answers.of[SETTING_BACKEND].source, GENERATED_RC);
    return saved->is_foreign ? config_text(config, "%s, but not by tfconf", file) : GENERATED_RC;
}

/* The lines for findings that name no setting. */
static const struct heading {
    enum subject subject;
    const char *name;
    const char *(*describe)(const struct config *config);
    bool needs_checkout;
} headings[] = {
    {SUBJECT_CHECKOUT, "Checkout", describe_checkout, true},
    {SUBJECT_BAZEL, "Bazel", describe_bazel},
    {SUBJECT_WRITTEN, "Written", describe_written, true},
    {SUBJECT_MACHINE, "Machine", describe_host},
};

static enum severity worst_about(const GPtrArray *findings, enum subject wanted)
{
    enum severity worst = SEVERITY_NONE;
    FOR_EACH (const struct finding *, finding, findings) {
        const enum subject subject = finding_infos[finding->kind].subject;
        if (finding->setting == SETTING_NONE &&
            wanted == (subject == SUBJECT_INSTALL ? SUBJECT_MACHINE : subject))
            worst = MAX(worst, finding->severity);
    }
    return worst;
}

static void print_subject(const struct config *config, enum severity severity, const char *name,
                          const char *text)
{
    print_marked(stdout, severity == SEVERITY_NOTE ? SEVERITY_NONE : severity,
                 config_text(config, "%-9s %s", name, text));
}

static void print_report(const struct config *config, const GPtrArray *findings)
{
    print_heading(stdout, "tfconf " TFCONF_VERSION);
    const bool has_checkout = product_at(config->machine->workspace);
    FOR_EACH_ROW (const struct heading, heading, headings)
        if (has_checkout || !heading->needs_checkout)
            print_subject(config, worst_about(findings, heading->subject), heading->name,
                          heading->describe(config));
    for (enum step step = 0; step < STEP_REVIEW; step++) {
        const struct step_summary summary = describe_step(config, findings, step);
        if (summary.applies)
            print_subject(config, summary.severity, summary.name,
                          config_text(config, "%s%s%s", summary.value, summary.detail ? "  " : "",
                                      text_or(summary.detail, "")));
    }
    print_line(stdout, "\n%s",
               findings_worst(findings) > SEVERITY_NOTE ? "Findings:" : "No errors or warnings.");
}

static void print_text(const struct options *options, const struct plan *plan)
{
    if (print_verbosity() != VERBOSITY_QUIET)
        print_report(plan->config, plan->findings);
    if (!product_at(plan->config->machine->workspace)) {
        print_findings(stdout, plan->findings, true);
        return;
    }
    print_findings_before_steps(stdout, plan->findings);
    print_next_steps(stdout, options, plan,
                     request_judges_disk(&plan->config->request) &&
                         findings_worst(plan->findings) < SEVERITY_ERROR);
}

static enum exit_status conclude(const struct options *options, const struct plan *plan)
{
    if (process_is_cancelled())
        return EXIT_CANCELLED;
    if (options->has[OPTION_JSON])
        json_print(json_report(plan, plan->findings, NULL));
    else
        print_text(options, plan);
    return findings_worst(plan->findings) >= SEVERITY_ERROR ? EXIT_FINDING : EXIT_DONE;
}

/* Outside a checkout: what is installed, and what is wrong with that. */
static enum exit_status check_machine(const struct options *options)
{
    struct inputs inputs;
    if (!load_inputs(options, "/dev/null", SAVED_UNUSED, &inputs))
        return EXIT_USAGE;
    inputs.request.prefers_gpu = !options->has[OPTION_PRESET];
    struct plan plan = *plan_make(options->pool, inputs.machine, &inputs.request);
    const GPtrArray *all = plan.findings;
    plan.findings = pool_list(options->pool);
    plan.commands = pool_list(options->pool);
    FOR_EACH (const struct finding *, finding, all)
        list_add(plan.findings,
                 finding_infos[finding->kind].subject == SUBJECT_INSTALL ? finding : NULL);
    print_note("this is no checkout, so the machine alone is checked");
    return conclude(options, &plan);
}

enum exit_status run_check(const struct options *options)
{
    if (!options->has[OPTION_WORKSPACE] && !directory_is_gone(options->pool) &&
        !checkout_find(options->pool, path_real(options->pool, ".")))
        return check_machine(options);
    struct inputs inputs;
    if (!load_written(options, &inputs))
        return EXIT_USAGE;
    inputs.request.prefers_gpu = !options->has[OPTION_PRESET];
    inputs.request.makes_repairs = false;
    return conclude(options, plan_make(options->pool, inputs.machine, &inputs.request));
}
