/* An installed CUDA in the shape of NVIDIA's archives, which a checkout that downloads CUDA wants.
 */
#pragma once

#include "model/config.h"
#include "output/tree.h"

/* A root of links for each installed CUDA, cuDNN or NCCL that has another shape. */
GPtrArray *cuda_roots(const struct config *config);
/* What the rule is to be given for a setting that names a local copy. */
const char *cuda_local_copy(const struct config *config, enum setting_id copy);
