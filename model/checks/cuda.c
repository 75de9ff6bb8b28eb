/* The CUDA toolkit, its libraries and the driver. */
#include "model/facts/cuda.h"
#include "model/checks/checks.h"

static const char *nearest_listed(const struct config *config, const GPtrArray *listed,
                                  const char *wanted)
{
    const char *nearest = list_first(listed);
    FOR_EACH (const char *, version, listed)
        if (version_compare(version_cut(config->pool, version, 2), wanted) <= 0)
            nearest = version;
    return nearest;
}

static void check_download(const struct config *config, GPtrArray *findings, enum setting_id id,
                           const char *name, const GPtrArray *listed)
{
    const struct cuda_rules *rules = checkout_cuda(config->machine);
    const char *version = config_value(config, id);
    if (!config_asked(config, id) || (rules->versions_are_binding && list_has(listed, version)))
        return;
    const char *nearest = nearest_listed(config, listed, version);
    struct finding finding = {
        FINDING_CUDA_VERSION_UNLISTED,
        version_is_range(version) ? SEVERITY_FATAL : SEVERITY_ERROR,
        id,
        config_text(config, "this checkout cannot download %s %s", name, version),
        config_quote(config, id),
        remedy_give("name a release in full, such as", id, nearest)};
    if (!nearest)
        finding.remedy = remedy_ask("name a release in full", id, "X.Y.Z");
    if (rules->versions_are_binding) {
        finding.evidence = config_text(config, "%s\n%s lists %s", finding.evidence,
                                       rules->versions_file, list_join(config->pool, listed, ", "));
    } else if (!version_is_range(version)) {
        const bool is_plausible =
            list_has(listed, version) || text_matches(version, "^\\d+\\.\\d+\\.\\d");
        finding.severity = is_plausible ? SEVERITY_NOTE : SEVERITY_WARNING;
        finding.problem = config_text(
            config, "the list of %s releases is not in this checkout, so %s could not be checked",
            name, version);
        finding.remedy = is_plausible ? advise(NULL) : finding.remedy;
    }
    findings_add(findings, &finding);
}

/* From 2.18 a local copy must be laid out as NVIDIA's archives are. */
static void check_local_copy(const struct config *config, GPtrArray *findings, enum setting_id id,
                             const char *directories)
{
    const char *path = config_value(config, id);
    const GPtrArray *names = text_split(config->pool, path ? directories : "", " ");
    FOR_EACH (const char *, name, names) {
        if (path_first(config->pool, path, name))
            continue;
        const bool has_lib64 = text_is(name, "lib") && path_first(config->pool, path, "lib64");
        REPORT(findings, FINDING_CUDA_TOOLKIT_MISSING, SEVERITY_ERROR, id,
               config_text(config, "the build needs %s in %s", name, path),
               config_quote(config, id),
               has_lib64 ? advise(config_text(config, "sudo ln -s lib64 %s/lib",
                                              text_shell_word(config->pool, path)))
                         : remedy_give("correct the path, or download it", id, ""));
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

static void check_toolkit(const struct config *config, GPtrArray *findings)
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
            list_add(gaps,
                     config_text(config, "%s%s%s%s", library->name, wanted ? " " : "",
                                 text_or(wanted, ""), library->prefix ? " (its library)" : ""));
    }
    if (gaps->len)
        REPORT(findings, FINDING_CUDA_TOOLKIT_MISSING, SEVERITY_ERROR, SETTING_CUDA_PATH,
               config_text(config, "CUDA %s lacks %s", config->cuda->version,
                           list_join(config->pool, gaps, ", ")),
               config_fact(config, FACT_TOOLKIT),
               config_is_hermetic(config)
                   ? remedy_give("install NVIDIA's development packages, or download CUDA",
                                 SETTING_CUDA_PATH, "")
                   : remedy_ask("install NVIDIA's development packages, or list every prefix",
                                SETTING_CUDA_SEARCH_PATHS, "DIR,DIR"));
    if (config_has(config, TRAIT_PREDATES_CUDA_13) && version_at_least(config->cuda->version, "13"))
        REPORT(findings, FINDING_CUDA_VERSION_UNSUPPORTED, SEVERITY_WARNING, SETTING_CUDA_PATH,
               config_text(config, "CUDA %s is a major release newer than %s",
                           config->cuda->version, config->checkout->title),
               config_fact(config, FACT_TOOLKIT),
               remedy_give("use CUDA 12", SETTING_CUDA_VERSION, "12"));
}

