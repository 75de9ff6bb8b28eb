/* The pages for the backend, Python and the compiler. */
#include "model/facts/compilers.h"
#include "model/facts/configs.h"
#include "tui/pages.h"

static const struct backend_text {
    enum backend backend;
    const char *value, *label, *about;
} backends[] = {
    {BACKEND_ROCM, "rocm", "ROCm",
     "For AMD Radeon and Instinct GPUs. ROCm must be installed here; a GPU need not be."},
    {BACKEND_CUDA, "cuda", "CUDA",
     "For NVIDIA GPUs. From 2.18 Bazel downloads CUDA; before that, it must be installed."},
    {BACKEND_CPU, "cpu", "CPU", "No GPU. The quickest build, and the wheel runs anywhere."},
};

static const struct finding *lack_of_backend(const struct plan *plan)
{
    FOR_EACH (const struct finding *, finding, plan->findings)
        if (finding_infos[finding->kind].lacks_backend && finding->severity >= SEVERITY_ERROR)
            return finding;
    return NULL;
}

static const char *backend_detail(const struct backend_text *text, const struct plan *candidate)
{
    const struct config *config = candidate->config;
    if (text->backend == BACKEND_CPU) {
        FOR_EACH (const struct finding *, finding, candidate->findings)
            if (finding->kind == FINDING_GPU_UNUSED)
                return "leaves your GPU unused";
        return "no GPU needed";
    }
    const char *gpus = describe_gpus(config->pool, config->machine, text->backend);
    if (!*gpus)
        return text->backend == BACKEND_ROCM ? "no AMD GPU found" : "no NVIDIA GPU found";
    return lack_of_backend(candidate) ? config_text(config, "%s; no %s yet", gpus, text->label)
                                      : gpus;
}

static void add_backend(struct builder *builder, const struct backend_text *text)
{
    const struct answers answers = field_answers(SETTING_BACKEND, text->value);
    /* Enter leaves a detected backend unanswered, and only then is an unused GPU a warning. */
    const bool is_chosen = builder->config->backend == text->backend;
    const struct plan *candidate = is_chosen ? builder->plan : try_answers(builder, &answers);
    struct row *row = add_choice(builder, text->label, backend_detail(text, candidate), answers);
    row->is_chosen = is_chosen;
    add_line(builder, row, STYLE_PLAIN, text->about);
    judge_row(builder, row, candidate, SETTING_BACKEND);
    /* What later steps can mend, such as a typed path, must not bar the way to them. */
    FOR_EACH (const struct finding *, finding, candidate->findings) {
        if (!finding_infos[finding->kind].lacks_backend || finding->setting == SETTING_BACKEND)
            continue;
        struct finding milder = *finding;
        milder.severity = MIN(finding->severity, SEVERITY_WARNING);
        row->verdict = MAX(row->verdict, SEVERITY_WARNING);
        add_finding(builder, row, &milder);
    }
}

void fill_backend(struct builder *builder)
{
    builder->page->question = "What should TensorFlow compute on?";
    FOR_EACH_ROW (const struct backend_text, text, backends)
        add_backend(builder, text);
    sort_best_first(builder, 0);
}

/* The chosen program first if no search found it, then all that were found. */
static GPtrArray *with_chosen(const struct config *config, enum setting_id id,
                              const GPtrArray *found)
{
    GPtrArray *programs = pool_list(config->pool);
    const struct answer *answer = &config->chosen.of[id];
    const struct found_program given = {
        answer->value, text_or(answer->source, answer->origin == ORIGIN_SAVED ? "the saved answers"
                                                                              : "your answer")};
    bool is_listed = !given.path;
    FOR_EACH (const struct found_program *, program, found)
        is_listed |= text_is(program->path, given.path);
    list_add(programs, is_listed ? NULL : POOL_DUP(config->pool, given));
    list_add_all(programs, found);
    return programs;
}

