/* Bazel, the other tools, memory and disk. */
#include "probes/host.h"
#include "model/checks/checks.h"
#include "model/facts/packages.h"
#include "probes/bazel.h"

enum { GIB_FOR_A_BUILD = 20 };

/* Within a major release, Bazel keeps later versions compatible. */
static bool is_compatible(const struct bazel *bazel, const char *pinned)
{
    return !bazel->enforces_pin && version_part(bazel->version, 0) == version_part(pinned, 0) &&
           version_at_least(bazel->version, pinned);
}

/* A launcher has been told to run another release than the pinned one. */
static void check_wish(const struct config *config, GPtrArray *findings, const struct bazel *bazel,
                       const char *pinned)
{
    const char *fix =
        bazel->wished_in ? config_text(config, "remove USE_BAZEL_VERSION from %s", bazel->wished_in)
                         : "unset USE_BAZEL_VERSION";
    REPORT(findings, FINDING_BAZEL_VERSION_MISMATCH,
           is_compatible(bazel, pinned) ? SEVERITY_NOTE : SEVERITY_WARNING, SETTING_NONE,
           config_text(config, "Bazel %s %s, but the checkout pins %s",
                       text_or(bazel->version, bazel->wish),
                       bazel->failure ? "is asked for, and does not start" : "will run", pinned),
           config_text(config, ".bazelversion:1: %s\n%s: USE_BAZEL_VERSION=%s", pinned,
                       text_or(bazel->wished_in, "the shell"), bazel->wish),
           advise(fix));
}

static void check_bazel(const struct config *config, GPtrArray *findings)
{
    const struct bazel *bazel = bazel_probe(config->machine);
    const char *pinned = checkout_bazel_version(config->machine);
    const char *fix =
        pinned ? config_text(config, "install Bazelisk as bazel, or Bazel %s itself", pinned)
               : "install Bazelisk as bazel";
    if (!bazel->path)
        REPORT(findings, FINDING_BAZEL_VERSION_MISMATCH, SEVERITY_WARNING, SETTING_NONE,
               "Bazel is not installed", "neither bazel nor bazelisk is on PATH", advise(fix));
    else if (bazel->wish && pinned && !text_is(text_or(bazel->version, bazel->wish), pinned))
        check_wish(config, findings, bazel, pinned);
    else if (bazel->failure)
        REPORT(findings, FINDING_BAZEL_VERSION_MISMATCH, SEVERITY_WARNING, SETTING_NONE,
               config_text(config, "Bazel %s", bazel->failure), bazel->path, advise(fix));
    else if (pinned && !text_is(bazel->version, pinned))
        REPORT(findings, FINDING_BAZEL_VERSION_MISMATCH,
               is_compatible(bazel, pinned) ? SEVERITY_NOTE : SEVERITY_WARNING, SETTING_NONE,
               config_text(config, "this is Bazel %s, but the checkout pins %s", bazel->version,
                           pinned),
               config_text(config, ".bazelversion:1: %s\n%s", pinned, bazel->path), advise(fix));
}

static void check_workspace_path(const struct config *config, GPtrArray *findings,
                                 const struct host *host)
{
    struct machine *machine = config->machine;
    const char *problem = NULL;
    if (text_has(machine->workspace, " ") && !bazel_has(machine, BAZEL_SPACE_IN_WORKSPACE))
        problem = "a space";
    else if (!g_str_is_ascii(machine->workspace) && !host->has_latin_1 &&
             !bazel_has(machine, BAZEL_UNICODE_IN_WORKSPACE))
        problem = "a character outside ASCII";
    if (problem)
        REPORT(findings, FINDING_WORKSPACE_PATH_UNFIT, SEVERITY_ERROR, SETTING_NONE,
               config_text(config, "Bazel %s cannot work in a path that holds %s",
                           text_or(bazel_to_run(machine), bazel_probe(machine)->wish), problem),
               machine->workspace,
               advise("move the checkout to a path of plain letters and digits; a link to it will "
                      "not do"));
}

/* The wheel rule runs with no environment; the older script runs in the user's shell. */
static void check_patchelf(const struct config *config, GPtrArray *findings,
                           const struct host *host)
{
    const char *in_shell = path_find_program(config->pool, shell_variable("PATH"), "patchelf");
    if (config->checkout->product->target ||
        path_find_program(config->pool, host->system_path, "patchelf") ||
        (in_shell && !config_has(config, TRAIT_HAS_WHEEL_TARGET)))
        return;
    REPORT(findings, FINDING_TOOL_MISSING, SEVERITY_WARNING, SETTING_NONE,
           "packing the wheel, the build's last step, needs patchelf",
           config_text(config, "none in %s%s%s", host->system_path, in_shell ? ", only " : "",
                       text_or(in_shell, "")),
           install_package(config, &(struct package){"patchelf", "patchelf", "patchelf"}));
}

static void check_memory(const struct config *config, GPtrArray *findings, const struct host *host)
{
    const struct rc_option *option = rc_last(config->rc, "--jobs", "");
    const char *chosen = text_or(config_asked(config, SETTING_JOBS), option ? option->value : NULL);
    const unsigned memory = gibibytes(host->memory);
    const unsigned fitting = host_fitting_jobs(host);
    /* Bazel runs no more local actions than there are processors, whatever --jobs says. */
    const unsigned jobs =
        MIN(chosen ? (unsigned)text_number(chosen) : host->processors, host->processors);
    if (jobs <= fitting)
        return;
    const char *evidence =
        config_text(config, "%u GiB of memory, and a job may need %d", memory, GIB_PER_JOB);
    if (chosen)
        REPORT(findings, FINDING_LOW_MEMORY, SEVERITY_WARNING, SETTING_JOBS,
               config_text(config, "%u jobs at once may run out of memory", jobs), evidence,
               remedy_give(NULL, SETTING_JOBS, config_text(config, "%u", fitting)));
    else
        REPORT(findings, FINDING_LOW_MEMORY, SEVERITY_NOTE, SETTING_JOBS,
               config_text(config, "%u jobs might run out of memory, so the build runs %u", jobs,
                           fitting),
               evidence, remedy_ask("choose another number", SETTING_JOBS, "N"));
}

static void check_disk(const struct config *config, GPtrArray *findings, const struct host *host)
{
    const char *fix = "echo 'startup --output_user_root=/large/local/disk' >> ~/.bazelrc";
    if (host->output_on_nfs)
        REPORT(findings, FINDING_OUTPUT_BASE_UNFIT, SEVERITY_WARNING, SETTING_NONE,
               "Bazel's output would lie on NFS, where builds crawl or fail", host->output_base,
               advise(fix));
    else if (gibibytes(host->output_free_bytes) < GIB_FOR_A_BUILD)
        REPORT(findings, FINDING_OUTPUT_BASE_UNFIT, SEVERITY_WARNING, SETTING_NONE,
               config_text(config,
                           "only %u GiB are free for Bazel's output, and a build may need %d",
                           gibibytes(host->output_free_bytes), GIB_FOR_A_BUILD),
               host->output_base, advise(fix));
}

void check_host(const struct config *config, GPtrArray *findings)
{
    const struct host *host = host_probe(config->machine);
    check_bazel(config, findings);
    check_workspace_path(config, findings, host);
    check_patchelf(config, findings, host);
    check_memory(config, findings, host);
    check_disk(config, findings, host);
}
