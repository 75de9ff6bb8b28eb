/* Whether the files of a ROCm that has all its components can be used. */
#include "probes/rocm_files.h"
#include "model/checks/checks.h"
#include "model/facts/packages.h"
#include "model/facts/rocm.h"

static struct remedy reinstall(const struct config *config, int piece, const char *name)
{
    return advise(config_text(config, "reinstall %s",
                              text_or(rocm_package(config, config->rocm, piece), name)));
}

static bool matters(const struct config *config, const struct rocm_damage *damage)
{
    if (damage->is_stray)
        return true;
    const enum need need = rocm_part_need(config->machine, config->rocm, damage->part);
    if (damage->is_library)
        return need & NEED_LIBRARY;
    const struct compiler *clang = config->hip_compiler;
    const bool is_the_systems =
        damage->missing_header &&
        (!clang || clang->failure || compiler_has_header(clang, damage->missing_header));
    return (need & NEED_HEADER) && !is_the_systems;
}

/* The kernel runs a script's first line, and env looks on the PATH of Bazel's actions. */
static void check_hipcc_starts(const struct config *config, GPtrArray *findings)
{
    const GString *head = file_head(config->pool, config->rocm->hipcc, 256);
    const char *line = head ? head->str : NULL;
    const char *program = text_capture(config->pool, line, "\\A#! *(\\S+)");
    const char *looked_up = text_capture(config->pool, line, "\\A#! */usr/bin/env +(\\w\\S*)");
    if (head && !head->len)
        REPORT(findings, FINDING_ROCM_COMPONENT_MISSING, SEVERITY_ERROR, SETTING_ROCM_PATH,
               "hipcc is an empty file", config->rocm->hipcc,
               reinstall(config, TOOL_HIPCC, "hipcc"));
    else if (looked_up ? !config_action_program(config, looked_up)
                       : program && !file_is_program(program))
        REPORT(findings, FINDING_TOOL_MISSING, SEVERITY_ERROR, SETTING_ROCM_PATH,
               config_text(config, "hipcc is run by %s, which %s", text_or(looked_up, program),
                           looked_up ? "is not on the PATH that Bazel gives the build"
                                     : file_program_fault(program)),
               config_text(config, "%s:1", config->rocm->hipcc),
               advise(config_text(config, "install %s, or put its directory on that PATH",
                                  path_name(text_or(looked_up, program)))));
}

void check_rocm_files(const struct config *config, GPtrArray *findings)
{
    if (!config->rocm)
        return;
    check_hipcc_starts(config, findings);
    if (!rocm_is_complete(config->machine, config->rocm))
        return; /* One gap shows in every header that includes it. */
    const GPtrArray *damages = rocm_damage(config->machine, config->rocm);
    FOR_EACH (const struct rocm_damage *, damage, damages) {
        if (!matters(config, damage))
            continue;
        REPORT(
            findings,
            damage->is_stray ? FINDING_ROCM_LAYOUT_MISMATCH : FINDING_ROCM_COMPONENT_MISSING,
            SEVERITY_ERROR, SETTING_ROCM_PATH,
            config_text(config, "%s %s", damage->path, damage->fault),
            config_fact(config, FACT_TOOLKIT),
            damage->is_stray
                ? advise(config_text(config, "rm %s", text_shell_word(config->pool, damage->path)))
                : reinstall(config, (int)damage->part, rocm_part_infos[damage->part].name));
        return; /* The first usually explains the others. */
    }
}
