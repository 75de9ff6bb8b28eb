/* The page for ROCm or CUDA. */
#include "model/facts/downloads.h"
#include "model/facts/packages.h"
#include "model/facts/rocm.h"
#include "tui/pages.h"

static void add_piece(struct builder *builder, struct row *row, const struct rocm *rocm, int piece,
                      const char *name, const char *found)
{
    const char *package = text_or(rocm_package(builder->config, rocm, piece), "not packaged");
    add_cell(builder, row, found ? SEVERITY_NONE : SEVERITY_ERROR, name, found ? found : package);
}

static void add_component_table(struct builder *builder, struct row *row, const struct rocm *rocm)
{
    struct machine *machine = builder->config->machine;
    add_piece(builder, row, rocm, TOOL_HIPCC, "hipcc", rocm->hipcc ? "found" : NULL);
    add_piece(builder, row, rocm, TOOL_LLVM, "LLVM",
              rocm->clang && rocm->lld && rocm->bundler ? "found" : NULL);
    add_piece(builder, row, rocm, TOOL_DEVICE_LIBS, "device libs", rocm->bitcode ? "found" : NULL);
    for (enum rocm_part_id id = 0; id < PART_COUNT; id++) {
        const struct rocm_part *part = &rocm_contents(machine, rocm)->parts[id];
        if (rocm_part_need(machine, rocm, id) || (id == PART_HIPBLASLT && part->header))
            add_piece(builder, row, rocm, (int)id, rocm_part_infos[id].name,
                      rocm_part_gap(machine, rocm, id) ? NULL : text_or(part->version, "found"));
    }
}

static void add_install(struct builder *builder, const char *path, const char *extra_paths)
{
    const struct config *config = builder->config;
    struct answers answers = field_answers(SETTING_ROCM_PATH, path);
    answers.of[SETTING_ROCM_EXTRA_PATHS] = answer_make(extra_paths, ORIGIN_WIZARD, NULL);
    const bool is_chosen = config_is(config, SETTING_ROCM_PATH, path);
    const struct plan *candidate = is_chosen ? builder->plan : try_answers(builder, &answers);
    struct row *row = add_choice(
        builder,
        candidate->config->rocm ? config_text(config, "ROCm %s", candidate->config->rocm->version)
                                : "ROCm",
        path, answers);
    row->is_chosen = is_chosen;
    if (candidate->config->rocm)
        add_line(
            builder, row, STYLE_PLAIN,
            config_text(config, "%s, %s", path, rocm_layout_name(candidate->config->rocm->layout)));
    judge_row(builder, row, candidate, SETTING_NONE);
    if (candidate->config->rocm)
        add_component_table(builder, row, candidate->config->rocm);
}

static void add_rocm_download(struct builder *builder, const struct rocm_download *download)
{
    const struct config *config = builder->config;
    struct row *row =
        add_choice(builder, config_text(config, "ROCm %s", text_or(download->version, "")),
                   config_text(config, "download, for %s", text_or(download->family, "all GPUs")),
                   field_answers(SETTING_ROCM_DOWNLOAD, download->name));
    row->is_chosen = config->rocm_download == download;
    add_line(builder, row, STYLE_PLAIN,
             config_text(config, "Bazel downloads %s; nothing need be installed.", download->name));
    const struct plan *candidate = try_answers(builder, row->answers);
    judge_row(builder, row, candidate, SETTING_NONE);
    judge_row(builder, row, candidate, SETTING_GPU_ARCHS);
}

static void fill_rocm(struct builder *builder)
{
    const struct config *config = builder->config;
    const char *chosen = config_value(config, SETTING_ROCM_PATH);
    bool is_listed = !chosen;
    const GPtrArray *installs = rocms_found(config->machine);
    FOR_EACH (const struct rocm *, rocm, installs) {
        add_install(builder, rocm->path, rocm->extra_paths);
        is_listed |= text_is(rocm->path, chosen);
    }
    if (!is_listed)
        add_install(builder, chosen, config_value(config, SETTING_ROCM_EXTRA_PATHS));
    const GPtrArray *listed = checkout_rocm(config->machine)->downloads;
    FOR_EACH (const struct rocm_download *, download, listed)
        add_rocm_download(builder, download);
    sort_best_first(builder, 0);
    builder->page->question = "Which ROCm should the build use?";
    builder->page->path_setting = SETTING_ROCM_PATH;
}

