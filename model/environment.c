#include "model/environment.h"

const char obsolete_variables[] =
    "TF_DOWNLOAD_CLANG TF_CONFIGURE_IOS TF_OVERRIDE_EIGEN_STRONG_INLINE TF_NEED_OPENCL "
    "TF_NEED_OPENCL_SYCL TF_NEED_COMPUTECPP TF_NEED_MPI TF_NEED_MKL TF_NEED_GCP TF_NEED_HDFS "
    "TF_NEED_S3 TF_NEED_AWS TF_NEED_KAFKA TF_NEED_JEMALLOC TF_NEED_GDR TF_NEED_VERBS "
    "TF_NEED_IGNITE TF_NEED_NGRAPH";

struct reading {
    struct config *config; /* Takes the findings; NULL when nobody wants them. */
    struct pool *pool;
    struct variables variables;
    enum scope scope;
    const struct answers *given;
    struct answers answers;
};

static const char *lookup(const struct reading *reading, const char *name)
{
    return name ? g_environ_getenv(reading->variables.list, name) : NULL;
}

static void report_bad_value(const struct reading *reading, enum setting_id id, const char *name,
                             const char *problem)
{
    struct config *config = reading->config;
    if (config && reading->given->of[id].origin == ORIGIN_NONE)
        REPORT(config->findings, FINDING_VALUE_INVALID, SEVERITY_FATAL, id,
               config_text(config, "%s %s", name, problem),
               config_text(config, "%s=%.200s", name, lookup(reading, name)),
               advise(config_text(config, "correct it, or: unset %s", name)));
}

static void report_unused(const struct reading *reading, enum setting_id id, const char *name,
                          const char *reason)
{
    struct config *config = reading->config;
    if (config)
        REPORT(config->findings, FINDING_SETTING_IGNORED, SEVERITY_NOTE, id,
               config_text(config, "%s has no effect: %s", name, reason),
               config_text(config, "%s=%.200s", name, lookup(reading, name)),
               advise(config_text(config, "unset %s", name)));
}

/* NULL when the variable is unset, says nothing, or is at fault. */
static const char *value_of(const struct reading *reading, enum setting_id id,
                            const struct variable *variable)
{
    const char *text = lookup(reading, variable->name);
    const bool is_boolean = variable->yes || settings[id].kind == KIND_BOOL;
    if (!text || (!*text_trim(reading->pool, text) && !is_boolean && !settings[id].keeps_empty))
        return NULL;
    if (id == SETTING_LIBRARY_PATH &&
        text_is(text, "1")) /* ./configure's way to say "leave out". */
        return NULL;
    if (id == SETTING_XLA &&
        text_matches(text, "^\\s*-?0*[1-9]\\d*\\s*$")) /* It reads any integer. */
        return "true";
    const struct parsed_value parsed =
        variable->yes ? value_parse_switch(text) : value_parse(reading->pool, id, text);
    if (parsed.problem)
        report_bad_value(reading, id, variable->name, parsed.problem);
    if (parsed.value && variable->yes)
        return text_is(parsed.value, "true") ? variable->yes : variable->no;
    return parsed.value;
}

struct answer environment_backend(struct config *config, struct variables variables)
{
    g_autoptr(Pool) scratch = pool_new();
    const struct answers nothing = {0};
    const struct answers *given = config ? &config->request.given : &nothing;
    const struct reading reading = {config, scratch, variables, FOR_ALL, given, nothing};
    struct answer answer = {0};
    FOR_EACH_ROW (const struct variable, variable, settings[SETTING_BACKEND].variables) {
        const char *value = value_of(&reading, SETTING_BACKEND, variable);
        const bool has_gpu = answer.value && !text_is(answer.value, "cpu");
        if (value && !has_gpu && !text_is(value, answer.value))
            answer = answer_make(value, variables.origin, variable->name);
        else if (has_gpu && text_is(value, "cuda") && config && !given->of[SETTING_BACKEND].value)
            REPORT(config->findings, FINDING_GPU_BACKEND_CONFLICT, SEVERITY_FATAL, SETTING_BACKEND,
                   "ROCm and CUDA are both switched on",
                   "TF_NEED_ROCM and TF_NEED_CUDA are both true",
                   advise("export TF_NEED_CUDA=0, or export TF_NEED_ROCM=0"));
    }
    return answer;
}

