/* CUDA toolkits, NVIDIA's separate libraries, the driver and the GPUs. */
#pragma once

#include "probes/machine.h"

struct cuda_toolkit {
    const char *path;    /* With links resolved. */
    const char *version; /* 12.4; NULL when this is no toolkit. */
    const char *include_directory;
    const char *nvcc, *libdevice;
    GPtrArray *prefixes;          /* Where its libraries are: the HPC SDK keeps some next door. */
    int newest_gcc, newest_clang; /* What nvcc accepts as host compiler; 0 when unknown. */
};

const GPtrArray *cuda_toolkits_found(struct machine *machine);
const struct cuda_toolkit *cuda_toolkit_probe(struct machine *machine, const char *path);

enum nvidia_library_id {
    NVIDIA_RUNTIME,
    NVIDIA_CUPTI,
    NVIDIA_CUBLAS,
    NVIDIA_CUSOLVER,
    NVIDIA_CURAND,
    NVIDIA_CUFFT,
    NVIDIA_CUSPARSE,
    NVIDIA_CUDNN, /* From here on they come apart from the toolkit. */
    NVIDIA_NCCL,
    NVIDIA_TENSORRT,
    NVIDIA_LIBRARY_COUNT,
};

struct nvidia_library {
    const char *name;
    const char *prefix; /* Where the header was found; the rest is NULL without one. */
    const char *version;
    const char *library;
};

/* The first copy in `prefixes` whose version matches `wanted`. */
struct nvidia_library nvidia_library_find(struct pool *pool, enum nvidia_library_id id,
                                          const GPtrArray *prefixes, const char *wanted);

struct nvidia_gpu {
    const char *product;
    const char *capability; /* 8.6; NULL when nvidia-smi could not tell. */
};

struct nvidia_gpus {
    const char *driver;
    GPtrArray *cards;
};

const struct nvidia_gpus *nvidia_gpus_probe(struct machine *machine);

/* Reads nvidia-smi's lines of name, capability and driver. */
void nvidia_smi_parse(struct pool *pool, const char *output, struct nvidia_gpus *gpus);
