/* `tfconf verify`: real compiles and links with the toolchain that was written. */
#include "builder/verify/verify.h"
#include "base/disk.h"
#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/print.h"
#include "cli/wording.h"

#include <unistd.h>

struct progress {
    json_t *trials; /* NULL unless --json is given. */
    gint64 started;
};

static void show_progress(enum trial_state state, const char *title, const char *detail, void *data)
{
    struct progress *progress = data;
    if (state == TRIAL_RUNNING) {
        progress->started = g_get_monotonic_time();
        if (!progress->trials && isatty(STDOUT_FILENO) && print_verbosity() != VERBOSITY_QUIET)
            (void)printf("[ .. ] %s\r", title);
    } else if (progress->trials) {
        json_array_append_new(progress->trials,
                              json_pack("{s:s, s:s, s:o}", "name", title, "result",
                                        trial_name(state), "detail", json_text(detail)));
    } else if (!process_is_cancelled() && print_verbosity() != VERBOSITY_QUIET) {
        g_autofree char *line =
            g_strdup_printf("%-22s %4.1f s  %s", title,
                            (double)(g_get_monotonic_time() - progress->started) / G_USEC_PER_SEC,
                            text_or(detail, ""));
        print_marked(stdout, trial_mark(state), line);
    }
    (void)fflush(stdout);
}

static void run_trials(const struct plan *plan, struct progress *progress)
{
    g_autoptr(GError) error = NULL;
    /* The plan has reported a TMPDIR that is absent, and Bazel can do without one. */
    if (!file_is_directory(shell_variable("TMPDIR")))
        g_unsetenv("TMPDIR");
    g_autofree char *directory = g_dir_make_tmp("tfconf-verify-XXXXXX", &error);
    if (!directory) {
        REPORT(plan->findings, FINDING_WRITE_FAILED, SEVERITY_FATAL, SETTING_NONE,
               "cannot make a scratch directory", pool_copy(plan->config->pool, error->message),
               advise("point TMPDIR at a writable directory"));
        return;
    }
    verify_plan(plan, directory, show_progress, progress);
    disk_remove_tree(directory);
}

enum exit_status run_verify(const struct options *options)
{
    struct inputs inputs;
    if (!load_configured(options, &inputs))
        return EXIT_USAGE;
    const struct plan *plan = plan_make(options->pool, inputs.machine, &inputs.request);
    GPtrArray *findings = plan->findings;
    json_auto_t *trials = options->has[OPTION_JSON] ? json_array() : NULL;
    if (findings_worst(findings) < SEVERITY_FATAL)
        run_trials(plan, &(struct progress){trials, 0});
    if (process_is_cancelled())
        return EXIT_CANCELLED;
    findings_sort(findings);
    if (trials) {
        json_t *object = json_report(plan, findings, NULL);
        json_object_set(object, "trials", trials);
        json_print(object);
    } else {
        while (print_verbosity() != VERBOSITY_FULL && findings->len &&
               ((const struct finding *)list_last(findings))->severity == SEVERITY_NOTE)
            g_ptr_array_remove_index(findings, findings->len - 1);
        print_findings(stderr, findings, true);
    }
    return findings_worst(findings) >= SEVERITY_ERROR ? EXIT_FINDING : EXIT_DONE;
}
