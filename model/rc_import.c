/* Reads answers back from an rc file, by turning its options into the variables behind them. */
#include "model/environment.h"
#include "model/facts/configs.h"

#include <string.h>

static const struct switch_option {
    const char *name, *value, *assignments;
} switches[] = {
    {"--config", "rocm", "TF_NEED_ROCM=1"},
    {"--config", "rocm_clang_local", "TF_NEED_ROCM=1"},
    {"--config", "rocm_clang_hermetic", "TF_NEED_ROCM=1"},
    {"--config", "cuda_clang_local", "TF_NEED_CUDA=1 TF_CUDA_CLANG=1"},
    {"--config", "cuda_nvcc_clang_local", "TF_NEED_CUDA=1 TF_NVCC_CLANG=1"},
    {"--config", "cuda", "TF_NEED_CUDA=1 TF_CUDA_CLANG=0"},
    {"--config", "cuda_clang", "TF_NEED_CUDA=1 TF_CUDA_CLANG=1"},
    {"--config", "cuda_nvcc", "TF_NEED_CUDA=1 TF_NVCC_CLANG=1"},
    {"--config", "nvcc_clang", "TF_NEED_CUDA=1 TF_NVCC_CLANG=1"},
    {"--config", "tensorrt", "TF_NEED_TENSORRT=1"},
    {"--define", "with_xla_support=true", "TF_ENABLE_XLA=1"},
    {"--define", "with_xla_support=false", "TF_ENABLE_XLA=0"},
};

static void read_option(struct pool *pool, const struct rc_option *option, GPtrArray *assignments,
                        GPtrArray *opt_flags)
{
    if (!option->value)
        return;
    if (text_among(option->name, "--action_env --repo_env --define"))
        list_add(assignments, option->value);
    if (g_str_has_prefix(option->value, "ANDROID_NDK_HOME="))
        list_add(assignments, "TF_SET_ANDROID_WORKSPACE=1");
    if (text_is(option->config, "opt") && text_is(option->name, "--copt"))
        list_add(opt_flags, option->value);
    FOR_EACH_ROW (const struct switch_option, known, switches)
        if (text_is(option->name, known->name) && text_is(option->value, known->value))
            list_add_all(assignments, text_split(pool, known->assignments, " "));
}

/* The last line comes first, as a look-up takes the first match. */
static char **variables_of(struct pool *pool, const char *text, bool has_own_compiler)
{
    GPtrArray *assignments = pool_list(pool);
    GPtrArray *opt_flags = pool_list(pool);
    const GPtrArray *lines = bazelrc_parse(pool, text, GENERATED_RC);
    FOR_EACH (const struct rc_line *, line, lines)
        FOR_EACH (const struct rc_option *, option, line->options)
            if (text_among(line->command, "build common"))
                read_option(pool, option, assignments, opt_flags);
    GPtrArray *newest_first = pool_list(pool);
    for (guint i = assignments->len; i-- > 0;)
        list_add(newest_first, assignments->pdata[i]);
    if (opt_flags->len)
        list_add(newest_first,
                 pool_printf(pool, "CC_OPT_FLAGS=%s", list_join(pool, opt_flags, " ")));
    list_add(newest_first, "TF_NEED_ROCM=0");
    /* Told not to use clang, ./configure writes nothing at all about the compiler. */
    if (text_has(text, "PYTHON_BIN_PATH") && !text_has(text, "CLANG_COMPILER_PATH") &&
        !has_own_compiler)
        list_add(newest_first, "TF_NEED_CLANG=0");
    g_ptr_array_add(newest_first, NULL);
    return (char **)newest_first->pdata;
}

/* Settings that have no variable, as the key and the value that an option stands for. */
static const char *assignment_of(struct pool *pool, const struct rc_option *option)
{
    if (text_is(option->name, "--jobs"))
        return pool_printf(pool, "build.jobs=%s", text_or(option->value, ""));
    return text_among(option->value, "nonccl no_nccl_support=true") ? "build.nccl=false" : NULL;
}

static void read_assignments(struct pool *pool, const char *text, struct answers *answers)
{
    GPtrArray *assignments = pool_list(pool);
    const GPtrArray *lines = bazelrc_parse(pool, text, GENERATED_RC);
    FOR_EACH (const struct rc_line *, line, lines)
        FOR_EACH (const struct rc_option *, option, line->options)
            list_add(assignments, text_is(line->command, "build") && !line->config
                                      ? assignment_of(pool, option)
                                      : NULL);
    const GPtrArray *comments = text_captures(pool, text, "^" ANSWER_COMMENT "(.*)");
    FOR_EACH (const char *, comment, comments)
        list_add(assignments, list_first(bazelrc_words(pool, comment)));
    FOR_EACH (const char *, assignment, assignments) {
        const enum setting_id id =
            setting_named(text_or(text_capture(pool, assignment, "\\A([^=]*)="), ""));
        const char *value =
            id == SETTING_NONE ? NULL : value_parse(pool, id, strchr(assignment, '=') + 1).value;
        if (value)
            answers->of[id] = answer_make(value, ORIGIN_SAVED, NULL);
    }
}

struct answers answers_from_rc(struct machine *machine, const char *text)
{
    g_autoptr(Pool) scratch = pool_new();
    const struct variables variables = {
        variables_of(scratch, text, downloads_compiler(machine, NULL)), ORIGIN_SAVED};
    const struct answer backend = environment_backend(NULL, variables);
    const enum scope scope = scope_of(machine, backend.value);
    const struct answers nothing = {0};
    struct answers answers = environment_read(NULL, variables, scope, &nothing);
    answers.of[SETTING_BACKEND] = backend;
    /* cuda_clang and cuda_nvcc say which kind of compiler, but do not ask for a local one. */
    if (downloads_compiler(machine, NULL) && !answers.of[SETTING_COMPILER_PATH].value)
        answers.of[SETTING_COMPILER_FAMILY] = (struct answer){0};
    read_assignments(scratch, text, &answers);
    FOR_EACH_SETTING (id)
        answers.of[id].source = answers.of[id].value ? GENERATED_RC : NULL;
    return answers;
}

const char *const directory_options[SETTING_COUNT] = {
    [SETTING_OUTPUT_ROOT] = "startup --output_user_root",
    [SETTING_REPOSITORY_CACHE] = "build --repository_cache",
    [SETTING_DISK_CACHE] = "build --disk_cache",
    [SETTING_DISTDIR] = "build --distdir",
};

struct answers answers_as_edited(struct machine *machine, const char *text)
{
    g_autoptr(Pool) scratch = pool_new();
    struct answers answers = answers_from_rc(machine, text);
    const GPtrArray *lines = bazelrc_parse(scratch, text, GENERATED_RC);
    FOR_EACH (const struct rc_line *, line, lines)
        FOR_EACH (const struct rc_option *, option, line->options) {
            g_autofree char *spelt = g_strjoin(" ", line->command, option->name, NULL);
            FOR_EACH_SETTING (id)
                if (!line->config && text_is(directory_options[id], spelt) &&
                    text_or(option->value, NULL))
                    answers.of[id] = answer_make(option->value, ORIGIN_SAVED, GENERATED_RC);
        }
    return answers;
}
