#include "model/facts/compilers.h"
#include "tui/pages.h"

static void (*const fillers[PAGE_COUNT])(struct builder *builder) = {
    [STEP_BACKEND] = fill_backend,   [STEP_PYTHON] = fill_python,
    [STEP_COMPILER] = fill_compiler, [STEP_TOOLKIT] = fill_toolkit,
    [STEP_ARCHS] = fill_archs,       [STEP_OPTIONS] = fill_options,
    [STEP_REVIEW] = fill_review,     [PAGE_SYSTEM_LIBS] = fill_system_libs,
};

/* Every candidate is about to be judged, so all may as well be asked at once. */
static void start_all_probes(const struct config *config)
{
    const GPtrArray *compilers = compilers_found(config->machine);
    FOR_EACH (const struct found_program *, compiler, compilers) {
        const struct compiler_query query = compiler_query_for(config, compiler->path);
        compiler_start(config->machine, &query);
    }
    const GPtrArray *pythons = pythons_found(config->machine);
    FOR_EACH (const struct found_program *, python, pythons)
        python_start(config->machine, python->path);
}

static void add_rare_settings(struct builder *builder)
{
    const guint first = builder->page->rows->len;
    FOR_EACH_SETTING (id) {
        if (settings[id].step != builder->step || !config_applies(builder->config, id) ||
            !(settings[id].rare || id == SETTING_PYTHON_VERSION))
            continue;
        if (builder->page->rows->len == first)
            add_row(builder, ROW_HEADING, "Rare settings", NULL)->is_rare = true;
        struct row *row = add_field(builder, id, NULL);
        row->is_rare = row->verdict < SEVERITY_ERROR; /* An error must be in reach. */
    }
}

static void make_page(struct builder builder, unsigned index)
{
    struct page *page = builder.page;
    builder.step = index == PAGE_SYSTEM_LIBS ? STEP_OPTIONS : (enum step)index;
    *page = (struct page){describe_step(builder.config, builder.plan->findings, builder.step),
                          .path_setting = SETTING_NONE, .rows = pool_list(builder.pool)};
    page->summary.value = text_printable(builder.pool, page->summary.value);
    page->summary.detail = NULL;
    if (!page->summary.applies)
        return;
    FOR_EACH_SETTING (id)
        page->is_changed |=
            settings[id].step == builder.step && setting_is_changed(builder.config, id);
    fillers[index](&builder);
    if (index != PAGE_SYSTEM_LIBS)
        add_rare_settings(&builder);
}

struct snapshot *snapshot_make(struct machine *machine, const struct request *request)
{
    g_autoptr(Pool) scratch = pool_new();
    struct pool *pool = pool_new();
    struct snapshot *snapshot = POOL_NEW(pool, struct snapshot);
    const struct plan *plan = plan_make(scratch, machine, request);
    start_all_probes(plan->config);
    *snapshot = (struct snapshot){pool, text_printable(pool, plan->config->checkout->title),
                                  text_printable(pool, machine->workspace)};
    for (unsigned index = 0; index < PAGE_COUNT; index++)
        make_page((struct builder){pool, plan, plan->config, &snapshot->pages[index]}, index);
    return snapshot;
}

void snapshot_free(struct snapshot *snapshot)
{
    if (snapshot)
        pool_free(snapshot->pool);
}