static void add_program(struct builder *builder, enum setting_id id,
                        const struct found_program *program)
{
    const struct config *config = builder->config;
    const bool is_chosen = config_is(config, id, program->path);
    struct answers answers = field_answers(id, program->path);
    if (id == SETTING_COMPILER_PATH && config->backend == BACKEND_CUDA &&
        compiler_family_hint(program->path) == FAMILY_GCC)
        answers.of[SETTING_CUDA_COMPILER] = answer_make(NULL, ORIGIN_WIZARD, NULL);
    const struct plan *candidate = is_chosen ? builder->plan : try_answers(builder, &answers);
    const char *label = id == SETTING_PYTHON_PATH ? "Python" : "Compiler";
    if (id == SETTING_PYTHON_PATH && candidate->config->python)
        label = config_text(config, "Python %s", candidate->config->python->version);
    else if (id == SETTING_COMPILER_PATH && candidate->config->compiler)
        label = candidate->config->compiler->title;
    struct row *row = add_choice(builder, label, program->path, answers);
    row->is_chosen = is_chosen;
    add_line(builder, row, STYLE_PLAIN,
             config_text(config, "%s, from %s", program->path, program->source));
    if (id == SETTING_PYTHON_PATH && candidate->config->python)
        add_line(builder, row, STYLE_PLAIN,
                 config_text(config, "The wheel will be for Python %s.",
                             config_value(candidate->config, SETTING_PYTHON_VERSION)));
    else if (id == SETTING_COMPILER_PATH && candidate->config->compiler &&
             candidate->config->compiler->libstdcxx)
        add_line(builder, row, STYLE_PLAIN,
                 config_text(config,
                             "It compiles all the code that runs on the CPU, with release %s of "
                             "the C++ library.",
                             candidate->config->compiler->libstdcxx));
    judge_row(builder, row, candidate, SETTING_NONE);
}

static void add_programs(struct builder *builder, enum setting_id id, const GPtrArray *found)
{
    const GPtrArray *programs = with_chosen(builder->config, id, found);
    FOR_EACH (const struct found_program *, program, programs)
        add_program(builder, id, program);
    sort_best_first(builder, 0);
    struct row *field = add_field(builder, id, "Type a path...");
    const bool is_downloaded =
        id == SETTING_COMPILER_PATH && config_downloads_compiler(builder->config);
    if (!config_value(builder->config, id) && !is_downloaded)
        judge_row(builder, field, builder->plan, SETTING_NONE);
    field->is_judged = false; /* It explains the lack, and is the way out of it. */
    builder->page->path_setting = id;
}

void fill_python(struct builder *builder)
{
    builder->page->question = "Which Python will the wheel be installed into?";
    add_programs(builder, SETTING_PYTHON_PATH, pythons_found(builder->config->machine));
}

static void add_kernel_compiler(struct builder *builder, const char *name, const char *about)
{
    const struct config *config = builder->config;
    const bool must_leave_gcc =
        text_is(name, "clang") && config_is(config, SETTING_COMPILER_FAMILY, "gcc");
    struct answers answers = field_answers(
        SETTING_COMPILER_PATH, must_leave_gcc ? NULL : config_value(config, SETTING_COMPILER_PATH));
    answers.of[SETTING_CUDA_COMPILER] = answer_make(name, ORIGIN_WIZARD, NULL);
    answers.of[SETTING_COMPILER_SOURCE] =
        answer_make(config_value(config, SETTING_COMPILER_SOURCE), ORIGIN_WIZARD, NULL);
    struct row *row = add_choice(builder, name, about, answers);
    row->is_chosen = config_is(config, SETTING_CUDA_COMPILER, name);
    row->stays = true;
    add_line(builder, row, STYLE_PLAIN, settings[SETTING_CUDA_COMPILER].help);
    const struct plan *candidate = try_answers(builder, &answers);
    judge_row(builder, row, candidate, SETTING_NONE);
    judge_row(builder, row, candidate, SETTING_GPU_ARCHS);
}

static void add_downloaded_compiler(struct builder *builder)
{
    const struct answers answers = field_answers(SETTING_COMPILER_SOURCE, "hermetic");
    const struct plan *candidate = try_answers(builder, &answers);
    if (!config_downloads_compiler(candidate->config))
        return;
    struct row *row = add_choice(builder, candidate->config->compiler->title,
                                 "download; the checkout's own", answers);
    row->is_chosen = config_downloads_compiler(builder->config);
    add_line(builder, row, STYLE_PLAIN,
             "Bazel downloads this compiler and its system headers; nothing need be installed.");
    judge_row(builder, row, candidate, SETTING_NONE);
}

void fill_compiler(struct builder *builder)
{
    builder->page->question = "Which compiler should build it?";
    if (downloads_compiler(builder->config->machine, NULL))
        add_downloaded_compiler(builder);
    /* Ranked as if nothing were chosen, so that choosing does not reorder the list. */
    const struct answers open = field_answers(SETTING_COMPILER_PATH, NULL);
    add_programs(builder, SETTING_COMPILER_PATH,
                 compilers_ranked(try_answers(builder, &open)->config));
    if (!config_uses_cuda(builder->config))
        return;
    add_row(builder, ROW_HEADING, "The GPU code is compiled by", NULL);
    add_kernel_compiler(builder, "clang", "the same clang; TensorFlow's default");
    add_kernel_compiler(builder, "nvcc", "NVIDIA's; knows the newest GPUs");
}
