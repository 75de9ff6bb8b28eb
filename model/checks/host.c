/* Bazel, the other tools, memory and disk. */
#include "probes/host.h"
#include "model/checks/checks.h"
#include "model/facts/packages.h"
#include "probes/bazel.h"

enum { GIB_PER_JOB = 2, GIB_FOR_A_BUILD = 20 };

static unsigned gibibytes(guint64 bytes)
{
    return (unsigned)((bytes + (1U << 29)) >> 30);
}

/* Within a major release, Bazel keeps later versions compatible. */
static bool is_compatible(const struct bazel *bazel, const char *pinned)
{
    return !bazel->enforces_pin && version_part(bazel->version, 0) == version_part(pinned, 0) &&
           version_at_least(bazel->version, pinned);
}

static void check_bazel(struct config *config)
{
    const struct bazel *bazel = bazel_probe(config->machine);
    const char *pinned = checkout_bazel_version(config->machine);
    const char *fix =
        pinned ? config_text(config, "install Bazelisk as bazel, or Bazel %s itself", pinned)
               : "install Bazelisk as bazel";
    if (!bazel->path)
        REPORT(config, BAZEL_VERSION_MISMATCH, WARNING, NONE, "Bazel is not installed",
               "neither bazel nor bazelisk is on PATH", fix);
    else if (bazel->failure)
        REPORT(config, BAZEL_VERSION_MISMATCH, WARNING, NONE,
               config_text(config, "Bazel %s", bazel->failure), bazel->path, fix);
    else if (pinned && !text_is(bazel->version, pinned))
        config_report(
            config,
            &(struct finding){
                FINDING_BAZEL_VERSION_MISMATCH,
                is_compatible(bazel, pinned) ? SEVERITY_NOTE : SEVERITY_WARNING, SETTING_NONE,
                config_text(config, "this is Bazel %s, but the checkout pins %s", bazel->version,
                            pinned),
                config_text(config, ".bazelversion:1: %s\n%s", pinned,
                            bazel->is_bazelisk ? "USE_BAZEL_VERSION is set" : bazel->path),
                bazel->is_bazelisk ? "unset USE_BAZEL_VERSION" : fix});
}

/* The wheel rule runs with no environment; the older script runs in the user's shell. */
static void check_patchelf(struct config *config, const struct host *host)
{
    const char *in_shell = path_find_program(config->pool, shell_variable("PATH"), "patchelf");
    if (config->checkout->kind == CHECKOUT_XLA ||
        path_find_program(config->pool, host->system_path, "patchelf") ||
        (in_shell && !config->checkout->has_wheel_target))
        return;
    REPORT(config, TOOL_MISSING, WARNING, NONE,
           "packing the wheel, the build's last step, needs patchelf",
           .evidence = config_text(config, "none in %s%s%s", host->system_path,
                                   in_shell ? ", only " : "", text_or(in_shell, "")),
           .fix = install_command(config, &(struct package){"patchelf", "patchelf", "patchelf"}));
}

static void check_memory(struct config *config, const struct host *host)
{
    const struct rc_option *option = rc_last(config->rc, "--jobs", "");
    const char *chosen = text_or(config_value(config, SETTING_JOBS), option ? option->value : NULL);
    const unsigned memory = gibibytes(host->memory);
    const unsigned fitting = MAX(memory / GIB_PER_JOB, 1);
    /* Bazel runs no more local actions than there are processors, whatever --jobs says. */
    const unsigned jobs =
        MIN(chosen ? (unsigned)text_number(chosen) : host->processors, host->processors);
    if (jobs <= fitting)
        return;
    const char *evidence =
        config_text(config, "%u GiB of memory, and a job may need %d", memory, GIB_PER_JOB);
    if (chosen) {
        REPORT(config, LOW_MEMORY, WARNING, JOBS,
               config_text(config, "%u jobs at once may run out of memory", jobs), evidence,
               config_text(config, "--set build.jobs=%u", fitting));
        return;
    }
    config_follow(config, SETTING_JOBS, config_text(config, "%u", fitting));
    REPORT(
        config, LOW_MEMORY, NOTE, JOBS,
        config_text(config, "%u jobs might run out of memory, so the build runs %u", jobs, fitting),
        evidence, "choose with --set build.jobs=N");
}

static void check_disk(struct config *config, const struct host *host)
{
    const char *fix = "echo 'startup --output_user_root=/large/local/disk' >> ~/.bazelrc";
    if (host->output_on_nfs)
        REPORT(config, OUTPUT_BASE_UNFIT, WARNING, NONE,
               "Bazel's output would lie on NFS, where builds crawl or fail", host->output_base,
               fix);
    else if (gibibytes(host->output_free_bytes) < GIB_FOR_A_BUILD)
        REPORT(config, OUTPUT_BASE_UNFIT, WARNING, NONE,
               config_text(config,
                           "only %u GiB are free for Bazel's output, and a build may need %d",
                           gibibytes(host->output_free_bytes), GIB_FOR_A_BUILD),
               host->output_base, fix);
}

void check_host(struct config *config)
{
    const struct host *host = host_probe(config->machine);
    check_bazel(config);
    check_patchelf(config, host);
    check_memory(config, host);
    check_disk(config, host);
}
