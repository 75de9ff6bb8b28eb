#include "output/render/rocm/toolchain.h"
#include "probes/checkout/rocm.h"

static const void *resolve_links(struct machine *machine, const char *path)
{
    return path_real(machine->pool, path);
}

/* Most parts share one directory, and the wizard makes many plans. */
static const char *real_path(const struct config *config, const char *path)
{
    return path ? machine_once(config->machine, resolve_links, path) : NULL;
}

/* Bazel compares spellings, and a compiler may report either. */
static void declare(const struct config *config, GPtrArray *directories, const char *directory)
{
    list_add_once(directories, path_absolute(config->pool, directory));
    list_add_once(directories, real_path(config, directory));
}

/* hipcc starts clang below the root, so its own headers come up under that spelling too. */
static void declare_below_root(const struct filling *filling, GPtrArray *directories,
                               const char *directory)
{
    struct pool *pool = filling->config->pool;
    const char *release = text_capture(pool, directory, "/clang/([^/]+)/include$");
    const char *const llvm_names[] = {"llvm", "lib/llvm"};
    if (!release)
        return;
    FOR_EACH_ROW (const char *const, llvm, llvm_names) {
        list_add_once(directories, pool_printf(pool, "%s/%s/lib/clang/%s/include", filling->root,
                                               *llvm, release));
        list_add_once(directories,
                      pool_printf(pool, "%s/%s/lib/clang/%s/share", filling->root, *llvm, release));
    }
}

static void declare_compiler(const struct config *config, GPtrArray *directories,
                             const struct compiler *compiler)
{
    struct pool *pool = config->pool;
    FOR_EACH (const char *, directory, compiler->include_directories) {
        declare(config, directories, directory);
        /* With a sanitizer on, clang lists its ignore files among the headers. */
        if (text_matches(directory, "/clang/[^/]+/include$"))
            declare(config, directories, path_join(pool, path_parent(pool, directory), "share"));
    }
}

GPtrArray *declared_include_directories(const struct filling *filling)
{
    const struct config *config = filling->config;
    struct pool *pool = config->pool;
    GPtrArray *directories = pool_list(pool);
    declare_compiler(config, directories, config->compiler);
    if (config->hip_compiler) {
        declare_compiler(config, directories, config->hip_compiler);
        FOR_EACH (const char *, directory, config->hip_compiler->include_directories)
            declare_below_root(filling, directories, directory);
    }
    list_add_once(directories, path_join(pool, filling->root, "include"));
    for (int id = 0; id < PART_COUNT; id++) {
        const char *include = config->rocm_contents->parts[id].include_directory;
        const char *own = path_join(pool, include, rocm_part_infos[id].name);
        declare(config, directories, include);
        if (own && !path_below(real_path(config, own), real_path(config, include)))
            list_add_once(directories, real_path(config, own));
    }
    return directories;
}

GPtrArray *hipcc_environment(const struct filling *filling)
{
    const struct config *config = filling->config;
    GPtrArray *assignments = pool_list(config->pool);
    /* Up to 2.19 the wrapper drops the targets that it is given. hipcc also reads them here. */
    list_add(assignments,
             config_text(config, "HCC_AMDGPU_TARGET=%s", config_value(config, SETTING_GPU_ARCHS)));
    list_add(assignments, "HIP_PLATFORM=amd");
    list_add(assignments, config_text(config, "ROCM_PATH=%s", filling->root));
    if (config->rocm->layout != LAYOUT_AMD) {
        list_add(assignments, config_text(config, "HIP_PATH=%s", filling->root));
        list_add(assignments, config_text(config, "HIP_CLANG_PATH=%s/lib/llvm/bin", filling->root));
        list_add(assignments,
                 config_text(config, "DEVICE_LIB_PATH=%s/amdgcn/bitcode", filling->root));
    }
    return assignments;
}

/* The rule's own, and those without which ROCm 6 does not compile: 2.14 names the platform HCC. */
GPtrArray *toolchain_defines(const struct config *config)
{
    GPtrArray *defines = pool_list(config->pool);
    list_add_all(defines, checkout_rocm(config->machine)->defines);
    list_add_once(defines, "-DTENSORFLOW_USE_ROCM=1");
    list_add_once(defines, "-D__HIP_PLATFORM_AMD__");
    list_add_once(defines, "-DEIGEN_USE_HIP");
    return defines;
}

GPtrArray *rocm_library_directories(const struct config *config)
{
    GPtrArray *directories = pool_list(config->pool);
    for (int id = 0; id < PART_COUNT; id++)
        list_add_once(directories,
                      path_parent(config->pool, config->rocm_contents->parts[id].library));
    if (!directories->len)
        list_add(directories, path_join(config->pool, config->rocm->path, "lib"));
    return directories;
}
