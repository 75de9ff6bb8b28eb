/* `tfconf __complete LINE`: the words that may end a command line, for the shells' completion.
 * No output means that the shell should offer files. */
#include "cli/inputs.h"
#include "cli/print.h"
#include "model/facts/cuda.h"
#include "model/facts/downloads.h"
#include "probes/amd_gpu.h"

#include <string.h>

static void add_installed(struct machine *machine, enum setting_id id, GPtrArray *values)
{
    const GPtrArray *programs =
        id == SETTING_PYTHON_PATH ? pythons_found(machine) : compilers_found(machine);
    if (settings[id].kind == KIND_PROGRAM)
        FOR_EACH (const struct found_program *, program, programs)
            list_add(values, program->path);
    const GPtrArray *installs = rocms_found(machine);
    if (id == SETTING_ROCM_PATH || id == SETTING_ROCM_VERSION)
        FOR_EACH (const struct rocm *, rocm, installs)
            list_add(values, id == SETTING_ROCM_PATH ? rocm->path : rocm->version);
}

static GPtrArray *values_of(struct pool *pool, struct machine *machine, enum setting_id id)
{
    GPtrArray *values =
        text_split(pool, settings[id].kind == KIND_BOOL ? "true false" : settings[id].choices, " ");
    const GPtrArray *const from_checkout[SETTING_COUNT] = {
        [SETTING_SYSTEM_LIBS] = checkout_probe(machine)->system_libs,
        [SETTING_PYTHON_VERSION] = checkout_probe(machine)->pythons,
        [SETTING_CUDA_VERSION] = download_releases(machine, DOWNLOAD_CUDA),
        [SETTING_CUDA_CUDNN] = download_releases(machine, DOWNLOAD_CUDNN),
    };
    if (from_checkout[id])
        list_add_all(values, from_checkout[id]);
    for (size_t i = 0; id == SETTING_GPU_ARCHS && i < gfx_target_count; i++)
        list_add(values, gfx_targets[i].name);
    for (size_t i = 0; id == SETTING_GPU_ARCHS && i < capability_count; i++)
        list_add(values, pool_printf(pool, "sm_%d", capabilities[i].number));
    if (id == SETTING_TARGETS)
        list_add_all(values, text_split(pool, NAMED_GOALS, " "));
    const GPtrArray *rocms = checkout_rocm(machine)->downloads;
    FOR_EACH (const struct rocm_download *, download, rocms)
        list_add(values, id == SETTING_ROCM_DOWNLOAD ? download->name : NULL);
    add_installed(machine, id, values);
    return values;
}

static void add_assignments(struct pool *pool, struct machine *machine, const char *word,
                            GPtrArray *candidates)
{
    const enum setting_id id = setting_named(text_or(text_capture(pool, word, "^([^=]*)="), ""));
    if (id == SETTING_NONE) {
        FOR_EACH_SETTING (each)
            list_add(candidates, pool_printf(pool, "%s=", settings[each].key));
        return;
    }
    const char *so_far = text_capture(pool, word, "^(.*[=,])");
    const GPtrArray *values = values_of(pool, machine, id);
    FOR_EACH (const char *, value, values)
        list_add(candidates, pool_printf(pool, "%s%s", so_far, value));
}

static GPtrArray *candidates_after(struct pool *pool, struct machine *machine, const char *previous,
                                   const char *word)
{
    GPtrArray *candidates = pool_list(pool);
    if (text_is(previous, "--set")) {
        add_assignments(pool, machine, word, candidates);
    } else if (text_is(previous, "--preset")) {
        const GPtrArray *sources = presets_available(pool, machine->workspace);
        FOR_EACH (const struct preset_source *, source, sources)
            list_add(candidates, source->name);
    } else if (*word == '-') {
        FOR_EACH_ROW (const struct option_info, option, option_infos)
            list_add(candidates, pool_printf(pool, "--%s", option->name));
    } else if (text_is(previous, "explain")) {
        FOR_EACH_ROW (const struct finding_info, info, finding_infos)
            list_add(candidates, *word ? info->id : NULL);
    } else if (!text_among(previous, "--workspace --root export report")) {
        for (size_t i = 1; i < command_count; i++)
            list_add(candidates, command_infos[i].help ? command_infos[i].name : NULL);
    }
    return candidates;
}

enum exit_status run_complete(const struct options *options)
{
    struct pool *pool = options->pool;
    const char *word = text_capture(pool, options->operand, "(\\S*)\\z");
    const char *previous = text_capture(pool, options->operand, "(\\S+)\\s+\\S*\\z");
    const char *joined = text_capture(pool, word, "^(--(?:set|preset))=");
    const char *lead = joined ? pool_printf(pool, "%s=", joined) : "";
    word += strlen(lead);
    struct machine *machine =
        open_machine(options, text_or(find_workspace(options, false), "/dev/null"));
    const GPtrArray *candidates =
        machine ? candidates_after(pool, machine, text_or(joined, previous), word)
                : pool_list(pool);
    /* A file's name must not put shell syntax on the command line. */
    FOR_EACH (const char *, candidate, candidates)
        if (g_str_has_prefix(candidate, word) &&
            text_is(text_shell_word(pool, candidate), candidate))
            print_line(stdout, "%s%s", lead, candidate);
    return EXIT_DONE;
}
