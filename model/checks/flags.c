/* Whether the compilers take the flags of the answers and of the rc files. */
#include "model/checks/checks.h"
#include "model/facts/compilers.h"
#include "model/facts/packages.h"
#include "probes/host.h"

#include <string.h>

static void refuse_opt_flags(const struct config *config, GPtrArray *findings,
                             const char *complaint)
{
    REPORT(findings, FINDING_OPT_FLAGS_INVALID, SEVERITY_ERROR, SETTING_OPT_FLAGS,
           config_text(config, "%s does not take the optimisation flags", config->compiler->title),
           config_text(config, "%s\n%s", config_quote(config, SETTING_OPT_FLAGS), complaint),
           remedy_ask("correct them, for example", SETTING_OPT_FLAGS, "-march=native"));
}

/* A complaint quotes the flag, or the value after its equals sign or -include. */
static const struct rc_option *option_blamed(const struct config *config, const char *complaint)
{
    const struct rc_option *blamed = NULL;
    const GPtrArray *options = queried_rc_options(config);
    FOR_EACH (const struct rc_option *, option, options) {
        const char *value = text_capture(config->pool, option->value, "(?:=|^-include)(.{3,})");
        const bool is_quoted =
            text_has(complaint, option->value) || (value && text_has(complaint, value));
        if (is_quoted && (!blamed || strlen(option->value) > strlen(blamed->value)))
            blamed = option;
    }
    return blamed;
}

static void refuse_rc_flags(const struct config *config, GPtrArray *findings)
{
    const struct compiler *compiler = config->compiler;
    const struct rc_option *option = option_blamed(config, compiler->rejected_flags);
    const bool needs_other_compiler = !option || rc_is_checkouts(config->machine, option);
    const struct remedy other =
        compiler->family == FAMILY_GCC
            ? remedy_give(NULL, SETTING_COMPILER_FAMILY, "clang")
            : install_compiler(config, FAMILY_CLANG, config->checkout->tested_clang);
    REPORT(findings,
           needs_other_compiler && config->backend == BACKEND_ROCM
               ? FINDING_ROCM_HOST_COMPILER_MISMATCH
               : FINDING_RC_FLAGS_REJECTED,
           SEVERITY_ERROR, SETTING_COMPILER_PATH,
           config_text(config, "%s does not take a flag that an rc file passes", compiler->title),
           option ? config_text(config, "%s\n%s", rc_quote(config->machine, option),
                                compiler->rejected_flags)
                  : compiler->rejected_flags,
           needs_other_compiler
               ? other
               : advise("remove it from that line, or choose a compiler that takes it"));
}

/* Only after a refusal is the compiler asked again, to tell whose flags are at fault. */
static void check_refusal(const struct config *config, GPtrArray *findings)
{
    if (untriable_flag(config)) {
        refuse_opt_flags(
            config, findings,
            config_text(config, "%s would name an output file", untriable_flag(config)));
    } else if (config->compiler->rejected_flags) {
        const struct compiler_query query = opt_flags_query(config, config->compiler->path);
        const char *complaint = compiler_probe(config->machine, &query)->rejected_flags;
        if (complaint)
            refuse_opt_flags(config, findings, complaint);
        else
            refuse_rc_flags(config, findings);
    }
}

/* For a flag that the compiler takes, but the build does not survive. */
static void refuse_flag(const struct config *config, GPtrArray *findings, const char *flag,
                        const char *why)
{
    const struct rc_option *option = rc_last(config->rc, "--copt", flag);
    option = option ? option : rc_last(config->rc, "--cxxopt", flag);
    const char *problem = config_text(config, "%s %s", flag, why);
    if (list_has(config_items(config, SETTING_OPT_FLAGS), flag) || !option)
        REPORT(findings, FINDING_OPT_FLAGS_INVALID, SEVERITY_ERROR, SETTING_OPT_FLAGS, problem,
               config_quote(config, SETTING_OPT_FLAGS), advise("leave it out"));
    else
        REPORT(findings, FINDING_RC_FLAGS_REJECTED, SEVERITY_ERROR, SETTING_NONE, problem,
               rc_quote(config->machine, option), advise("remove it from that line"));
}

static bool is_declared(const struct config *config, const char *header)
{
    FOR_EACH (const char *, directory, config->compiler->include_directories)
        if (path_below(header, path_absolute(config->pool, directory)))
            return true;
    return config->rocm && path_below(header, config->rocm->path);
}

/* Bazel's own toolchain takes lld where there is one. */
static bool links_with_lld(const struct config *config)
{
    if (config->linker)
        return g_str_has_suffix(config->linker, "lld");
    return config_action_program(config, "ld.lld") ||
           path_first(config->pool, path_parent(config->pool, config->compiler->path), "ld.lld");
}

static void check_accepted_flags(const struct config *config, GPtrArray *findings)
{
    const char *standard = text_capture(config->pool, config_value(config, SETTING_OPT_FLAGS),
                                        "(?<!\\S)(-std=(?:c|gnu)\\+\\+\\w+)");
    if (standard)
        refuse_flag(config, findings, standard,
                    "would reach the C files too, and the checkout sets its own C++ standard");
    const char *width = compile_flag(config, "^-m(16|x?32|64)$");
    if (width && !text_is(width, "-m64") &&
        text_is(host_probe(config->machine)->architecture, "x86_64"))
        refuse_flag(config, findings, width, "makes objects that a 64-bit link does not take");
    const char *forced = compile_flag(config, "^-include/");
    if (forced && !config->compiler->rejected_flags &&
        !is_declared(config, forced + strlen("-include")))
        refuse_flag(config, findings, forced,
                    "names a header that Bazel will call an undeclared inclusion");
    if (links_bare_bitcode(config) && !links_with_lld(config))
        REPORT(findings, FINDING_LINKER_MISMATCH, SEVERITY_ERROR, SETTING_OPT_FLAGS,
               config_text(config, "with -flto clang makes LLVM bitcode, which %s does not link",
                           text_or(config->linker, "the default linker")),
               compile_flag(config, "^-flto"),
               advise("leave -flto out, or install lld and add build --linkopt=-fuse-ld=lld to "
                      ".bazelrc.user"));
}

void check_flags(const struct config *config, GPtrArray *findings)
{
    if (config->hip_compiler && config->hip_compiler->rejected_flags)
        REPORT(findings, FINDING_OPT_FLAGS_INVALID, SEVERITY_ERROR, SETTING_ROCM_HIPCC_FLAGS,
               "ROCm's clang does not take the flags that are added to hipcc",
               config_text(config, "%s\n%s", hip_query(config).flags,
                           config->hip_compiler->rejected_flags),
               remedy_ask("correct them, for example", SETTING_ROCM_HIPCC_FLAGS, "-O3"));
    if (!config->compiler || config_downloads_compiler(config))
        return;
    check_refusal(config, findings);
    check_accepted_flags(config, findings);
}
