/* The checkout's ROCm and CUDA rules. */
#include "probes/checkout/checkout.h"

#include <string.h>

#define ROCM_RULE "third_party/gpus/rocm_configure.bzl"

static const char *const template_names[TEMPLATE_COUNT] = {
    [TEMPLATE_BUILD] = "rocm/BUILD.tpl",
    [TEMPLATE_DEFS] = "rocm/build_defs.bzl.tpl",
    [TEMPLATE_CONFIG_H] = "rocm/rocm_config.h.tpl",
    [TEMPLATE_TOOLCHAIN] = "crosstool/BUILD.rocm.tpl",
    [TEMPLATE_TOOLCHAIN_CONFIG] = "crosstool/hipcc_cc_toolchain_config.bzl.tpl",
    [TEMPLATE_WRAPPER] = "crosstool/clang/bin/crosstool_wrapper_driver_rocm.tpl",
};

static const struct vendored_repository {
    const char *names, *directory;
} repositories[] = {
    {"xla local_xla", "third_party/xla"},
    {"tsl local_tsl", "third_party/xla/third_party/tsl"},
    {"tsl local_tsl", "third_party/tsl"},
};

static const char *const allow_list_files[] = {
    "xla/stream_executor/rocm/rocm_compute_capability.h",
    "xla/stream_executor/device_description.h",
    "tensorflow/compiler/xla/stream_executor/device_description.h",
};

/* A checkout may hold several copies of the rule: take the one that it loads. */
static const char *loaded_rule(struct machine *machine)
{
    const char *const loaders[] = {"tensorflow/workspace2.bzl", "workspace2.bzl", "WORKSPACE"};
    const char *name = NULL;
    FOR_EACH_ROW (const char *const, loader, loaders)
        if (!name)
            name = text_capture(machine->pool, machine_source(machine, *loader),
                                "^[^#\n]*\"@*(\\w*)//third_party/gpus:rocm_configure\\.bzl\"");
    FOR_EACH_ROW (const struct vendored_repository, repository, repositories) {
        const char *file = path_join(machine->pool, repository->directory, ROCM_RULE);
        if (text_among(name, repository->names) && machine_source(machine, file))
            return file;
    }
    return text_or(checkout_locate(machine, ROCM_RULE), ROCM_RULE);
}

GPtrArray *checkout_parse_allow_list(struct pool *pool, const char *source)
{
    GPtrArray *entries = pool_list(pool);
    const char *body = text_capture(
        pool, source,
        "(?:kSupportedGfxVersions\\[\\][ =]*|supported_gfx_versions\\(\\) *)\\{([^}]*)");
    const GPtrArray *tokens =
        text_captures(pool, body, "(//.*|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\n]*\"|,)");
    GString *entry = NULL;
    GPtrArray *joined = pool_list(pool);
    FOR_EACH (const char *, token, tokens) {
        if (*token == ',')
            entry = NULL;
        if (*token != '"')
            continue;
        if (!entry) {
            entry = pool_string(pool);
            list_add(joined, entry);
        }
        g_string_append_len(entry, token + 1, (gssize)strlen(token) - 2);
    }
    FOR_EACH (const GString *, whole, joined)
        list_add(entries, whole->str);
    return entries;
}

static void read_allow_list(struct machine *machine, struct rocm_rules *rules)
{
    FOR_EACH_ROW (const char *const, name, allow_list_files) {
        rules->allow_list_file = checkout_locate(machine, *name);
        rules->allow_list = checkout_parse_allow_list(
            machine->pool, machine_source(machine, rules->allow_list_file));
        if (rules->allow_list->len)
            return;
    }
}

static const void *probe_rocm(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    struct rocm_rules *rules = POOL_NEW(pool, struct rocm_rules);
    rules->rule_file = loaded_rule(machine);
    rules->rule = machine_source(machine, rules->rule_file);
    const char *directory = path_parent(pool, rules->rule_file);
    for (int i = 0; i < TEMPLATE_COUNT; i++) {
        rules->template_files[i] = path_join(pool, directory, template_names[i]);
        rules->templates[i] = machine_source(machine, rules->template_files[i]);
    }
    const char *finder = machine_source(machine, path_join(pool, directory, "find_rocm_config.py"));
    rules->lowest_rocm = text_capture(pool, finder, "requires ROCm (\\d+\\.\\d+) or higher");
    read_allow_list(machine, rules);
    return rules;
}

const struct rocm_rules *checkout_rocm(struct machine *machine)
{
    return machine_once(machine, probe_rocm, NULL);
}

static GPtrArray *dictionary_keys(struct pool *pool, const char *source, const char *name)
{
    const char *body = text_capture(pool, source, pool_printf(pool, "^%s = \\{([^}]*)", name));
    GPtrArray *keys = text_captures(pool, body, "^[ \t]*\"(\\d[\\d.]*)\":");
    version_sort(keys);
    return keys;
}

static const void *probe_cuda(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    struct cuda_rules *rules = POOL_NEW(pool, struct cuda_rules);
    const char *rule = checkout_probe(machine)->hermetic_cuda
                           ? "third_party/gpus/cuda/hermetic/cuda_configure.bzl"
                           : "third_party/gpus/cuda_configure.bzl";
    const bool downloads_rules = text_matches(machine_source(machine, "WORKSPACE"),
                                              "@rules_ml_toolchain//[^\"]*cuda_(json|redist)_init");
    rules->rule = downloads_rules ? NULL : machine_source(machine, checkout_locate(machine, rule));
    rules->versions_file =
        checkout_locate(machine, "third_party/gpus/cuda/hermetic/cuda_redist_versions.bzl");
    const char *versions = machine_source(machine, rules->versions_file);
    rules->cuda_versions = dictionary_keys(pool, versions, "CUDA_REDIST_JSON_DICT");
    rules->cudnn_versions = dictionary_keys(pool, versions, "CUDNN_REDIST_JSON_DICT");
    rules->cuda_versions_with_nccl = dictionary_keys(pool, versions, "CUDA_NCCL_WHEELS");
    rules->versions_are_binding = rules->cuda_versions->len && !downloads_rules;
    return rules;
}

const struct cuda_rules *checkout_cuda(struct machine *machine)
{
    return machine_once(machine, probe_cuda, NULL);
}