/* Up to 2.17 the rule copies the driver's stub, which some toolkits ship separately. */
static void check_driver_stub(const struct config *config, GPtrArray *findings)
{
    const char *libraries = path_parent(config->pool, config->nvidia[NVIDIA_RUNTIME].library);
    if (libraries && !path_first(config->pool, libraries, "stubs/libcuda.so"))
        REPORT(
            findings, FINDING_CUDA_TOOLKIT_MISSING, SEVERITY_WARNING, SETTING_CUDA_PATH,
            config_text(config, "CUDA %s lacks the driver's stub library", config->cuda->version),
            config_text(config, "no %s/stubs/libcuda.so", libraries),
            advise("install NVIDIA's package cuda-driver-dev"));
}

static void check_cudnn(const struct config *config, GPtrArray *findings)
{
    const char *wanted = config_value(config, SETTING_CUDA_CUDNN);
    const char *found = config->nvidia[NVIDIA_CUDNN].version;
    const char *cuda = cuda_download_key(config);
    if (config_value(config, SETTING_CUDA_CUDNN_PATH)) {
        if (found && !version_matches(found, version_cut_wish(config->pool, wanted, 3)))
            report_conflict(config, findings, SETTING_CUDA_CUDNN, SETTING_CUDA_CUDNN_PATH,
                            config_text(config, "cuDNN %s", found))
                ->severity = SEVERITY_WARNING;
    } else if (wanted && !version_is_range(wanted) && !version_at_least(wanted, "8.8") && cuda &&
               version_at_least(cuda, "12")) {
        REPORT(findings, FINDING_CUDA_VERSION_UNLISTED, SEVERITY_ERROR, SETTING_CUDA_CUDNN,
               config_text(config, "cuDNN %s was never built for CUDA %s", wanted, cuda),
               config_quote(config, SETTING_CUDA_CUDNN),
               remedy_give(NULL, SETTING_CUDA_CUDNN, ">=8.8"));
    }
}

static void check_nccl(const struct config *config, GPtrArray *findings)
{
    const char *wanted = config_value(config, SETTING_CUDA_NCCL);
    const bool is_fixed = checkout_cuda(config->machine)->versions_are_binding;
    if (wanted && (is_fixed || version_is_range(wanted)))
        REPORT(findings, FINDING_SETTING_IGNORED, SEVERITY_NOTE, SETTING_CUDA_NCCL,
               is_fixed ? "cuda.nccl has no effect: this checkout downloads the NCCL that goes "
                          "with its CUDA"
                        : "cuda.nccl has no effect: a download needs one release, not a range",
               config_quote(config, SETTING_CUDA_NCCL),
               remedy_ask("to use an installed NCCL", SETTING_CUDA_NCCL_PATH, "DIR"));
}

static void check_driver(const struct config *config, GPtrArray *findings)
{
    const char *driver = nvidia_gpus_probe(config->machine)->driver;
    const char *version = cuda_release(config);
    const char *lowest = cuda_lowest_driver(version);
    const char *full = cuda_full_driver(version);
    if (driver && lowest && !version_at_least(driver, lowest))
        REPORT(findings, FINDING_CUDA_DRIVER_TOO_OLD, SEVERITY_WARNING, SETTING_CUDA_VERSION,
               config_text(config, "driver %s cannot run what CUDA %s builds", driver, version),
               config_text(config, "it needs driver %s or later", lowest),
               advise("update the driver, or choose an older cuda.version"));
    else if (driver && full && !version_at_least(driver, full))
        REPORT(findings, FINDING_CUDA_DRIVER_TOO_OLD, SEVERITY_NOTE, SETTING_CUDA_VERSION,
               config_text(config, "driver %s runs CUDA %s, but cannot compile its PTX", driver,
                           version),
               config_text(config, "that needs driver %s", full));
}

void check_cuda(const struct config *config, GPtrArray *findings)
{
    const struct cuda_rules *rules = checkout_cuda(config->machine);
    if (config_is_hermetic(config)) {
        if (!config_value(config, SETTING_CUDA_PATH))
            check_download(config, findings, SETTING_CUDA_VERSION, "CUDA", rules->cuda_versions);
        if (!config_value(config, SETTING_CUDA_CUDNN_PATH))
            check_download(config, findings, SETTING_CUDA_CUDNN, "cuDNN", rules->cudnn_versions);
        check_local_copy(config, findings, SETTING_CUDA_PATH,
                         config->cuda ? "include/cuda.h lib bin nvvm" : "");
        check_local_copy(config, findings, SETTING_CUDA_CUDNN_PATH, "include/cudnn.h lib");
        check_local_copy(config, findings, SETTING_CUDA_NCCL_PATH, "include/nccl.h lib");
        check_cudnn(config, findings);
        check_nccl(config, findings);
    } else if (config->cuda) {
        check_driver_stub(config, findings);
    }
    if (config->cuda)
        check_toolkit(config, findings);
    if (config->compiler)
        check_cuda_compiler(config, findings);
    check_driver(config, findings);
}
