/* Faults in the checkout's own sources, which only --fix may touch. */
#include "model/checks/checks.h"

#include <string.h>

#define GRAPPLER "tensorflow/core/grappler/BUILD"
#define LINKER_USER "tensorflow/compiler/xla/service/gpu/llvm_gpu_backend/gpu_backend_lib.cc"
#define GATED_ON_CUDA "if_cuda(cuda_deps)"

struct edit {
    const char *file, *old, *new, *done;
};

/* Works on the bytes on disk, so that line ends and all else stay as they are. */
static void offer_repair(struct config *config, struct finding finding, struct edit edit)
{
    const char *path = path_join(config->pool, config->machine->workspace, edit.file);
    const GString *content = file_bytes(config->pool, path, FILE_LIMIT);
    const char *at =
        content && strlen(content->str) == content->len ? strstr(content->str, edit.old) : NULL;
    if (at && edit.new && !strstr(at + 1, edit.old)) {
        const struct repair repair = {edit.file, content,
                                      text_replace(config->pool, content->str, edit.old, edit.new)};
        list_add(config->repairs, POOL_DUP(config->pool, repair));
        finding.fix =
            config_text(config, "run again with --fix, which changes %s to %s", edit.old, edit.new);
        if (config->request.makes_repairs)
            finding = (struct finding){finding.kind, SEVERITY_NOTE,    finding.setting,
                                       edit.done,    finding.evidence, NULL};
    }
    config_report(config, &finding);
}

/* AMD's fork mended it there, by listing the libraries under plain deps. */
static bool grappler_is_mended(const struct config *config)
{
    const char *rule = text_capture(config->pool, machine_source(config->machine, GRAPPLER),
                                    "name = \"devices\",((?s:.*?))^\\)");
    return rule && !text_matches(rule, "^[^#\n]*\\bcuda_deps *=");
}

static void check_gpu_dependencies(struct config *config)
{
    const char *file = checkout_locate(config->machine, "xla/tsl/tsl.bzl");
    const char *source = machine_source(config->machine, file);
    const char *macro =
        text_capture(config->pool, source, "^def tsl_gpu_library\\(((?s:.*?))(?:^def |\\z)");
    if (config->checkout->kind == CHECKOUT_XLA ||
        !text_matches(macro, "^[^#\n]*\\bif_cuda\\(cuda_deps\\)") ||
        text_matches(macro, "^[^#\n]*rocm\\w*\\(cuda_deps\\)") || grappler_is_mended(config))
        return;
    const bool can_repair = text_matches(source, "^def if_cuda_or_rocm\\(|^ +\"if_cuda_or_rocm\",");
    offer_repair(
        config,
        (struct finding){
            FINDING_ROCM_GPU_DEPS_DROPPED, SEVERITY_ERROR, SETTING_NONE,
            "this checkout drops GPU dependencies under ROCm, and will stop "
            "on undeclared inclusions in grappler:devices",
            config_text(config, "%s: %s", source_place(config, file, GATED_ON_CUDA), GATED_ON_CUDA),
            "make that line add cuda_deps for ROCm too, or use AMD's fork"},
        (struct edit){file, GATED_ON_CUDA, can_repair ? "if_cuda_or_rocm(cuda_deps)" : NULL,
                      "--fix makes tsl_gpu_library keep its GPU dependencies under ROCm; "
                      "no whole build has confirmed this repair"});
}

/* 2.14 runs ld.lld from a fixed place whenever XLA compiles a kernel. */
static void check_linker_place(struct config *config)
{
    struct pool *pool = config->pool;
    const char *source = machine_source(config->machine, LINKER_USER);
    const char *call =
        text_capture(pool, source, "(JoinPath\\(\"(?:[^\"\\\\\n]|\\\\.)*\", \"llvm/bin\"\\))");
    const char *wanted = config_value(config, SETTING_ROCM_RUNTIME_PATH);
    if (!call || !wanted)
        return;
    const char *fixed = pool_take(pool, g_strcompress(text_capture(pool, call, "\"(.*)\", ")));
    if (text_is(fixed, wanted) ||
        text_is(path_real(pool, path_join(pool, config->machine->root, fixed)),
                path_real(pool, wanted)))
        return;
    const char *literal =
        text_replace(pool, pool_take(pool, g_strescape(wanted, NULL)), "?", "\\077");
    offer_repair(
        config,
        (struct finding){
            FINDING_ROCM_DEVICE_LIBS_MISSING, SEVERITY_WARNING, SETTING_NONE,
            config_text(
                config,
                "at run time this checkout looks for ld.lld in %s only, not in the chosen %s",
                fixed, wanted),
            source_place(config, LINKER_USER, call), "change that path"},
        (struct edit){
            LINKER_USER, call, config_text(config, "JoinPath(\"%s\", \"llvm/bin\")", literal),
            config_text(config, "--fix makes the checkout look for ld.lld in %s", wanted)});
}

void check_sources(struct config *config)
{
    check_gpu_dependencies(config);
    check_linker_place(config);
}
