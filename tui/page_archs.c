/* The page for GPU architectures. */
#include "model/facts/cuda.h"
#include "model/facts/rocm.h"
#include "probes/amd_gpu.h"
#include "tui/pages.h"

/* With every tick removed the build falls back to detection, but the list must stay empty. */
static GPtrArray *ticked_archs(const struct config *config)
{
    const bool was_emptied = text_is(config->request.given.of[SETTING_GPU_ARCHS].value, "");
    return was_emptied && config->request.given.of[SETTING_GPU_ARCHS].origin == ORIGIN_WIZARD
               ? pool_list(config->pool)
               : config_items(config, SETTING_GPU_ARCHS);
}

/* `present` names the card in this machine, which then heads the list. */
static struct row *add_arch(struct builder *builder, const char *arch, const char *products,
                            const char *present)
{
    const struct config *config = builder->config;
    struct row *row =
        add_tick(builder, SETTING_GPU_ARCHS, arch,
                 present ? config_text(config, "%s, in this machine", present) : products,
                 ticked_archs(config));
    row->stays = present != NULL;
    add_line(builder, row, STYLE_PLAIN,
             text_or(products, NULL) ? config_text(config, "Runs on: %s", products) : NULL);
    return row;
}

static const char *amd_card_for(const struct config *config, const char *target)
{
    const GPtrArray *cards = amd_gpus_probe(config->machine)->cards;
    FOR_EACH (const struct amd_gpu *, gpu, cards)
        if (text_is(gpu->target, target))
            return gpu->product;
    return NULL;
}

static const char *amd_products(const struct config *config, const char *target)
{
    if (gfx_target_named(target))
        return gfx_target_named(target)->products;
    GPtrArray *covered = pool_list(config->pool);
    for (size_t i = 0; i < gfx_target_count; i++)
        list_add(covered, text_is(gfx_targets[i].generic, target) ? gfx_targets[i].name : NULL);
    if (covered->len)
        return config_text(config, "all of %s", list_join(config->pool, covered, ", "));
    return text_among(target, "gfx940 gfx941") ? "early samples of the MI300" : "";
}

static void add_amd_targets(struct builder *builder)
{
    const struct config *config = builder->config;
    const GPtrArray *allowed = checkout_rocm(config->machine)->allow_list;
    GPtrArray *targets = pool_list(config->pool);
    const GPtrArray *known = gfx_known(config);
    FOR_EACH (const char *, target, known)
        list_add(targets, gfx_target_named(target) || list_has(allowed, target) ? target : NULL);
    const GPtrArray *chosen = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, target, chosen)
        list_add_once(targets, target);
    FOR_EACH (const char *, target, targets) {
        const char *base = gfx_base(config->pool, target);
        struct row *row =
            add_arch(builder, target, amd_products(config, base), amd_card_for(config, base));
        const bool is_allowed = gfx_is_listed(allowed, base);
        add_cell(builder, row, is_allowed ? SEVERITY_NONE : SEVERITY_WARNING, "This checkout",
                 is_allowed ? "uses it" : "ignores it");
        if (!config->rocm)
            continue;
        const bool compiles = gfx_is_listed(config->rocm_contents->bitcode_targets, base);
        add_cell(builder, row, compiles ? SEVERITY_NONE : SEVERITY_ERROR, "This ROCm",
                 compiles ? "builds it" : "lacks it");
    }
}

static void add_capability(struct builder *builder, const char *arch)
{
    const struct capability *known = capability_find(capability_number(arch));
    const char *present = NULL;
    const GPtrArray *cards = nvidia_gpus_probe(builder->config->machine)->cards;
    FOR_EACH (const struct nvidia_gpu *, gpu, cards)
        if (gpu->capability && capability_number(gpu->capability) == capability_number(arch))
            present = gpu->product;
    add_arch(builder, arch, known ? known->products : "", present);
}

static void add_capabilities(struct builder *builder)
{
    const struct config *config = builder->config;
    GPtrArray *archs = pool_list(config->pool);
    for (size_t i = capability_count; i-- > 0;)
        list_add(archs, config_text(config, "%d.%d", capabilities[i].number / 10,
                                    capabilities[i].number % 10));
    const GPtrArray *chosen = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, arch, chosen)
        list_add_once(archs, arch);
    FOR_EACH (const char *, arch, archs)
        add_capability(builder, arch);
}

void fill_archs(struct builder *builder)
{
    builder->page->question = "Which GPUs will run it? Each adds build time.";
    builder->page->has_filter = true;
    if (builder->config->backend == BACKEND_ROCM)
        add_amd_targets(builder);
    else
        add_capabilities(builder);
    sort_best_first(builder, 0);
    add_field(builder, SETTING_GPU_ARCHS, "Type their names...");
}
