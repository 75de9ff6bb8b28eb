/* Traps in the checkout's own ROCm rule: notes where the generated repository cures them. */
#include "model/checks/checks.h"
#include "model/facts/packages.h"

#define USE_GENERATED "let tfconf write the repository: --set rocm.repository=generated"

static void report_trap(struct config *config, struct finding trap, const char *cure)
{
    if (config_generates_repository(config)) {
        trap.severity = SEVERITY_NOTE;
        trap.problem = config_text(config, "%s; %s", trap.problem, cure);
        trap.fix = NULL;
    } else if (!config->repository_obstacle) {
        trap.fix = USE_GENERATED;
    }
    config_report(config, &trap);
}

static void check_repository_choice(struct config *config)
{
    if (config->repository_obstacle && config_generates_repository(config))
        REPORT(config, ROCM_REPOSITORY_FALLBACK, FATAL, ROCM_REPOSITORY,
               "tfconf cannot generate local_config_rocm for this checkout",
               .evidence = config->repository_obstacle, .fix = "--set rocm.repository=bazel");
    else if (config->repository_obstacle && !config_asked(config, SETTING_ROCM_REPOSITORY))
        REPORT(
            config, ROCM_REPOSITORY_FALLBACK, WARNING, ROCM_REPOSITORY,
            "only the rc file is written, and the checkout's own rule will make local_config_rocm",
            .evidence = config->repository_obstacle,
            .fix = "accept that with --set rocm.repository=bazel");
    if (!config_generates_repository(config) && config->rocm && config->rocm->layout != LAYOUT_AMD)
        REPORT(config, ROCM_SPLIT_PREFIX, WARNING, ROCM_REPOSITORY,
               "the checkout's own rule may compile the path of the root of links into the wheel",
               .evidence = config_fact(config, FACT_TOOLKIT),
               .fix = config->repository_obstacle ? "keep the workspace while the wheel is in use"
                                                  : USE_GENERATED);
}

static void check_include_list(struct config *config, const struct rocm_rules *rules)
{
    const struct compiler *clang = config->hip_compiler;
    if (!clang || clang->failure || !text_has(rules->rule, "llvm/lib/clang/") ||
        text_has(rules->rule, "-print-resource-dir"))
        return;
    const char *major = version_cut(config->pool, clang->version, 1);
    if (!text_matches(rules->rule, config_text(config, "/clang/%s[./]", major)))
        report_trap(
            config,
            (struct finding){
                FINDING_ROCM_BUILTIN_INCLUDES, SEVERITY_ERROR, SETTING_ROCM_PATH,
                config_text(config,
                            "the checkout does not know the header directory of ROCm's clang %s",
                            major),
                source_place(config, rules->rule_file, "llvm/lib/clang/"),
                "use an older ROCm or a newer checkout"},
            "tfconf declares it");
}

static void check_old_places(struct config *config, const struct rocm_rules *rules)
{
    if (text_has(rules->rule, "\"/hip/bin/hipcc\"") &&
        !path_first(config->pool, config->rocm->path, "hip/bin/hipcc"))
        report_trap(config,
                    (struct finding){
                        FINDING_ROCM_LAYOUT_MISMATCH, SEVERITY_ERROR, SETTING_ROCM_PATH,
                        "the checkout looks for HIP in hip/bin and hip/lib, which ROCm 6 dropped",
                        source_place(config, rules->rule_file, "/hip/bin/hipcc"), "use ROCm 5.7"},
                    "tfconf writes the paths found");
}

static void check_host_compiler(struct config *config, const struct rocm_rules *rules)
{
    const bool is_clang = config->compiler->family == FAMILY_CLANG;
    if (is_clang && text_has(rules->templates[TEMPLATE_TOOLCHAIN], "-fno-canonical-system-headers"))
        report_trap(config,
                    (struct finding){FINDING_ROCM_HOST_COMPILER_MISMATCH, SEVERITY_ERROR,
                                     SETTING_COMPILER_PATH,
                                     "the checkout's ROCm toolchain has flags that only gcc takes",
                                     source_place(config, rules->template_files[TEMPLATE_TOOLCHAIN],
                                                  "-fno-canonical-system-headers"),
                                     "--set compiler.family=gcc"},
                    "tfconf leaves them out for clang");
    else if (is_clang && text_has(rules->rule, "GCC_HOST_COMPILER_PATH") &&
             text_has(rules->rule, "TF_ROCM_CLANG"))
        REPORT(config, ROCM_HOST_COMPILER_MISMATCH, NOTE, COMPILER_PATH,
               "the checkout would ignore clang, so TF_ROCM_CLANG=1 is written",
               .evidence = source_place(config, rules->rule_file, "TF_ROCM_CLANG"));
    else if (!is_clang && text_has(rules->rule, "CLANG_COMPILER_PATH") &&
             !text_has(rules->rule, "GCC_HOST_COMPILER_PATH"))
        REPORT(config, ROCM_HOST_COMPILER_MISMATCH, WARNING, COMPILER_PATH,
               "this checkout's ROCm build is made for clang alone",
               .evidence = source_place(config, rules->rule_file, "CLANG_COMPILER_PATH"),
               .fix = "--set compiler.family=clang");
}

