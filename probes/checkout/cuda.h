/* The releases of CUDA and its libraries that a checkout can download. */
#pragma once

#include "probes/machine.h"

enum download_id { DOWNLOAD_CUDA, DOWNLOAD_CUDNN, DOWNLOAD_NCCL, DOWNLOAD_NVSHMEM, DOWNLOAD_COUNT };

/* Lists are sorted. An empty one means that the checkout does not say. */
struct cuda_rules {
    const char *versions_file;
    /* Newer trees download their lists. Until Bazel has, an old copy in the tree is only a hint. */
    bool versions_are_binding;
    GPtrArray *versions[DOWNLOAD_COUNT];
    GPtrArray *versions_in_tree[DOWNLOAD_COUNT]; /* What `versions` was before that. */
    GPtrArray *cuda_versions_with_nccl;
    GPtrArray *ptx_cudas, *ptx_clangs; /* With clang as host compiler, the rule takes only these. */
};

const struct cuda_rules *checkout_cuda(struct machine *machine);
