/* The components of one ROCm install. */
#include "probes/header.h"
#include "probes/rocm.h"

#include <string.h>

#define UPPER "MAJOR MINOR PATCH"
#define MIXED "Major Minor Patch"

const struct rocm_part_info rocm_part_infos[PART_COUNT] = {
    [PART_CORE] = {"rocm-core", "rocm_version.h", "rocm-core", "ROCM_VERSION_", UPPER},
    [PART_HIP] = {"hip", "hip_version.h", "amdhip64", "HIP_VERSION_", UPPER,
                  .main_header = "hip_runtime.h"},
    [PART_HSA] = {"hsa", "hsa_ext_amd.h", "hsa-runtime64", "HSA_AMD_INTERFACE_VERSION_", UPPER},
    [PART_COMGR] = {"amd_comgr", "amd_comgr.h", "amd_comgr", "AMD_COMGR_INTERFACE_VERSION_", UPPER},
    [PART_ROCBLAS] = {"rocblas", "internal/rocblas-version.h", "rocblas", "ROCBLAS_VERSION_", UPPER,
                      .main_header = "rocblas.h"},
    [PART_HIPBLAS] = {"hipblas", "hipblas-version.h", "hipblas", "hipblasVersion", MIXED},
    [PART_HIPBLAS_COMMON] = {"hipblas-common", "hipblas-common.h", NULL, NULL, NULL},
    [PART_HIPBLASLT] = {"hipblaslt", "hipblaslt-version.h", "hipblaslt", "HIPBLASLT_VERSION_",
                        UPPER},
    [PART_MIOPEN] = {"miopen", "version.h", "MIOpen", "MIOPEN_VERSION_", UPPER,
                     .main_header = "miopen.h"},
    [PART_RCCL] = {"rccl", "rccl.h", "rccl", "NCCL_", UPPER, .main_header = "rccl.h"},
    [PART_ROCFFT] = {"rocfft", "rocfft-version.h", "rocfft", "rocfft_version_",
                     "major minor patch"},
    [PART_HIPFFT] = {"hipfft", "hipfft-version.h", "hipfft", "hipfftVersion", MIXED,
                     .main_header = "hipfft.h"},
    [PART_ROCRAND] = {"rocrand", "rocrand_version.h", "rocrand", "ROCRAND_VERSION", NULL},
    [PART_HIPRAND] = {"hiprand", "hiprand_version.h", "hiprand", "HIPRAND_VERSION", NULL},
    [PART_ROCSPARSE] = {"rocsparse", "rocsparse-version.h", "rocsparse", "ROCSPARSE_VERSION_",
                        UPPER},
    [PART_HIPSPARSE] = {"hipsparse", "hipsparse-version.h", "hipsparse", "hipsparseVersion", MIXED,
                        .main_header = "hipsparse.h"},
    [PART_ROCSOLVER] = {"rocsolver", "rocsolver-version.h", "rocsolver", "ROCSOLVER_VERSION_",
                        UPPER, .main_header = "rocsolver.h"},
    [PART_HIPSOLVER] = {"hipsolver", "internal/hipsolver-version.h", "hipsolver",
                        "hipsolverVersion", MIXED, .main_header = "hipsolver.h"},
    [PART_ROCPRIM] = {"rocprim", "rocprim_version.hpp", NULL, "ROCPRIM_VERSION_", UPPER},
    [PART_HIPCUB] = {"hipcub", "hipcub_version.hpp", NULL, "HIPCUB_VERSION_", UPPER,
                     .main_header = "hipcub.hpp"},
    [PART_ROCTRACER] = {"roctracer", "roctracer.h", "roctracer64", "ROCTRACER_VERSION_", UPPER},
    [PART_PROFILER_REGISTER] = {"rocprofiler-register", "version.h", "rocprofiler-register",
                                "ROCPROFILER_REGISTER_VERSION_", UPPER},
    [PART_PROFILER_SDK] = {"rocprofiler-sdk", "version.h", "rocprofiler-sdk",
                           "ROCPROFILER_VERSION_", UPPER},
    [PART_SMI] = {"rocm_smi", "rocm_smi64Config.h", "rocm_smi64", "rocm_smi_VERSION_", UPPER},
};

