/* The CUDA toolkit, its libraries, the host compiler and the driver. */
#include "model/checks/checks.h"
#include "model/cuda_facts.h"
#include "model/packages.h"

static const char *nearest_listed(const struct config *config, const GPtrArray *listed,
                                  const char *wanted)
{
    const char *nearest = list_first(listed);
    FOR_EACH (const char *, version, listed)
        if (version_compare(version_cut(config->pool, version, 2), wanted) <= 0)
            nearest = version;
    return nearest;
}

static void check_download(struct config *config, enum setting_id id, const char *name,
                           const GPtrArray *listed)
{
    const struct cuda_rules *rules = checkout_cuda(config->machine);
    const char *version = config_value(config, id);
    if (!config_asked(config, id) || (rules->versions_are_binding && list_has(listed, version)))
        return;
    struct finding finding = {FINDING_CUDA_VERSION_UNLISTED,
                              version_is_range(version) ? SEVERITY_FATAL : SEVERITY_ERROR,
                              id,
                              SAY(config, "this checkout cannot download %s %s", name, version),
                              config_quote(config, id),
                              SAY(config, "name a release in full, such as: --set %s=%s",
                                  settings[id].key,
                                  text_or(nearest_listed(config, listed, version), "X.Y.Z"))};
    if (rules->versions_are_binding) {
        finding.evidence = SAY(config, "%s\n%s lists %s", finding.evidence, rules->versions_file,
                               list_join(config->pool, listed, ", "));
    } else if (!version_is_range(version)) {
        const bool is_plausible =
            list_has(listed, version) || text_matches(version, "^\\d+\\.\\d+\\.\\d");
        finding.severity = is_plausible ? SEVERITY_NOTE : SEVERITY_WARNING;
        finding.problem = SAY(
            config, "the list of %s releases is not in this checkout, so %s could not be checked",
            name, version);
        finding.fix = is_plausible ? NULL : finding.fix;
    }
    config_report(config, &finding);
}

/* From 2.18 a local copy must be laid out as NVIDIA's archives are. */
static void check_local_copy(struct config *config, enum setting_id id, const char *directories)
{
    const char *path = config_value(config, id);
    const GPtrArray *names = text_split(config->pool, path ? directories : "", " ");
    FOR_EACH (const char *, name, names) {
        if (path_first(config->pool, path, name))
            continue;
        const bool has_lib64 = text_is(name, "lib") && path_first(config->pool, path, "lib64");
        config_report(
            config,
            &(struct finding){
                FINDING_CUDA_TOOLKIT_MISSING, SEVERITY_ERROR, id,
                SAY(config, "the build needs %s in %s", name, path), config_quote(config, id),
                has_lib64 ? SAY(config, "ln -s lib64 %s/lib", text_shell_word(config->pool, path))
                          : SAY(config,
                                "correct the path, or download it: --set %s=", settings[id].key)});
        return;
    }
}

static bool is_needed(const struct config *config, enum nvidia_library_id id)
{
    if (id == NVIDIA_TENSORRT)
        return config_is(config, SETTING_CUDA_TENSORRT, "true");
    if (id == NVIDIA_NCCL)
        return !config_is_hermetic(config) && config_value(config, SETTING_CUDA_NCCL);
    return id != NVIDIA_CUDNN || !config_is_hermetic(config);
}

static void check_toolkit(struct config *config)
{
    static const enum setting_id versions[NVIDIA_LIBRARY_COUNT] = {
        [NVIDIA_CUBLAS] = SETTING_CUDA_CUBLAS,
        [NVIDIA_CUDNN] = SETTING_CUDA_CUDNN,
        [NVIDIA_NCCL] = SETTING_CUDA_NCCL,
        [NVIDIA_TENSORRT] = SETTING_CUDA_TENSORRT_VERSION};
    GPtrArray *gaps = pool_list(config->pool);
    list_add(gaps, file_is_program(config->cuda->nvcc) ? NULL : "nvcc");
    list_add(gaps, config->cuda->libdevice ? NULL : "libdevice");
    for (enum nvidia_library_id id = 0; id < NVIDIA_LIBRARY_COUNT; id++) {
        const struct nvidia_library *library = &config->nvidia[id];
        const char *wanted = versions[id] ? config_asked(config, versions[id]) : NULL;
        if (is_needed(config, id) && !library->library)
            list_add(gaps, SAY(config, "%s%s%s%s", library->name, wanted ? " " : "",
                               text_or(wanted, ""), library->prefix ? " (its library)" : ""));
    }
    if (gaps->len)
        REPORT(config, CUDA_TOOLKIT_MISSING, ERROR, CUDA_PATH,
               SAY(config, "CUDA %s lacks %s", config->cuda->version,
                   list_join(config->pool, gaps, ", ")),
               .evidence = config_fact(config, FACT_TOOLKIT),
               .fix =
                   config_is_hermetic(config)
                       ? "install NVIDIA's development packages, or download CUDA: --set cuda.path="
                       : "install NVIDIA's development packages, or list every prefix: --set "
                         "cuda.search_paths=DIR,DIR");
    if (!checkout_since(config->checkout, "2.21") && version_at_least(config->cuda->version, "13"))
        REPORT(config, CUDA_VERSION_UNSUPPORTED, WARNING, CUDA_PATH,
               SAY(config, "CUDA %s is a major release newer than %s", config->cuda->version,
                   config->checkout->title),
               .evidence = config_fact(config, FACT_TOOLKIT),
               .fix = "use CUDA 12: --set cuda.version=12");
}

