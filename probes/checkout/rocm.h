/* The checkout's ROCm rule: its templates, and the lists that it holds. */
#pragma once

#include "probes/machine.h"

#define PLACEHOLDER_PATTERN "%\\{(\\w+)\\}"

enum rocm_template {
    TEMPLATE_BUILD,
    TEMPLATE_DEFS,
    TEMPLATE_CONFIG_H,
    TEMPLATE_TOOLCHAIN,
    TEMPLATE_TOOLCHAIN_CONFIG,
    TEMPLATE_WRAPPER,
    TEMPLATE_COUNT,
};

struct template_file {
    const char *file; /* Relative to the workspace. */
    const char *text; /* NULL where it is absent. Only for filling in: ask traits about it. */
    GPtrArray *placeholders; /* The names between %{ and } that the rule fills. */
};

/* The ROCm releases with which AMD shipped its fork of a release of TensorFlow. */
struct rocm_pairing {
    const char *tensorflow, *oldest_rocm, *newest_rocm;
    int newest_upstream; /* The last major release that upstream's works with; 0 when none is known.
                          */
};

/* A ROCm that the rule can download. */
struct rocm_download {
    const char *name, *version;
    const char *family; /* The GPUs that its libraries serve, such as gfx94X; NULL is all. */
};

struct rocm_rules {
    struct template_file templates[TEMPLATE_COUNT];
    GPtrArray *clang_releases; /* The major releases whose header directories it lists. */
    GPtrArray *libraries;      /* What it looks for or links, as in -lNAME or %{NAME_lib}. */
    GPtrArray *defines;        /* The -D flags that its toolchain passes. */
    GPtrArray *downloads;
    GPtrArray *allow_list; /* The GPUs that the built library will use. */
    const char *allow_list_file, *allow_list_place;
    const struct rocm_pairing *pairing; /* NULL when none is known. */
};

const struct rocm_rules *checkout_rocm(struct machine *machine);
/* A default that the rule keeps in a constant, by what follows _DEFAULT_TF_ROCM_. */
const char *checkout_rocm_default(struct machine *machine, const char *name);
/* The module and the extension that make local_config_rocm under Bzlmod; the root module is "". */
bool checkout_rocm_extension(struct machine *machine, const char **module, const char **extension);
const char *checkout_placeholder_place(struct machine *machine, enum rocm_template which,
                                       const char *name);
/* The entries of kSupportedGfxVersions, with adjacent literals joined as a compiler joins them. */
GPtrArray *checkout_parse_allow_list(struct pool *pool, const char *source);