static const char *version_in(struct pool *pool, const char *header,
                              const struct rocm_part_info *info)
{
    g_autoptr(Pool) scratch = pool_new();
    const char *text = info->macro ? header_read(scratch, header) : NULL;
    if (info->suffixes)
        return pool_copy(pool, header_version(scratch, text, info->macro, info->suffixes));
    const int packed = text ? text_number(header_number(scratch, text, info->macro)) : 0;
    return packed
               ? pool_printf(pool, "%d.%d.%d", packed / 100000, packed / 100 % 1000, packed % 100)
               : NULL;
}

static void find_header(struct pool *pool, const struct rocm *rocm,
                        const struct rocm_part_info *info, struct rocm_part *part)
{
    const char *usual = path_join(pool, info->name, info->header);
    /* Some packages put the version header directly in include/. */
    const char *loose = text_is(info->header, "version.h") ? usual : info->header;
    FOR_EACH (const char *, prefix, rocm->prefixes) {
        const char *include = path_join(pool, prefix, "include");
        const char *header = path_first(pool, include, pool_printf(pool, "%s %s", usual, loose));
        if (file_is_regular(header)) {
            part->include_directory = include;
            part->header = header;
            part->version = version_in(pool, header, info);
            return;
        }
    }
    part->misplaced_header =
        path_first(pool, pool_printf(pool, "%s/%s/include", rocm->path, info->name),
                   pool_printf(pool, "%s %s", usual, info->header));
}

/* From the file that the link leads to; copies, as pip makes them, have only their siblings. */
static const char *soversion_of(struct pool *pool, const char *library)
{
    const char *pattern = "\\.so\\.(\\d+)[^/]*$";
    const char *linked = text_capture(pool, path_real(pool, library), pattern);
    if (linked)
        return linked;
    const GPtrArray *siblings =
        path_glob(pool, path_parent(pool, library), pool_printf(pool, "%s.*", path_name(library)));
    return text_capture(pool, list_last(siblings), pattern);
}

static void find_library(struct pool *pool, const struct rocm *rocm,
                         const struct rocm_part_info *info, struct rocm_part *part)
{
    FOR_EACH (const char *, directory, rocm->library_directories) {
        const char *library = pool_printf(pool, "%s/lib%s.so", directory, info->library);
        if (file_is_regular(library)) {
            part->library = library;
            part->soversion = soversion_of(pool, library);
            return;
        }
    }
}

static GPtrArray *targets_named(struct pool *pool, const GPtrArray *paths, const char *pattern)
{
    GPtrArray *targets = pool_list(pool);
    const GPtrArray *suffixes = text_captures(pool, list_join(pool, paths, "\n"), pattern);
    FOR_EACH (const char *, suffix, suffixes)
        list_add_once(targets, pool_printf(pool, "gfx%s", suffix));
    return targets;
}

static GPtrArray *kernel_targets(struct pool *pool, const struct rocm *rocm, const char *rocblas)
{
    GPtrArray *files = path_glob(pool, path_parent(pool, rocblas),
                                 "rocblas/{.,*}/library/{.,gfx*}/TensileLibrary_lazy_gfx*");
    list_add_all(files, path_glob(pool, rocm->path, ".kpack/blas_lib_gfx*"));
    return targets_named(pool, files, "(?:lazy|blas_lib)_gfx([0-9a-f]+)[.-][^/\n]*$");
}

static struct rocm_contents *read_contents(struct pool *pool, const struct rocm *rocm)
{
    struct rocm_contents *contents = POOL_NEW(pool, struct rocm_contents);
    for (int id = 0; id < PART_COUNT; id++) {
        find_header(pool, rocm, &rocm_part_infos[id], &contents->parts[id]);
        if (rocm_part_infos[id].library)
            find_library(pool, rocm, &rocm_part_infos[id], &contents->parts[id]);
    }
    struct rocm_part *core = &contents->parts[PART_CORE];
    core->version = text_or(core->version, rocm->version);
    contents->bitcode_targets =
        targets_named(pool, directory_names(pool, rocm->bitcode), "^oclc_isa_version_(.+)\\.bc$");
    contents->kernel_targets = kernel_targets(pool, rocm, contents->parts[PART_ROCBLAS].library);
    return contents;
}

const struct rocm_contents *rocm_contents(struct machine *machine, const struct rocm *rocm)
{
    if (!g_hash_table_contains(machine->parsed, rocm))
        g_hash_table_insert(machine->parsed, (void *)rocm, read_contents(machine->pool, rocm));
    return g_hash_table_lookup(machine->parsed, rocm);
}