/* XLA's own rc file switches on warnings that gcc does not know, which stops every compile. */
static void check_clang_warnings(struct config *config)
{
    const struct rc_option *option = rc_last(config->rc, "--copt", "-Wfloat-overflow-conversion");
    if (option && config->compiler && config->compiler->family == FAMILY_GCC)
        REPORT(config, ROCM_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               "an rc file passes warning flags that only clang takes", rc_quote(config, option),
               "--set compiler.family=clang");
}

/* A generated wrapper names its interpreter, so that one need not be started just to be asked. */
static void check_wrapper(struct config *config, const struct rocm_rules *rules)
{
    const char *wrapper = rules->templates[TEMPLATE_WRAPPER];
    const char *file = rules->template_files[TEMPLATE_WRAPPER];
    const char *name = text_capture(config->pool, wrapper, "\\A#!/usr/bin/env (python\\S*)");
    const char *program = name ? config_action_program(config, name) : NULL;
    if (text_is(name, "python") && !program)
        report_trap(
            config,
            (struct finding){
                FINDING_PYTHON_NOT_ON_ACTION_PATH, SEVERITY_ERROR, SETTING_NONE,
                "the compiler wrapper starts as python, which is not on the actions' PATH",
                config_text(config, "%s:1", file),
                install_command(config, &(struct package){"python-is-python3",
                                                          "python-unversioned-command", "python"})},
            "tfconf names python3");
    if (!text_has(wrapper, "import pipes"))
        return;
    const struct python *python = config_generates_repository(config) || !program
                                      ? config->python
                                      : python_probe(config->machine, program);
    if (python && version_at_least(python->version, "3.13"))
        report_trap(
            config,
            (struct finding){
                FINDING_ROCM_WRAPPER_PYTHON, SEVERITY_ERROR, SETTING_NONE,
                config_text(config, "the compiler wrapper imports pipes, which Python %s lacks",
                            python->version),
                source_place(config, file, "import pipes"),
                "put a python of 3.12 or older first on PATH"},
            "tfconf uses shlex");
}

static bool is_set_for_rules(const struct config *config, const char *name)
{
    const char *in_rc = rc_variable_value(config->rc, name);
    return text_or(in_rc ? in_rc : shell_variable(name), NULL) != NULL;
}

static void check_accidental_download(struct config *config, const struct rocm_rules *rules)
{
    if (text_has(rules->rule, "\"OS\"") && is_set_for_rules(config, "OS") &&
        is_set_for_rules(config, "ROCM_VERSION"))
        report_trap(
            config,
            (struct finding){
                FINDING_ROCM_HERMETIC_BY_ACCIDENT, SEVERITY_WARNING, SETTING_NONE,
                "OS and ROCM_VERSION are both set, which makes the checkout's rule download a ROCm",
                source_place(config, rules->rule_file, "\"OS\""), "unset OS"},
            "tfconf's repository ignores them");
}

static void check_numa(struct config *config, const struct rocm_rules *rules)
{
    if (text_has(rules->templates[TEMPLATE_BUILD], "\"-lnuma\"") &&
        config_is(config, SETTING_NCCL, "true") && !compiler_has_header(config->compiler, "numa.h"))
        REPORT(
            config, ROCM_COMPONENT_MISSING, WARNING, NCCL,
            "this checkout links RCCL with libnuma, whose development files were not found",
            .evidence = source_place(config, rules->template_files[TEMPLATE_BUILD], "\"-lnuma\""),
            .fix = install_command(config,
                                   &(struct package){"libnuma-dev", "numactl-devel", "numactl"}));
}

void check_rocm_rule(struct config *config)
{
    const struct rocm_rules *rules = checkout_rocm(config->machine);
    check_repository_choice(config);
    check_clang_warnings(config);
    check_wrapper(config, rules);
    check_accidental_download(config, rules);
    if (config->compiler) {
        check_host_compiler(config, rules);
        check_numa(config, rules);
    }
    if (config->rocm) {
        check_include_list(config, rules);
        check_old_places(config, rules);
    }
}
