/* What the source tree says about itself. */
#pragma once

#include "probes/machine.h"

enum checkout_kind { CHECKOUT_TENSORFLOW, CHECKOUT_AMD_FORK, CHECKOUT_XLA };

/* An empty list means that the checkout does not say. */
struct checkout {
    enum checkout_kind kind;
    const char *release;         /* NULL for XLA. */
    const char *title;           /* TensorFlow 2.18.0 */
    const char *tested_clang;    /* The major release that its own configs name. */
    GPtrArray *pythons;          /* 3.9, 3.10, ...: those with a lock file. */
    const char *python_variable; /* The variable that chooses the wheel's Python. */
    bool hermetic_cuda;
    bool has_wheel_target; /* Older releases package in a step of their own. */
    GPtrArray *system_libs;
};

bool checkout_is_at(const char *directory);

/* `directory` or its nearest parent that is a checkout, or NULL. */
const char *checkout_find(struct pool *pool, const char *directory);

const struct checkout *checkout_probe(struct machine *machine);
const char *checkout_bazel_version(struct machine *machine);

/* Whether it is at least this TensorFlow release. XLA counts as the newest. */
bool checkout_since(const struct checkout *checkout, const char *release);

/* The relative path of a file that may lie in the root or in the vendored XLA or TSL. */
const char *checkout_locate(struct machine *machine, const char *name);

enum rocm_template {
    TEMPLATE_BUILD,
    TEMPLATE_DEFS,
    TEMPLATE_CONFIG_H,
    TEMPLATE_TOOLCHAIN,
    TEMPLATE_TOOLCHAIN_CONFIG,
    TEMPLATE_WRAPPER,
    TEMPLATE_COUNT,
};

struct rocm_rules {
    const char *rule_file; /* Relative to the workspace, as are all files here. */
    const char *rule;      /* Texts are NULL where the file is absent. */
    const char *template_files[TEMPLATE_COUNT];
    const char *templates[TEMPLATE_COUNT];
    const char *lowest_rocm; /* The release below which the rule refuses to go on. */
    const char *allow_list_file;
    GPtrArray *allow_list; /* The GPUs that the built library will use. */
};

const struct rocm_rules *checkout_rocm(struct machine *machine);

/* The entries of kSupportedGfxVersions, with adjacent literals joined as a compiler joins them. */
GPtrArray *checkout_parse_allow_list(struct pool *pool, const char *source);

struct cuda_rules {
    const char *rule;
    const char *versions_file;
    GPtrArray *cuda_versions, *cudnn_versions;
    GPtrArray *cuda_versions_with_nccl;
    bool versions_are_binding; /* Newer trees download their list; a copy here is only advice. */
};

const struct cuda_rules *checkout_cuda(struct machine *machine);
