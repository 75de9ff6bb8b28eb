/* Whether the host compiler is one of this machine, or the clang that the checkout downloads. */
#include "model/facts/configs.h"
#include "model/resolve/steps.h"

#define USUAL_LLVM "18" /* What rules_ml_toolchain takes when LLVM_VERSION is unset. */

static const enum setting_id naming[] = {SETTING_COMPILER_PATH, SETTING_COMPILER_VERSION,
                                         SETTING_COMPILER_FAMILY};

/* Why this build cannot use the downloaded compiler, or NULL. */
static const char *find_obstacle(const struct config *config)
{
    if (!downloads_compiler(config->machine, NULL))
        return rc_defines(config->machine, "clang_local")
                   ? "an rc file switches the checkout's own compiler off"
                   : "this checkout downloads no compiler";
    if (config->backend == BACKEND_ROCM && !rc_defines(config->machine, "rocm_clang_hermetic"))
        return "this checkout builds for ROCm only with a compiler of this machine";
    if (config->backend == BACKEND_CUDA && !downloads_compiler(config->machine, "cuda"))
        return "this checkout builds for CUDA only with a compiler of this machine";
    if (text_or(config_asked(config, SETTING_SYSTEM_LIBS), NULL))
        return "the downloaded compiler does not see the system's libraries";
    return NULL;
}

/* The strongest answer that names a compiler.  */
static enum origin naming_origin(const struct config *config)
{
    enum origin origin = ORIGIN_NONE;
    FOR_EACH_ROW (const enum setting_id, id, naming)
        origin = MAX(origin, config->asked.of[*id].origin);
    return origin;
}

static void take_download(struct config *config)
{
    FOR_EACH_ROW (const enum setting_id, id, naming) {
        const char *value = config_asked(config, *id);
        if (value && !text_is(value, "clang") && config->asked.of[*id].origin != ORIGIN_SAVED)
            REPORT(config->findings, FINDING_SETTING_IGNORED, SEVERITY_NOTE, *id,
                   config_text(config, "%s has no effect: the compiler is downloaded",
                               settings[*id].key),
                   config_quote(config, *id),
                   remedy_give("to use it", SETTING_COMPILER_SOURCE, "local"));
        config->asked.of[*id] = config->chosen.of[*id] = (struct answer){0};
    }
    const char *version =
        text_or(rc_variable_value(rc_under(config->machine, NULL), "LLVM_VERSION"),
                text_or(shell_variable("LLVM_VERSION"), USUAL_LLVM));
    const struct compiler compiler = {.family = FAMILY_CLANG,
                                      .version = version,
                                      .title = config_text(config, "clang %s", version),
                                      .include_directories = pool_list(config->pool)};
    config->compiler = POOL_DUP(config->pool, compiler);
}

void resolve_compiler_source(struct config *config)
{
    const struct answer asked = config->asked.of[SETTING_COMPILER_SOURCE];
    const char *obstacle = find_obstacle(config);
    bool downloads = asked.value
                         ? text_is(asked.value, "hermetic") && asked.origin >= naming_origin(config)
                         : !naming_origin(config) && !shell_variable("CC");
    if (downloads && obstacle && asked.origin > ORIGIN_SAVED)
        REPORT(config->findings, FINDING_COMPILER_UNUSABLE, SEVERITY_ERROR, SETTING_COMPILER_SOURCE,
               obstacle, config_quote(config, SETTING_COMPILER_SOURCE),
               remedy_give(NULL, SETTING_COMPILER_SOURCE, "local"));
    downloads &= !obstacle;
    config_choose(config, SETTING_COMPILER_SOURCE, downloads ? "hermetic" : "local");
    config->follows[SETTING_COMPILER_SOURCE] = !downloads; /* The compiler's path says so. */
    if (downloads)
        take_download(config);
}
