/* What a checkout downloads for CUDA: the releases that it takes, and those that go together. */
#pragma once

#include "model/config.h"
#include "probes/checkout/cuda.h"

struct download {
    const char *name, *variable;
    enum setting_id version, local_copy;
    const char *with_cuda_13; /* The first release that has a build for CUDA 13. */
};

extern const struct download downloads[DOWNLOAD_COUNT];

/* Every release that the checkout's list or its configs name, lowest first. */
const GPtrArray *download_releases(struct machine *machine, enum download_id id);
/* Those that the checkout shows before Bazel has fetched anything. */
const GPtrArray *download_releases_in_tree(struct machine *machine, enum download_id id);
/* Whether download_releases is all that Bazel will take. An old copy of the list lacks the default.
 */
bool download_list_is_whole(const struct config *config, enum download_id id);
/* The release that the checkout pairs with this CUDA; NULL when it names none. */
const char *download_partner(const struct config *config, enum download_id id, const char *cuda);
/* Whether a release of a library has a build for this CUDA. */
bool download_fits_cuda(enum download_id id, const char *version, const char *cuda);
/* The first chosen capability that this cuDNN no longer runs on, or NULL. */
const char *cudnn_dropped_arch(const struct config *config, const char *cudnn);
/* What HERMETIC_CUDA_VERSION must say; NULL leaves the checkout's default. */
const char *cuda_download_key(const struct config *config);