static void add_toolkit(struct builder *builder, const char *path)
{
    const struct config *config = builder->config;
    const struct answers answers = field_answers(SETTING_CUDA_PATH, path);
    const bool is_chosen = config_is(config, SETTING_CUDA_PATH, path);
    const struct plan *candidate = is_chosen ? builder->plan : try_answers(builder, &answers);
    struct row *row = add_choice(
        builder,
        candidate->config->cuda ? config_text(config, "CUDA %s", candidate->config->cuda->version)
                                : "CUDA",
        path, answers);
    row->is_chosen = is_chosen;
    add_line(builder, row, STYLE_PLAIN, config_text(config, "Installed in %s", path));
    judge_row(builder, row, candidate, SETTING_NONE);
    for (int id = 0; candidate->config->cuda && id < NVIDIA_LIBRARY_COUNT; id++) {
        const struct nvidia_library *library = &candidate->config->nvidia[id];
        if (library->library || id < NVIDIA_CUDNN ||
            (id == NVIDIA_CUDNN && !config_is_hermetic(config)))
            add_cell(builder, row, library->library ? SEVERITY_NONE : SEVERITY_ERROR, library->name,
                     library->library ? text_or(library->version, "found") : "missing");
    }
}

static void add_download(struct builder *builder, enum setting_id id, const char *version)
{
    const struct config *config = builder->config;
    const bool is_cudnn = id == SETTING_CUDA_CUDNN;
    const char *name = is_cudnn ? "cuDNN" : "CUDA";
    const enum setting_id local = is_cudnn ? SETTING_CUDA_CUDNN_PATH : SETTING_CUDA_PATH;
    const char *usual = rc_variable_value(config->rc, is_cudnn ? "HERMETIC_CUDNN_VERSION"
                                                               : "HERMETIC_CUDA_VERSION");
    struct answers answers = field_answers(id, version);
    answers.of[local] = answer_make(NULL, ORIGIN_WIZARD, NULL);
    struct row *row =
        add_choice(builder, config_text(config, "%s %s", name, version),
                   text_is(version, usual) ? "download; the default" : "download", answers);
    row->is_chosen = config_is(config, id, version) && !config_value(config, local);
    row->stays = is_cudnn;
    add_line(
        builder, row, STYLE_PLAIN,
        config_text(config, "Bazel downloads %s %s; nothing need be installed.", name, version));
    const struct plan *candidate = try_answers(builder, &answers);
    judge_row(builder, row, candidate, id);
    FOR_EACH (const struct finding *, finding, candidate->findings) {
        if (is_cudnn || (finding->kind != FINDING_CUDA_ARCH_UNSUPPORTED &&
                         finding->kind != FINDING_CUDA_HOST_COMPILER_MISMATCH))
            continue;
        row->verdict = MAX(row->verdict, SEVERITY_WARNING); /* Another step can mend it. */
        add_finding(builder, row, finding);
    }
}

static void add_downloads(struct builder *builder, enum setting_id id, enum setting_id local,
                          const GPtrArray *listed)
{
    const char *chosen =
        config_value(builder->config, local) ? NULL : config_value(builder->config, id);
    if (chosen && !list_has(listed, chosen))
        add_download(builder, id, chosen);
    for (guint i = listed->len; i-- > 0;)
        add_download(builder, id, listed->pdata[i]);
}

static void fill_cuda(struct builder *builder)
{
    const struct config *config = builder->config;
    const char *chosen = config_value(config, SETTING_CUDA_PATH);
    bool is_listed = !chosen;
    if (config_is_hermetic(config))
        add_downloads(builder, SETTING_CUDA_VERSION, SETTING_CUDA_PATH,
                      download_releases(config->machine, DOWNLOAD_CUDA));
    const GPtrArray *toolkits = cuda_toolkits_found(config->machine);
    FOR_EACH (const struct cuda_toolkit *, toolkit, toolkits) {
        add_toolkit(builder, toolkit->path);
        is_listed |= text_is(toolkit->path, chosen);
    }
    if (!is_listed)
        add_toolkit(builder, chosen);
    sort_best_first(builder, 0);
    builder->page->question = "Which CUDA should the build use?";
    builder->page->path_setting = SETTING_CUDA_PATH;
}

static void add_cudnn(struct builder *builder)
{
    const struct cuda_rules *rules = checkout_cuda(builder->config->machine);
    if (config_is_hermetic(builder->config) && !rules->versions_are_binding)
        add_field(builder, SETTING_CUDA_VERSION, "Type a version...");
    add_row(builder, ROW_HEADING, "cuDNN", NULL);
    if (config_is_hermetic(builder->config) && rules->versions_are_binding)
        add_downloads(builder, SETTING_CUDA_CUDNN, SETTING_CUDA_CUDNN_PATH,
                      download_releases(builder->config->machine, DOWNLOAD_CUDNN));
    else
        add_field(builder, SETTING_CUDA_CUDNN, NULL);
}

void fill_toolkit(struct builder *builder)
{
    const struct config *config = builder->config;
    if (config->backend == BACKEND_ROCM)
        fill_rocm(builder);
    else
        fill_cuda(builder);
    struct row *field = add_field(builder, builder->page->path_setting, "Type a path...");
    if (!config_value(config, builder->page->path_setting) &&
        builder->page->summary.severity == SEVERITY_FATAL)
        judge_row(builder, field, builder->plan, SETTING_NONE);
    field->is_judged = false; /* It explains the lack, and is the way out of it. */
    if (config->backend == BACKEND_CUDA)
        add_cudnn(builder);
}
