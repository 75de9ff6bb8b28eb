/* The CUDA releases that a checkout can download. An empty list means that it does not say. */
#pragma once

#include "probes/machine.h"

struct cuda_rules {
    const char *versions_file;
    GPtrArray *cuda_versions, *cudnn_versions;
    GPtrArray *cuda_versions_with_nccl;
    bool versions_are_binding; /* Newer trees download their list; a copy here is only advice. */
};

const struct cuda_rules *checkout_cuda(struct machine *machine);