/* The checkout's wrapper has nvcc skip its check of a clang; a gcc gets no such pass. */
static void check_nvcc_host(struct config *config)
{
    const struct compiler *compiler = config->compiler;
    const char *family = compiler_family_name(compiler->family);
    const int newest = cuda_newest_host(config, compiler->family);
    const char *wrapper = machine_source(
        config->machine,
        checkout_locate(
            config->machine,
            "third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc.tpl"));
    const bool is_waived = compiler->family == FAMILY_CLANG &&
                           (!wrapper || text_has(wrapper, "allow-unsupported-compiler"));
    if (newest && version_part(compiler->version, 0) > newest)
        config_report(
            config,
            &(struct finding){
                FINDING_CUDA_HOST_COMPILER_MISMATCH, is_waived ? SEVERITY_WARNING : SEVERITY_ERROR,
                SETTING_COMPILER_PATH,
                SAY(config, "nvcc %s supports %s up to %d, not %s",
                    config_value(config, SETTING_CUDA_VERSION), family, newest, compiler->version),
                config->cuda ? SAY(config, "%s/crt/host_config.h", config->cuda->include_directory)
                             : compiler->path,
                SAY(config, "%s, then pass --set compiler.version=%d",
                    install_compiler(config, compiler->family, SAY(config, "%d", newest)),
                    newest)});
}

static void check_pairing(struct config *config)
{
    const struct cuda_rules *rules = checkout_cuda(config->machine);
    const bool is_clang = config->compiler->family == FAMILY_CLANG;
    const bool uses_nvcc = config_is(config, SETTING_CUDA_COMPILER, "nvcc");
    const char *evidence = SAY(config, "%s\n%s", config_quote(config, SETTING_CUDA_COMPILER),
                               config_quote(config, SETTING_COMPILER_PATH));
    if (!uses_nvcc && !is_clang)
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               "kernels are to be compiled by clang, but the compiler is gcc", evidence,
               "--set cuda.compiler=nvcc");
    else if (uses_nvcc && is_clang && !nvcc_clang_config(config))
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               "this checkout cannot pair nvcc with clang", evidence,
               "--set cuda.compiler=clang, or --set compiler.family=gcc");
    else if (!is_clang && config_is_hermetic(config) && rules->rule &&
             !text_has(rules->rule, "CUDA_NVCC"))
        REPORT(config, CUDA_HOST_COMPILER_MISMATCH, ERROR, COMPILER_PATH,
               "this checkout cannot pair nvcc with gcc", evidence, "--set compiler.family=clang");
    else if (is_clang && text_has(rules->rule, "cc.endswith(\"clang\")") &&
             !g_str_has_suffix(config->compiler->path, "clang"))
        REPORT(
            config, CUDA_HOST_COMPILER_MISMATCH, WARNING, COMPILER_PATH,
            "this checkout knows a clang only by a real file name that ends in clang", evidence,
            SAY(config, "ln -f %s %s/cuda-clang, and choose that",
                text_shell_word(config->pool, config->compiler->path),
                text_shell_word(config->pool, path_parent(config->pool, config->compiler->path))));
    else if (uses_nvcc)
        check_nvcc_host(config);
}

static void check_driver(struct config *config)
{
    const char *driver = nvidia_gpus_probe(config->machine)->driver;
    const char *version =
        config->cuda ? config->cuda->version : config_value(config, SETTING_CUDA_VERSION);
    const char *lowest = cuda_lowest_driver(version);
    const char *full = cuda_full_driver(version);
    if (driver && lowest && !version_at_least(driver, lowest))
        REPORT(config, CUDA_DRIVER_TOO_OLD, WARNING, CUDA_VERSION,
               SAY(config, "driver %s cannot run what CUDA %s builds", driver, version),
               .evidence = SAY(config, "it needs driver %s or later", lowest),
               .fix = "update the driver, or choose an older cuda.version");
    else if (driver && full && !version_at_least(driver, full))
        REPORT(config, CUDA_DRIVER_TOO_OLD, NOTE, CUDA_VERSION,
               SAY(config, "driver %s runs CUDA %s, but cannot compile its PTX", driver, version),
               .evidence = SAY(config, "that needs driver %s", full));
}

void check_cuda(struct config *config)
{
    const struct cuda_rules *rules = checkout_cuda(config->machine);
    if (config_is_hermetic(config)) {
        if (!config_value(config, SETTING_CUDA_PATH))
            check_download(config, SETTING_CUDA_VERSION, "CUDA", rules->cuda_versions);
        if (!config_value(config, SETTING_CUDA_CUDNN_PATH))
            check_download(config, SETTING_CUDA_CUDNN, "cuDNN", rules->cudnn_versions);
        check_local_copy(config, SETTING_CUDA_PATH,
                         config->cuda ? "include/cuda.h lib bin nvvm" : "");
        check_local_copy(config, SETTING_CUDA_CUDNN_PATH, "include/cudnn.h lib");
        check_local_copy(config, SETTING_CUDA_NCCL_PATH, "include/nccl.h lib");
    }
    if (config->cuda)
        check_toolkit(config);
    if (config->compiler)
        check_pairing(config);
    check_driver(config);
}
