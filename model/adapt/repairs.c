/* Faults in the checkout's own sources, which only --fix may touch. */
#include "model/adapt/adapt.h"

#include <string.h>

/* NULL when the edit does not fit: a literal one must find its text exactly once. */
static const char *edited(struct pool *pool, const char *text, const struct trait *trait,
                          struct source_edit edit)
{
    if (edit.pattern) {
        g_autoptr(GRegex) regex = text_regex(edit.pattern);
        const char *result =
            pool_take(pool, g_regex_replace(regex, text, -1, 0, edit.replacement, 0, NULL));
        return text_is(result, text) ? NULL : result;
    }
    const char *at = strstr(text, trait->text);
    return at && !strstr(at + 1, trait->text)
               ? text_replace(pool, text, trait->text, edit.replacement)
               : NULL;
}

/* Works on the bytes on disk, so that line ends and all else stay as they are. */
void offer_repair(const struct config *config, struct adaptation *adaptation,
                  struct finding *finding, const struct trait *trait, struct source_edit edit,
                  const char *done)
{
    struct pool *pool = config->pool;
    const char *effect = edit.pattern
                             ? edit.effect
                             : pool_printf(pool, "changes %s to %s", trait->text, edit.replacement);
    FOR_EACH (const char *, file, trait->files) {
        const GString *bytes =
            file_bytes(pool, path_join(pool, config->machine->workspace, file), FILE_LIMIT);
        const struct repair repair = {file, effect, bytes,
                                      bytes && strlen(bytes->str) == bytes->len
                                          ? edited(pool, bytes->str, trait, edit)
                                          : NULL};
        if (!repair.content)
            continue;
        finding->remedy = (struct remedy){.repair = POOL_DUP(pool, repair)};
        list_add(adaptation->repairs, finding->remedy.repair);
    }
    if (finding->remedy.repair && config->request.makes_repairs)
        *finding = (struct finding){finding->kind, SEVERITY_NOTE, finding->setting, done,
                                    finding->evidence};
}

/* AMD's fork mended it in grappler instead, by listing the libraries under plain deps. */
static void keep_gpu_dependencies(const struct config *config, struct adaptation *adaptation)
{
    const struct trait *trait = config_trait(config, TRAIT_DROPS_GPU_DEPS);
    if (config->checkout->product->target || trait->truth != TRUTH_YES ||
        config_has(config, TRAIT_GRAPPLER_AVOIDS_CUDA_DEPS))
        return;
    struct finding *finding =
        REPORT(adaptation->findings, FINDING_ROCM_GPU_DEPS_DROPPED, SEVERITY_ERROR, SETTING_NONE,
               "this checkout drops GPU dependencies under ROCm, and will stop on undeclared "
               "inclusions in grappler:devices",
               config_text(config, "%s: %s", trait->place, trait->text),
               advise("make that line add cuda_deps for ROCm too, or use AMD's fork"));
    if (config_has(config, TRAIT_HAS_IF_CUDA_OR_ROCM))
        offer_repair(config, adaptation, finding, trait,
                     (struct source_edit){"if_cuda_or_rocm(cuda_deps)"},
                     "--fix makes tsl_gpu_library keep its GPU dependencies under ROCm; no whole "
                     "build has confirmed this repair");
}

/* 2.14 runs ld.lld from a fixed place whenever XLA compiles a kernel. */
static void move_linker(const struct config *config, struct adaptation *adaptation)
{
    struct pool *pool = config->pool;
    const struct trait *call = config_trait(config, TRAIT_FIXED_LLD_CALL);
    const char *wanted = config_value(config, SETTING_ROCM_RUNTIME_PATH);
    if (call->truth != TRUTH_YES || !wanted)
        return;
    const char *fixed =
        pool_take(pool, g_strcompress(text_capture(pool, call->text, "\"(.*)\", ")));
    if (text_is(fixed, wanted) ||
        text_is(path_real(pool, path_join(pool, config->machine->root, fixed)),
                path_real(pool, wanted)))
        return;
    const char *literal =
        text_replace(pool, pool_take(pool, g_strescape(wanted, NULL)), "?", "\\077");
    struct finding *finding = REPORT(
        adaptation->findings, FINDING_ROCM_DEVICE_LIBS_MISSING, SEVERITY_WARNING, SETTING_NONE,
        config_text(config,
                    "at run time this checkout looks for ld.lld in %s only, not in the chosen %s",
                    fixed, wanted),
        call->place, advise("change that path"));
    offer_repair(
        config, adaptation, finding, call,
        (struct source_edit){config_text(config, "JoinPath(\"%s\", \"llvm/bin\")", literal)},
        config_text(config, "--fix makes the checkout look for ld.lld in %s", wanted));
}

void adapt_repairs(const struct config *config, struct adaptation *adaptation)
{
    keep_gpu_dependencies(config, adaptation);
    move_linker(config, adaptation);
}
