#include "probes/cuda.h"

#include "probes/header.h"

#include <string.h>

#define INCLUDES "{include,include/*-linux-gnu,include/cuda,targets/*/include,extras/CUPTI/include}"
#define LIBRARIES "{lib64,lib,lib/*-linux-gnu,targets/*/lib,extras/CUPTI/lib64}"

static const char *const places[] = {
    "usr/local/cuda", "usr/local/cuda-*", "opt/cuda", "opt/nvidia/hpc_sdk/*/*/cuda/*.*", "usr", ".",
};

static const struct library_info {
    const char *name, *headers, *library, *macro, *suffixes;
} libraries[NVIDIA_LIBRARY_COUNT] = {
    [NVIDIA_RUNTIME] = {"CUDA runtime", "cuda.h", "cudart", "", ""},
    [NVIDIA_CUPTI] = {"CUPTI", "cupti.h", "cupti", "", ""},
    [NVIDIA_CUBLAS] = {"cuBLAS", "cublas_api.h", "cublas", "CUBLAS_VER_", "MAJOR MINOR PATCH"},
    [NVIDIA_CUSOLVER] = {"cuSOLVER", "cusolver_common.h", "cusolver", "CUSOLVER_VER_",
                         "MAJOR MINOR PATCH"},
    [NVIDIA_CURAND] = {"cuRAND", "curand.h", "curand", "CURAND_VER_", "MAJOR MINOR PATCH"},
    [NVIDIA_CUFFT] = {"cuFFT", "cufft.h", "cufft", "CUFFT_VER_", "MAJOR MINOR PATCH"},
    [NVIDIA_CUSPARSE] = {"cuSPARSE", "cusparse.h", "cusparse", "CUSPARSE_VER_",
                         "MAJOR MINOR PATCH"},
    [NVIDIA_CUDNN] = {"cuDNN", "cudnn{,_version,_version_v*}.h", "cudnn", "CUDNN_",
                      "MAJOR MINOR PATCHLEVEL"},
    [NVIDIA_NCCL] = {"NCCL", "nccl.h", "nccl", "NCCL_", "MAJOR MINOR PATCH"},
    [NVIDIA_TENSORRT] = {"TensorRT", "NvInferVersion.h", "nvinfer", "NV_TENSORRT_",
                         "MAJOR MINOR PATCH"},
};

static const char *first_file(const GPtrArray *paths)
{
    FOR_EACH (const char *, path, paths)
        if (file_is_regular(path))
            return path;
    return NULL;
}

static const char *find_shared_object(struct pool *pool, const char *prefix, const char *name)
{
    return first_file(
        path_glob(pool, prefix, pool_printf(pool, "{.," LIBRARIES "}/lib%s.so*", name)));
}

static const char *library_version(struct pool *pool, const char *header,
                                   const struct library_info *info)
{
    g_autoptr(Pool) scratch = pool_new();
    const char *text = *info->macro ? header_read(scratch, header) : NULL;
    /* From release 10.9 or so, TensorRT's macros are defined by way of these. */
    const char *version =
        text_or(header_version(scratch, text, info->macro, info->suffixes),
                header_version(scratch, text, "TRT_", "MAJOR_ENTERPRISE MINOR_ENTERPRISE"));
    return pool_copy(pool, version);
}

struct nvidia_library nvidia_library_find(struct pool *pool, enum nvidia_library_id id,
                                          const GPtrArray *prefixes, const char *wanted)
{
    const struct library_info *info = &libraries[id];
    struct nvidia_library found = {.name = info->name};
    FOR_EACH (const char *, prefix, prefixes) {
        const GPtrArray *headers =
            path_glob(pool, prefix, pool_printf(pool, "{.," INCLUDES "}/%s", info->headers));
        FOR_EACH (const char *, header, headers) {
            const char *version = library_version(pool, header, info);
            const bool usable = file_is_regular(header) && (version || id < NVIDIA_CUDNN);
            if (!found.prefix && usable && version_matches(version, wanted))
                found = (struct nvidia_library){info->name, prefix, version, NULL};
        }
        if (found.prefix)
            break;
    }
    found.library = find_shared_object(pool, found.prefix, info->library);
    FOR_EACH (const char *, prefix, prefixes)
        if (found.prefix && !found.library)
            found.library = find_shared_object(pool, prefix, info->library);
    return found;
}

