#include "model/facts/compilers.h"
#include "tui/pages.h"

static void (*const fillers[PAGE_COUNT])(struct builder *builder) = {
    [STEP_BACKEND] = fill_backend,   [STEP_PYTHON] = fill_python,
    [STEP_COMPILER] = fill_compiler, [STEP_TOOLKIT] = fill_toolkit,
    [STEP_ARCHS] = fill_archs,       [STEP_OPTIONS] = fill_options,
    [STEP_REVIEW] = fill_review,     [PAGE_SYSTEM_LIBS] = fill_system_libs,
};

/* Their pages judge every candidate, so all are asked at once, while the first page is read. */
static void start_all_probes(const struct config *config)
{
    const GPtrArray *pythons = pythons_found(config->machine);
    FOR_EACH (const struct found_program *, python, pythons)
        python_start(config->machine, python->path);
    const GPtrArray *compilers = compilers_found(config->machine);
    FOR_EACH (const struct found_program *, compiler, compilers) {
        const struct compiler_query query = compiler_query_for(config, compiler->path);
        compiler_start(config->machine, &query);
    }
}

static bool has_field(const struct page *page, enum setting_id id)
{
    FOR_EACH (const struct row *, row, page->rows)
        if (row->kind == ROW_FIELD && row->setting == id)
            return true;
    return false;
}

static void add_rare_settings(struct builder *builder)
{
    struct row *heading = NULL;
    FOR_EACH_SETTING (id) {
        if (settings[id].step != builder->step || !config_applies(builder->config, id) ||
            !(settings[id].rare || id == SETTING_PYTHON_VERSION) || has_field(builder->page, id))
            continue;
        if (!heading) {
            heading = add_row(builder, ROW_HEADING, "Advanced settings", NULL);
            heading->is_rare = true;
        }
        heading->is_rare &= add_field(builder, id, NULL)->is_rare;
    }
}

static void describe_steps(struct snapshot *snapshot, const struct plan *plan)
{
    for (enum step step = 0; step < STEP_COUNT; step++) {
        struct step_summary *summary = &snapshot->steps[step];
        *summary = describe_step(plan->config, plan->findings, step);
        summary->value = text_printable(snapshot->pool, summary->value);
        summary->detail = text_printable(snapshot->pool, summary->detail);
    }
    FOR_EACH_SETTING (id)
        snapshot->is_changed[settings[id].step] |= setting_is_changed(plan->config, id);
}

static void describe_machine(struct snapshot *snapshot, const struct config *config)
{
    const struct host *host = host_probe(config->machine);
    const char *amd = describe_gpus(config->pool, config->machine, BACKEND_ROCM);
    const char *nvidia = describe_gpus(config->pool, config->machine, BACKEND_CUDA);
    const char *const facts[][2] = {
        {"GPU   ", *amd || *nvidia ? amd : "none found"},
        {"GPU   ", nvidia},
        {"CPU   ", config_text(config, "%u x %s", host->processors, host->architecture)},
        {"Memory", config_text(config, "%u GiB", gibibytes(host->memory))},
        {"Disk  ", config_text(config, "%u GiB free", gibibytes(host->output_free_bytes))},
        {"System", host->name},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        if (text_or(facts[i][1], NULL))
            lines_add(snapshot->pool, snapshot->machine,
                      (struct line){STYLE_PLAIN, facts[i][1], facts[i][0], STYLE_DIM});
}

static void describe_outlook(struct snapshot *snapshot, const struct plan *plan)
{
    struct pool *pool = snapshot->pool;
    FOR_EACH (const struct finding *, finding, plan->findings)
        if (finding->severity >= SEVERITY_WARNING)
            lines_add_problem(pool, snapshot->outlook, finding, STYLE_PLAIN);
    if (snapshot->outlook->len || !plan->commands->len)
        return;
    lines_add(pool, snapshot->outlook,
              (struct line){STYLE_FINE, "All checks pass. The build will be:"});
    lines_add_commands(pool, snapshot->outlook, &(GPtrArray){plan->commands->pdata, 1});
}

static void describe_repairs(struct snapshot *snapshot, const struct plan *plan)
{
    struct pool *pool = snapshot->pool;
    FOR_EACH (const struct repair *, repair, plan->adaptation->repairs)
        lines_add_diff(
            pool, snapshot->repairs,
            change_to_text(pool, plan->config->machine->workspace, repair->file, repair->content));
}

enum step step_of_page(unsigned page)
{
    return page == PAGE_SYSTEM_LIBS ? STEP_OPTIONS : (enum step)page;
}

static void make_page(struct snapshot *snapshot, const struct plan *plan, unsigned index)
{
    while (index < STEP_REVIEW && !snapshot->steps[index].applies)
        index++;
    const enum step step = step_of_page(index);
    snapshot->page = (struct page){index, snapshot->steps[step], .path_setting = SETTING_NONE,
                                   .rows = pool_list(snapshot->pool)};
    struct builder builder = {snapshot->pool,  plan, plan->config,
                              &snapshot->page, step, snapshot->repairs};
    fillers[index](&builder);
    if (index != PAGE_SYSTEM_LIBS)
        add_rare_settings(&builder);
}

struct snapshot *snapshot_make(struct machine *machine, const struct request *request,
                               unsigned page)
{
    g_autoptr(Pool) scratch = pool_new();
    struct pool *pool = pool_new();
    struct snapshot *snapshot = POOL_NEW(pool, struct snapshot);
    const struct plan *plan = plan_make(scratch, machine, request);
    *snapshot = (struct snapshot){pool, text_printable(pool, plan->config->checkout->title),
                                  .machine = pool_list(pool), .outlook = pool_list(pool),
                                  .repairs = pool_list(pool)};
    describe_steps(snapshot, plan);
    describe_machine(snapshot, plan->config);
    describe_outlook(snapshot, plan);
    describe_repairs(snapshot, plan);
    if (page != STEP_BACKEND)
        start_all_probes(plan->config);
    make_page(snapshot, plan, page);
    if (page == STEP_BACKEND)
        start_all_probes(plan->config);
    return snapshot;
}

void snapshot_free(struct snapshot *snapshot)
{
    if (snapshot)
        pool_free(snapshot->pool);
}
