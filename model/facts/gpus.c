#include "model/facts/gpus.h"
#include "model/facts/rocm.h"
#include "probes/amd_gpu.h"

static const struct gfx_stand_in stand_ins[] = {{"gfx103", "gfx1030", "10.3.0"},
                                                {"gfx110", "gfx1100", "11.0.0"}};

const struct gfx_stand_in *gfx_stand_in_for(const char *target)
{
    FOR_EACH_ROW (const struct gfx_stand_in, stand_in, stand_ins)
        if (target && g_str_has_prefix(target, stand_in->family))
            return stand_in;
    return NULL;
}

GPtrArray *machine_archs(const struct config *config)
{
    GPtrArray *archs = pool_list(config->pool);
    if (config->backend == BACKEND_ROCM) {
        const GPtrArray *cards = amd_gpus_probe(config->machine)->cards;
        FOR_EACH (const struct amd_gpu *, gpu, cards)
            list_add_once(archs, gpu->hardware_target);
    } else if (config->backend == BACKEND_CUDA) {
        const GPtrArray *cards = nvidia_gpus_probe(config->machine)->cards;
        FOR_EACH (const struct nvidia_gpu *, gpu, cards)
            list_add_once(archs, gpu->capability);
    }
    return archs;
}

/* An NVIDIA GPU runs the machine code of its generation's older members, and any older PTX. */
static bool runs(const struct config *config, const char *present, const char *chosen)
{
    if (config->backend == BACKEND_CUDA)
        return capability_number(chosen) <= capability_number(present) &&
               (!g_str_has_prefix(chosen, "sm_") ||
                capability_number(chosen) / 10 == capability_number(present) / 10);
    const struct gfx_target *known = gfx_target_named(present);
    const char *base = gfx_base(config->pool, chosen);
    return text_is(base, present) || (known && text_is(base, known->generic));
}

static bool is_served(const struct config *config, const char *present)
{
    const GPtrArray *archs = config_items(config, SETTING_GPU_ARCHS);
    FOR_EACH (const char *, chosen, archs)
        if (runs(config, present, chosen))
            return true;
    return false;
}

GPtrArray *archs_served(const struct config *config)
{
    GPtrArray *served = pool_list(config->pool);
    const GPtrArray *archs = machine_archs(config);
    FOR_EACH (const char *, arch, archs) {
        const struct gfx_stand_in *stand_in = gfx_stand_in_for(arch);
        list_add(served,
                 is_served(config, arch) || (stand_in && is_served(config, stand_in->target))
                     ? arch
                     : NULL);
    }
    return served;
}

const char *needed_gfx_override(const struct config *config)
{
    const GPtrArray *served = archs_served(config);
    FOR_EACH (const char *, arch, served)
        if (is_served(config, arch))
            return NULL;
    const struct gfx_stand_in *stand_in = gfx_stand_in_for(list_first(served));
    return stand_in ? stand_in->override : NULL;
}