static const char *answered(const struct reading *reading, enum setting_id id)
{
    const struct answer *given = &reading->given->of[id];
    return given->origin == ORIGIN_NONE ? reading->answers.of[id].value : given->value;
}

static const char *why_out_of_scope(enum scope scope, enum scope needed)
{
    if (needed == FOR_ANDROID)
        return "Android is off";
    if (needed == FOR_ROCM_DOWNLOAD && (scope & FOR_ROCM))
        return "this checkout cannot download ROCm";
    if (!(scope & FOR_CUDA))
        return scope & FOR_ROCM ? "this is a ROCm build" : "this is a CPU build";
    if (!(needed & FOR_CUDA))
        return "this is a CUDA build";
    return scope & FOR_HERMETIC_CUDA ? "this checkout downloads its CUDA"
                                     : "this checkout uses an installed CUDA";
}

/* Why the variable has no say here, or NULL. */
static const char *why_unused(const struct reading *reading, enum setting_id id,
                              const struct variable *variable)
{
    const enum scope needed = variable->scope ? variable->scope : settings[id].scope;
    if (!(needed & reading->scope))
        return why_out_of_scope(reading->scope, needed);
    const char *family = answered(reading, SETTING_COMPILER_FAMILY);
    if (variable->family && family && !text_is(family, compiler_family_name(variable->family)))
        return pool_printf(reading->pool, "the compiler is %s", family);
    return NULL;
}

/* These two also answer cuda.compiler, where their faults are reported. */
static bool is_second_use(enum setting_id id, const struct variable *variable)
{
    return id == SETTING_COMPILER_FAMILY && variable->scope == FOR_CUDA;
}

static void read_variable(struct reading *reading, enum setting_id id,
                          const struct variable *variable)
{
    struct reading speaker = *reading;
    if (is_second_use(id, variable)) {
        speaker.config = NULL;
        if (reading->given->of[SETTING_CUDA_COMPILER].value ||
            reading->given->of[SETTING_COMPILER_PATH].value)
            return;
    }
    const char *unused = why_unused(reading, id, variable);
    const char *value = unused ? NULL : value_of(&speaker, id, variable);
    const struct answer *winner = &reading->answers.of[id];
    const struct answer *given = &reading->given->of[id];
    if (value && given->value && !text_is(value, given->value))
        unused =
            pool_printf(reading->pool, "%s comes first", answer_quote(reading->pool, id, given));
    else if (value && winner->value && !text_is(value, winner->value))
        unused = pool_printf(reading->pool, "%s comes first", winner->source);
    if (value && !winner->value)
        reading->answers.of[id] = answer_make(value, reading->variables.origin, variable->name);
    if (unused && !variable->ambient && *lookup(reading, variable->name))
        report_unused(&speaker, id, variable->name, unused);
}

struct answers environment_read(struct config *config, struct variables variables, enum scope scope,
                                const struct answers *given)
{
    g_autoptr(Pool) scratch = pool_new();
    struct reading reading = {config, scratch, variables, scope, given, {{{0}}}};
    for (enum setting_id id = SETTING_BACKEND + 1; id < SETTING_COUNT; id++) {
        FOR_EACH_ROW (const struct variable, variable, settings[id].variables)
            if (lookup(&reading, variable->name))
                read_variable(&reading, id, variable);
        if (id == SETTING_ANDROID && text_is(answered(&reading, id), "true"))
            reading.scope |= FOR_ANDROID;
    }
    const GPtrArray *obsolete = text_split(scratch, obsolete_variables, " ");
    FOR_EACH (const char *, name, obsolete)
        if (lookup(&reading, name))
            report_unused(&reading, SETTING_NONE, name, "no supported checkout reads it on Linux");
    return reading.answers;
}

bool environment_names_backend(void)
{
    return g_getenv("TF_NEED_ROCM") || g_getenv("TF_NEED_CUDA");
}

enum scope scope_of(struct machine *machine, const char *backend)
{
    if (text_is(backend, "rocm"))
        return FOR_ROCM | (checkout_rocm(machine)->downloads->len ? FOR_ROCM_DOWNLOAD : 0);
    if (text_is(backend, "cuda"))
        return trait_holds(machine, TRAIT_DOWNLOADS_CUDA) ? FOR_HERMETIC_CUDA : FOR_LOCAL_CUDA;
    return FOR_CPU;
}
