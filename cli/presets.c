/* `tfconf presets`: what can be named, and whether it fits. */
#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/print.h"
#include "model/describe.h"

#include <string.h>

struct verdict {
    const char *description;
    const char *obstacle; /* NULL when it fits. */
    const char *absence;  /* Set where its ROCm or CUDA is merely not to be had here. */
};

static const char *absence_in(const struct finding *finding)
{
    if (finding->kind == FINDING_CUDA_VERSION_UNLISTED)
        return "not offered by this checkout";
    const bool is_toolkit =
        finding->setting == SETTING_CUDA_PATH || finding->setting == SETTING_CUDA_VERSION;
    return finding->kind == FINDING_ROCM_NOT_FOUND ||
                   (finding->kind == FINDING_CUDA_TOOLKIT_MISSING && is_toolkit)
               ? "not installed"
               : NULL;
}

static struct verdict judge(struct pool *pool, struct machine *machine, const char *workspace,
                            const struct preset_source *source)
{
    struct preset *preset = preset_load_source(pool, workspace, source);
    preset_vet(pool, preset, machine);
    if (preset->faults->len)
        return (struct verdict){preset->description,
                                describe_fault(pool, list_first(preset->faults))};
    const struct request request = {.given = preset->answers};
    const struct plan *plan = plan_make(pool, machine, &request);
    FOR_EACH (const struct finding *, finding, plan->findings)
        if (finding->severity >= SEVERITY_ERROR &&
            (workspace || finding_infos[finding->kind].subject == SUBJECT_INSTALL))
            return (struct verdict){
                preset->description,
                finding->remedy.repair
                    ? config_text(plan->config, "the checkout needs --fix for %s",
                                  describe_step(plan->config, plan->findings, STEP_BACKEND).value)
                    : finding->problem,
                absence_in(finding)};
    return (struct verdict){preset->description, NULL};
}

static int by_name(const void *a, const void *b)
{
    return strverscmp((*(const struct preset_source *const *)a)->name,
                      (*(const struct preset_source *const *)b)->name);
}

static void print_entry(struct pool *pool, const struct preset_source *source,
                        struct verdict verdict)
{
    const char *place = source->text ? "" : pool_printf(pool, "  (%s)", source->file);
    const char *description = text_or(verdict.description, "no description");
    if (verdict.absence && print_verbosity() != VERBOSITY_FULL) {
        print_line(stdout, "[    ] %-11s %s: %s%s", source->name, description, verdict.absence,
                   place);
        return;
    }
    print_marked(stdout,
                 verdict.absence    ? SEVERITY_NOTE
                 : verdict.obstacle ? SEVERITY_ERROR
                                    : SEVERITY_NONE,
                 pool_printf(pool, "%-11s %s%s", source->name, description, place));
    if (verdict.obstacle)
        print_line(stdout, "%19s%s", "", verdict.obstacle);
}

enum exit_status run_presets(const struct options *options)
{
    struct pool *pool = options->pool;
    const char *workspace = find_workspace(options, false);
    struct machine *machine = workspace || !options->has[OPTION_WORKSPACE]
                                  ? open_machine(options, text_or(workspace, "/dev/null"))
                                  : NULL;
    if (!machine)
        return EXIT_USAGE;
    if (!workspace)
        print_note("this is no checkout, so presets are judged by the machine alone");
    json_auto_t *list = json_array();
    GPtrArray *sources = presets_available(pool, workspace);
    g_ptr_array_sort(sources, by_name);
    FOR_EACH (const struct preset_source *, source, sources) {
        g_autoptr(Pool) scratch = pool_new();
        const struct verdict verdict = judge(scratch, machine, workspace, source);
        if (process_is_cancelled())
            return EXIT_CANCELLED;
        json_array_append_new(
            list,
            json_pack("{s:o, s:o, s:o, s:b, s:o, s:b}", "name", json_text(source->name),
                      "description", json_text(verdict.description), "source",
                      json_text(source->text ? "shipped" : source->file), "fits", !verdict.obstacle,
                      "reason", json_text(verdict.obstacle), "absent", verdict.absence != NULL));
        if (!options->has[OPTION_JSON])
            print_entry(scratch, source, verdict);
    }
    if (options->has[OPTION_JSON])
        json_print(json_pack("{s:O}", "presets", list));
    return EXIT_DONE;
}