static void read_host_limits(struct pool *pool, struct cuda_toolkit *toolkit)
{
    const char *text =
        header_read(pool, path_join(pool, toolkit->include_directory, "crt/host_config.h"));
    toolkit->newest_gcc = text_number(text_capture(pool, text, "^#if __GNUC__ > (\\d+)"));
    const int too_new =
        text_number(text_capture(pool, text, "^#if \\(?__clang_major__ >= +(\\d+)"));
    toolkit->newest_clang = too_new ? too_new - 1 : 0;
}

static const char *toolkit_version(struct pool *pool, const char *cuda_h)
{
    g_autoptr(Pool) scratch = pool_new();
    const int packed =
        text_number(header_number(scratch, header_read(scratch, cuda_h), "CUDA_VERSION"));
    return packed ? pool_printf(pool, "%d.%d", packed / 1000, packed % 1000 / 10) : NULL;
}

static const void *probe(struct machine *machine, const char *path)
{
    struct pool *pool = machine->pool;
    struct cuda_toolkit *toolkit = POOL_NEW(pool, struct cuda_toolkit);
    toolkit->path = path_real(pool, path);
    const char *cuda_h = first_file(path_glob(pool, toolkit->path, INCLUDES "/cuda.h"));
    toolkit->version = toolkit_version(pool, cuda_h);
    toolkit->include_directory = path_parent(pool, cuda_h);
    toolkit->nvcc = path_first(pool, toolkit->path, "bin/nvcc lib/nvidia-cuda-toolkit/bin/nvcc");
    toolkit->libdevice = first_file(path_glob(
        pool, toolkit->path,
        "{nvvm/libdevice,share/cuda,lib/nvidia-cuda-toolkit/libdevice}/libdevice*.10.bc"));
    toolkit->prefixes = pool_list(pool);
    list_add(toolkit->prefixes, toolkit->path);
    const char *version = text_or(toolkit->version, "-");
    const GPtrArray *siblings =
        path_glob(pool, path_parent(pool, path_parent(pool, toolkit->path)),
                  pool_printf(pool, "{math_libs/%s,comm_libs/%s/nccl}", version, version));
    list_add_all(toolkit->prefixes, siblings);
    read_host_limits(pool, toolkit);
    return toolkit;
}

const struct cuda_toolkit *cuda_toolkit_probe(struct machine *machine, const char *path)
{
    return machine_once(machine, probe, path);
}

static const void *search(struct machine *machine, const char *unused G_GNUC_UNUSED)
{
    struct pool *pool = machine->pool;
    GPtrArray *paths = pool_list(pool);
    if (!machine_is_rooted(machine)) {
        const char *nvcc = path_find_program(pool, shell_variable("PATH"), "nvcc");
        list_add(paths, shell_variable("CUDA_HOME"));
        list_add(paths, shell_variable("CUDA_PATH"));
        list_add(paths, shell_variable("CONDA_PREFIX"));
        list_add(paths, path_parent(pool, path_parent(pool, path_real(pool, nvcc))));
    }
    FOR_EACH_ROW (const char *const, place, places)
        list_add_all(paths, path_glob(pool, machine->root, *place));
    GPtrArray *found = pool_list(pool);
    GPtrArray *seen = pool_list(pool);
    FOR_EACH (const char *, path, paths) {
        const struct cuda_toolkit *toolkit = cuda_toolkit_probe(machine, path_absolute(pool, path));
        if (toolkit->version && !list_has(seen, toolkit->path)) {
            list_add(seen, toolkit->path);
            list_add(found, toolkit);
        }
    }
    return found;
}

const GPtrArray *cuda_toolkits_found(struct machine *machine)
{
    return machine_once(machine, search, NULL);
}
