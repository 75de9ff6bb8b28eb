#include "probes/checkout/cuda.h"
#include "probes/checkout/source.h"
#include "probes/checkout/traits.h"

static GPtrArray *dictionary_keys(struct pool *pool, const char *source, const char *name)
{
    const char *body = text_capture(pool, source, pool_printf(pool, "^%s = \\{([^}]*)", name));
    GPtrArray *keys = text_captures(pool, body, "^[ \t]*\"(\\d[\\d.]*)\":");
    version_sort(keys);
    return keys;
}

static const void *probe(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    struct cuda_rules *rules = POOL_NEW(pool, struct cuda_rules);
    rules->versions_file =
        source_locate(machine, "third_party/gpus/cuda/hermetic/cuda_redist_versions.bzl");
    const char *versions = source_text(machine, rules->versions_file);
    rules->cuda_versions = dictionary_keys(pool, versions, "CUDA_REDIST_JSON_DICT");
    rules->cudnn_versions = dictionary_keys(pool, versions, "CUDNN_REDIST_JSON_DICT");
    rules->cuda_versions_with_nccl = dictionary_keys(pool, versions, "CUDA_NCCL_WHEELS");
    rules->versions_are_binding =
        rules->cuda_versions->len && !trait_holds(machine, TRAIT_DOWNLOADS_CUDA_RULES);
    return rules;
}

const struct cuda_rules *checkout_cuda(struct machine *machine)
{
    return machine_once(machine, probe, NULL);
}
