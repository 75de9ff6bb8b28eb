#include "model/facts/packages.h"

#include "probes/host.h"

/* The pieces whose packages do not follow the pattern X-dev, libX-dev, X-devel, X. */
static const struct rocm_names {
    const char *amd; /* From AMD's apt repository; its dnf one has -devel for -dev. */
    struct package distribution;
} irregular[ROCM_PIECE_COUNT] = {
    [PART_CORE] = {"rocm-core", {NULL, "rocm-core-devel", "rocm-core"}},
    [PART_HIP] = {"hip-dev hip-runtime-amd",
                  {"libamdhip64-dev", "rocm-hip-devel", "hip-runtime-amd"}},
    [PART_HSA] = {"hsa-rocr-dev", {"libhsa-runtime-dev", "rocm-runtime-devel", "hsa-rocr"}},
    [PART_COMGR] = {"comgr", {"libamd-comgr-dev", "rocm-comgr-devel", "comgr"}},
    [PART_MIOPEN] = {"miopen-hip-dev", {"libmiopen-dev", "miopen-devel", "miopen-hip"}},
    [PART_ROCTRACER] = {"roctracer-dev", {NULL, "roctracer-devel", "roctracer"}},
    [PART_PROFILER_REGISTER] = {"rocprofiler-register", {NULL, NULL, "rocprofiler-register"}},
    [PART_PROFILER_SDK] = {"rocprofiler-sdk", {NULL, NULL, "rocprofiler"}},
    [PART_SMI] = {"rocm-smi-lib", {"librocm-smi-dev", "rocm-smi-devel", "rocm-smi-lib"}},
    [TOOL_HIPCC] = {"hipcc", {"hipcc", "hipcc", "hip-runtime-amd"}},
    [TOOL_LLVM] = {"rocm-llvm", {"clang clang-tools lld", "rocm-clang rocm-lld", "rocm-llvm"}},
    [TOOL_DEVICE_LIBS] = {"rocm-device-libs",
                          {"rocm-device-libs", "rocm-device-libs", "rocm-device-libs"}},
};

static enum distribution distribution_of(const struct config *config)
{
    return host_probe(config->machine)->distribution;
}

static const char *names_here(const struct config *config, const struct package *package)
{
    const char *const names[] = {[DISTRO_OTHER] = package->debian,
                                 [DISTRO_DEBIAN] = package->debian,
                                 [DISTRO_FEDORA] = package->fedora,
                                 [DISTRO_ARCH] = package->arch};
    return names[distribution_of(config)];
}

static struct remedy install(const struct config *config, const char *packages)
{
    static const char *const installers[] = {
        [DISTRO_OTHER] = "install your distribution's equivalent of",
        [DISTRO_DEBIAN] = "sudo apt install",
        [DISTRO_FEDORA] = "sudo dnf install",
        [DISTRO_ARCH] = "sudo pacman -S",
    };
    return (struct remedy){.packages = packages, .installer = installers[distribution_of(config)]};
}

struct remedy install_package(const struct config *config, const struct package *package)
{
    return install(config, names_here(config, package));
}

struct remedy install_compiler(const struct config *config, enum compiler_family family,
                               const char *major)
{
    const char *suffix = major ? config_text(config, "-%s", major) : "";
    const struct package clang = {config_text(config, "clang%s", suffix),
                                  config_text(config, "clang%s", text_or(major, "")),
                                  config_text(config, "clang%s", text_or(major, ""))};
    const struct package gcc = {config_text(config, "g++%s", suffix), "gcc-c++", "gcc"};
    return install_package(config, family == FAMILY_CLANG ? &clang : &gcc);
}

const char *rocm_package(const struct config *config, const struct rocm *rocm, int piece)
{
    struct rocm_names names = irregular[piece];
    if (!names.amd) {
        const char *name = rocm_part_infos[piece].name;
        names = (struct rocm_names){
            config_text(config, "%s-dev", name),
            {config_text(config, "lib%s-dev", name), config_text(config, "%s-devel", name), name}};
    }
    if (rocm->layout == LAYOUT_CONDA || rocm->layout == LAYOUT_SPLIT)
        return names.distribution.arch; /* The component's plain name. */
    if (rocm->layout == LAYOUT_SYSTEM || distribution_of(config) == DISTRO_ARCH)
        return names_here(config, &names.distribution);
    if (distribution_of(config) != DISTRO_FEDORA || piece == TOOL_DEVICE_LIBS)
        return names.amd;
    return text_replace(config->pool, names.amd, "-dev", "-devel");
}

struct remedy install_rocm_pieces(const struct config *config, const bool *wanted)
{
    GPtrArray *packages = pool_list(config->pool);
    GPtrArray *unpackaged = pool_list(config->pool);
    for (int piece = 0; piece < ROCM_PIECE_COUNT; piece++) {
        const char *package = wanted[piece] ? rocm_package(config, config->rocm, piece) : NULL;
        list_add_once(packages, package);
        if (wanted[piece] && !package)
            list_add(unpackaged, irregular[piece].amd);
    }
    const char *names = list_join(config->pool, packages, " ");
    if (text_has(config->rocm->path, "/_rocm_sdk_"))
        return advise(COMPLETE_PIP_ROCM);
    if (path_first(config->pool, config->rocm->path, "share/therock"))
        return advise("this ROCm is TheRock's: unpack its whole archive, or install its "
                      "development packages");
    if (unpackaged->len)
        return advise(config_text(
            config, "this distribution does not package %s: install ROCm from AMD's repository",
            list_join(config->pool, unpackaged, " or ")));
    if (config->rocm->layout == LAYOUT_CONDA || config->rocm->layout == LAYOUT_SPLIT)
        return advise(config_text(
            config, "add these to the install, or their prefixes to rocm.extra_paths: %s", names));
    return install(config, names);
}
