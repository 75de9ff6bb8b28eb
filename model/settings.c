#include "model/settings.h"

#include <string.h>

const struct setting settings[SETTING_COUNT] = {
    [SETTING_BACKEND] = {"backend", .label = "Backend",
                         .help =
                             "What the build computes on; auto takes the best for this machine.",
                         .kind = KIND_CHOICE, .scope = FOR_ALL, .step = STEP_BACKEND,
                         .choices = "cpu rocm cuda auto",
                         .variables = {{"TF_NEED_ROCM", .yes = "rocm", .no = "cpu"},
                                       {"TF_NEED_CUDA", .yes = "cuda", .no = "cpu"}}},

    [SETTING_PYTHON_PATH] = {"python.path", .label = "Python",
                             .help = "The interpreter that the wheel will be installed into.",
                             .kind = KIND_PROGRAM, .scope = FOR_ALL, .step = STEP_PYTHON,
                             .variables = {{"PYTHON_BIN_PATH"}}, .identifies = true},
    [SETTING_PYTHON_VERSION] = {"python.version", .label = "Wheel's Python",
                                .help =
                                    "The Python that the wheel is built for; Bazel downloads it.",
                                .kind = KIND_VERSION, .scope = FOR_ALL, .step = STEP_PYTHON,
                                .variables = {{"HERMETIC_PYTHON_VERSION"}, {"TF_PYTHON_VERSION"}},
                                .identifies = true},
    [SETTING_PYTHON_LIB_PATH] = {"python.lib_path", .label = "Python libraries",
                                 .help = "The interpreter's site-packages directory.",
                                 .kind = KIND_DIRECTORY, .scope = FOR_ALL, .step = STEP_PYTHON,
                                 .variables = {{"PYTHON_LIB_PATH"}}, .rare = true},
    [SETTING_PYTHON_SEARCH_PATH] =
        {"python.search_path", .label = "Module search path",
         .help =
             "Python's module search path; the build gets it only if it contains python.lib_path.",
         .kind = KIND_LOCATION, .scope = FOR_ALL, .step = STEP_PYTHON,
         .variables = {{"PYTHONPATH", .ambient = true}}, .rare = true},

    [SETTING_CUDA_COMPILER] =
        {"cuda.compiler", .label = "Kernel compiler",
         .help = "What compiles CUDA kernels; nvcc works with either host compiler.",
         .kind = KIND_CHOICE, .scope = FOR_CUDA, .step = STEP_COMPILER, .choices = "clang nvcc",
         .variables = {{"TF_NVCC_CLANG", .yes = "nvcc"},
                       {"TF_CUDA_CLANG", .yes = "clang", .no = "nvcc"}}},
    [SETTING_COMPILER_FAMILY] =
        {"compiler.family", .label = "Compiler family",
         .help = "Which compiler builds the code that runs on the CPU (the host compiler).",
         .kind = KIND_CHOICE, .scope = FOR_ALL, .step = STEP_COMPILER, .choices = "clang gcc",
         .variables = {{"TF_ROCM_CLANG", FOR_ROCM, .yes = "clang", .no = "gcc"},
                       {"TF_NEED_CLANG", FOR_CPU | FOR_ROCM, .yes = "clang", .no = "gcc"},
                       {"TF_NVCC_CLANG", FOR_CUDA, .yes = "clang"},
                       {"TF_CUDA_CLANG", FOR_CUDA, .yes = "clang", .no = "gcc"}},
         .identifies = true},
    [SETTING_COMPILER_SOURCE] = {"compiler.source", .label = "Compiler source",
                                 .help = "local takes a compiler of this machine; hermetic, the "
                                         "clang that the checkout downloads.",
                                 .kind = KIND_CHOICE, .scope = FOR_ALL, .step = STEP_COMPILER,
                                 .choices = "local hermetic", .identifies = true},
    [SETTING_COMPILER_VERSION] = {"compiler.version", .label = "Compiler version",
                                  .help = "The host compiler's release.", .kind = KIND_VERSION,
                                  .scope = FOR_ALL, .step = STEP_COMPILER, .identifies = true},
    [SETTING_COMPILER_PATH] =
        {"compiler.path", .label = "Compiler",
         .help = "The host compiler; a symbolic link or ccache is replaced by the real program.",
         .kind = KIND_PROGRAM, .scope = FOR_ALL, .step = STEP_COMPILER,
         .variables = {{"CLANG_CUDA_COMPILER_PATH", FOR_CUDA, FAMILY_CLANG},
                       {"CLANG_COMPILER_PATH", FOR_CPU | FOR_ROCM, FAMILY_CLANG},
                       {"GCC_HOST_COMPILER_PATH", FOR_ALL, FAMILY_GCC}},
         .identifies = true},
    [SETTING_BINUTILS_PATH] = {"compiler.binutils_path", .label = "Binutils",
                               .help = "The directory of ar, nm and strip.", .kind = KIND_DIRECTORY,
                               .scope = FOR_ROCM | FOR_LOCAL_CUDA, .step = STEP_COMPILER,
                               .variables = {{"GCC_HOST_COMPILER_PREFIX"}}, .rare = true},

    [SETTING_ROCM_VERSION] = {"rocm.version", .label = "ROCm version", .help = "The ROCm release.",
                              .kind = KIND_VERSION, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
                              .identifies = true},
    [SETTING_ROCM_PATH] = {"rocm.path", .label = "ROCm",
                           .help = "The root of the ROCm install, such as /opt/rocm or /usr.",
                           .kind = KIND_DIRECTORY, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
                           .variables = {{"ROCM_PATH"}, {"ROCM_TOOLKIT_PATH"}}, .identifies = true},
    [SETTING_ROCM_DOWNLOAD] =
        {"rocm.download", .label = "ROCm download",
         .help =
             "A ROCm from the checkout's own list, which Bazel downloads. It replaces rocm.path.",
         .kind = KIND_WORD, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
         .variables = {{"ROCM_DISTRO_VERSION", FOR_ROCM_DOWNLOAD}}, .identifies = true},
    [SETTING_ROCM_DOWNLOAD_URL] =
        {"rocm.download_url", .label = "ROCm archive",
         .help = "The address of a ROCm archive to download in place of one from the list.",
         .kind = KIND_LOCATION, .scope = FOR_ROCM_DOWNLOAD, .step = STEP_TOOLKIT,
         .variables = {{"ROCM_DISTRO_URL"}}, .identifies = true, .rare = true},
    [SETTING_ROCM_DOWNLOAD_HASH] = {"rocm.download_hash", .label = "Archive's checksum",
                                    .help = "The SHA-256 of the archive at rocm.download_url.",
                                    .kind = KIND_WORD, .scope = FOR_ROCM_DOWNLOAD,
                                    .step = STEP_TOOLKIT, .variables = {{"ROCM_DISTRO_HASH"}},
                                    .rare = true},
    [SETTING_ROCM_DOWNLOAD_LINKS] =
        {"rocm.download_links", .label = "Archive's links",
         .help = "Links to add inside that archive, as TARGET:LINK,TARGET:LINK.",
         .kind = KIND_LOCATION, .scope = FOR_ROCM_DOWNLOAD, .step = STEP_TOOLKIT,
         .variables = {{"ROCM_DISTRO_LINKS"}}, .rare = true},
    [SETTING_ROCM_EXTRA_PATHS] = {"rocm.extra_paths", .label = "More ROCm prefixes",
                                  .help = "Colon-separated directories of ROCm components that are "
                                          "installed apart, as by Spack or Nix.",
                                  .kind = KIND_LOCATION, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
                                  .variables = {{"TF_ROCM_MULTIPLE_PATHS"}}, .identifies = true,
                                  .rare = true},
    [SETTING_ROCM_LLVM_PATH] =
        {"rocm.llvm_path", .label = "ROCm's LLVM",
         .help = "The directory where ROCm's LLVM is installed; used only with rocm.extra_paths.",
         .kind = KIND_DIRECTORY, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
         .variables = {{"LLVM_PATH", .ambient = true}}, .rare = true},
    [SETTING_ROCM_RUNTIME_PATH] = {"rocm.runtime_path", .label = "ROCm at run time",
                                   .help = "The directory in which the installed wheel looks for "
                                           "amdgcn/bitcode and llvm/bin/ld.lld.",
                                   .kind = KIND_DIRECTORY, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
                                   .rare = true},
    [SETTING_ROCM_REPOSITORY] = {"rocm.repository", .label = "ROCm repository",
                                 .help = "What writes the Bazel repository for ROCm: tfconf "
                                         "(generated) or the checkout (bazel).",
                                 .kind = KIND_CHOICE, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
                                 .choices = "generated bazel", .rare = true},
    [SETTING_ROCM_PLATFORM] = {"rocm.platform", .label = "HIP platform",
                               .help = "The platform that hipcc compiles for; only amd can work.",
                               .kind = KIND_WORD, .scope = FOR_ROCM, .step = STEP_TOOLKIT,
                               .variables = {{"HIP_PLATFORM"}}, .rare = true},
    [SETTING_ROCM_HIPCC_FLAGS] = {"rocm.hipcc_flags", .label = "hipcc flags",
                                  .help = "Flags added to each run of hipcc.", .kind = KIND_FLAGS,
                                  .scope = FOR_ROCM, .step = STEP_TOOLKIT,
                                  .variables = {{"HIPCC_COMPILE_FLAGS_APPEND"}}, .rare = true},

    [SETTING_CUDA_VERSION] = {"cuda.version", .label = "CUDA version",
                              .help = "The CUDA release; TensorFlow up to 2.17 needs it installed, "
                                      "and later ones download it.",
                              .kind = KIND_VERSION, .scope = FOR_CUDA, .step = STEP_TOOLKIT,
                              .variables = {{"HERMETIC_CUDA_VERSION", FOR_HERMETIC_CUDA},
                                            {"TF_CUDA_VERSION", FOR_LOCAL_CUDA}},
                              .identifies = true},
    [SETTING_CUDA_PATH] =
        {"cuda.path", .label = "CUDA toolkit",
         .help =
             "An installed CUDA toolkit; from TensorFlow 2.18 it is used instead of a download.",
         .kind = KIND_DIRECTORY, .scope = FOR_CUDA, .step = STEP_TOOLKIT,
         .variables = {{"LOCAL_CUDA_PATH", FOR_HERMETIC_CUDA},
                       {"CUDA_TOOLKIT_PATH", FOR_LOCAL_CUDA}},
         .identifies = true},
    [SETTING_CUDA_SEARCH_PATHS] =
        {"cuda.search_paths", .label = "CUDA search paths",
         .help = "Comma-separated prefixes to search for CUDA and its libraries.",
         .kind = KIND_LOCATION, .scope = FOR_LOCAL_CUDA, .step = STEP_TOOLKIT,
         .variables = {{"TF_CUDA_PATHS"}}, .identifies = true, .rare = true},
    [SETTING_CUDA_CUBLAS] = {"cuda.cublas", .label = "cuBLAS version",
                             .help = "The cuBLAS release to insist on.", .kind = KIND_VERSION,
                             .scope = FOR_LOCAL_CUDA, .step = STEP_TOOLKIT,
                             .variables = {{"TF_CUBLAS_VERSION"}}, .rare = true},
    [SETTING_CUDA_CUDNN] = {"cuda.cudnn", .label = "cuDNN version", .help = "The cuDNN release.",
                            .kind = KIND_VERSION, .scope = FOR_CUDA, .step = STEP_TOOLKIT,
                            .variables = {{"HERMETIC_CUDNN_VERSION", FOR_HERMETIC_CUDA},
                                          {"TF_CUDNN_VERSION", FOR_LOCAL_CUDA}}},
    [SETTING_CUDA_CUDNN_PATH] = {"cuda.cudnn_path", .label = "cuDNN",
                                 .help = "The prefix of an installed cuDNN.",
                                 .kind = KIND_DIRECTORY, .scope = FOR_CUDA, .step = STEP_TOOLKIT,
                                 .variables = {{"LOCAL_CUDNN_PATH", FOR_HERMETIC_CUDA},
                                               {"CUDNN_INSTALL_PATH", FOR_LOCAL_CUDA}},
                                 .rare = true},
    [SETTING_CUDA_NCCL] = {"cuda.nccl", .label = "NCCL version",
                           .help = "The NCCL release; unset, the build brings its own.",
                           .kind = KIND_VERSION, .scope = FOR_CUDA, .step = STEP_TOOLKIT,
                           .variables = {{"HERMETIC_NCCL_VERSION", FOR_HERMETIC_CUDA},
                                         {"TF_NCCL_VERSION", FOR_LOCAL_CUDA}},
                           .rare = true},
    [SETTING_CUDA_NCCL_PATH] = {"cuda.nccl_path", .label = "NCCL",
                                .help = "The prefix of an installed NCCL.", .kind = KIND_DIRECTORY,
                                .scope = FOR_CUDA, .step = STEP_TOOLKIT,
                                .variables = {{"LOCAL_NCCL_PATH", FOR_HERMETIC_CUDA},
                                              {"NCCL_INSTALL_PATH", FOR_LOCAL_CUDA}},
                                .rare = true},
    [SETTING_CUDA_NCCL_HEADER_PATH] =
        {"cuda.nccl_header_path", .label = "NCCL headers",
         .help = "The directory of nccl.h, if it is not installed with the library.",
         .kind = KIND_DIRECTORY, .scope = FOR_LOCAL_CUDA, .step = STEP_TOOLKIT,
         .variables = {{"NCCL_HDR_PATH"}}, .rare = true},
    [SETTING_CUDA_NVSHMEM] = {"cuda.nvshmem", .label = "NVSHMEM version",
                              .help = "The NVSHMEM release that Bazel downloads (from 2.20).",
                              .kind = KIND_VERSION, .scope = FOR_HERMETIC_CUDA,
                              .step = STEP_TOOLKIT, .variables = {{"HERMETIC_NVSHMEM_VERSION"}},
                              .rare = true},
    [SETTING_CUDA_TENSORRT] = {"cuda.tensorrt", .label = "TensorRT",
                               .help = "Build with TensorRT (up to TensorFlow 2.17).",
                               .kind = KIND_BOOL, .scope = FOR_LOCAL_CUDA, .step = STEP_TOOLKIT,
                               .variables = {{"TF_NEED_TENSORRT"}}, .rare = true},
    [SETTING_CUDA_TENSORRT_VERSION] = {"cuda.tensorrt_version", .label = "TensorRT version",
                                       .help = "The TensorRT release.", .kind = KIND_VERSION,
                                       .scope = FOR_LOCAL_CUDA, .step = STEP_TOOLKIT,
                                       .variables = {{"TF_TENSORRT_VERSION"}}, .rare = true},
    [SETTING_CUDA_TENSORRT_PATH] = {"cuda.tensorrt_path", .label = "TensorRT prefix",
                                    .help = "The prefix of an installed TensorRT.",
                                    .kind = KIND_DIRECTORY, .scope = FOR_LOCAL_CUDA,
                                    .step = STEP_TOOLKIT, .variables = {{"TENSORRT_INSTALL_PATH"}},
                                    .rare = true},
    [SETTING_CUDA_CONFIG_REPO] = {"cuda.config_repo", .label = "Remote CUDA",
                                  .help = "A ready-made Bazel repository for CUDA, for remote "
                                          "builds; tfconf then looks for no CUDA.",
                                  .kind = KIND_LOCATION, .scope = FOR_LOCAL_CUDA,
                                  .step = STEP_TOOLKIT, .variables = {{"TF_CUDA_CONFIG_REPO"}},
                                  .rare = true},

    [SETTING_GPU_ARCHS] = {"gpu.archs", .label = "GPU architectures",
                           .help = "The GPUs to compile for: gfx1100 for AMD; 8.6, sm_86 or "
                                   "compute_90 for NVIDIA; or a product, such as MI210.",
                           .kind = KIND_ARCHS, .scope = FOR_GPU, .step = STEP_ARCHS,
                           .variables = {{"TF_ROCM_AMDGPU_TARGETS", FOR_ROCM},
                                         {"HCC_AMDGPU_TARGET", FOR_ROCM},
                                         {"HERMETIC_CUDA_COMPUTE_CAPABILITIES", FOR_CUDA},
                                         {"TF_CUDA_COMPUTE_CAPABILITIES", FOR_CUDA}}},

    [SETTING_TARGETS] = {"build.targets", .label = "What to build",
                         .help = "wheel, libtensorflow, libtensorflow_cc, or Bazel labels.",
                         .kind = KIND_GOALS, .scope = FOR_ALL, .step = STEP_OPTIONS},
    [SETTING_CONFIGS] = {"build.configs", .label = "Further configs",
                         .help = "More --config names from the checkout's .bazelrc, such as mkl.",
                         .kind = KIND_CONFIGS, .scope = FOR_ALL, .step = STEP_OPTIONS,
                         .rare = true},
    [SETTING_WHEEL_NAME] = {"build.wheel_name", .label = "Wheel's name",
                            .help = "The name under which pip knows the wheel.", .kind = KIND_WORD,
                            .scope = FOR_ALL, .step = STEP_OPTIONS, .rare = true},
    [SETTING_OPT_FLAGS] = {"build.opt_flags", .label = "Optimisation flags",
                           .help = "Compiler flags that --config=opt adds.", .kind = KIND_FLAGS,
                           .scope = FOR_ALL, .step = STEP_OPTIONS, .variables = {{"CC_OPT_FLAGS"}},
                           .keeps_empty = true},
    [SETTING_SYSTEM_LIBS] = {"build.system_libs", .label = "System libraries",
                             .help = "Libraries to take from the system instead of building them.",
                             .kind = KIND_NAMES, .scope = FOR_ALL, .step = STEP_OPTIONS,
                             .variables = {{"TF_SYSTEM_LIBS"}}},
    [SETTING_NCCL] = {"build.nccl", .label = "NCCL / RCCL",
                      .help = "Build collective operations across several GPUs.", .kind = KIND_BOOL,
                      .scope = FOR_ALL, .step = STEP_OPTIONS},
    [SETTING_JOBS] = {"build.jobs", .label = "Jobs",
                      .help =
                          "How many build steps Bazel runs at once; each may need 2 GB of memory.",
                      .kind = KIND_NUMBER, .scope = FOR_ALL, .step = STEP_OPTIONS},
    [SETTING_XLA] = {"build.xla", .label = "XLA",
                     .help = "Build the XLA compiler; unset leaves it to the checkout.",
                     .kind = KIND_BOOL, .scope = FOR_ALL, .step = STEP_OPTIONS,
                     .variables = {{"TF_ENABLE_XLA"}}, .rare = true},
    [SETTING_LIBRARY_PATH] = {"build.library_path", .label = "Library path",
                              .help = "Where the build's tools look for shared libraries.",
                              .kind = KIND_LOCATION, .scope = FOR_GPU, .step = STEP_OPTIONS,
                              .variables = {{"LD_LIBRARY_PATH", .ambient = true}}, .rare = true,
                              .keeps_empty = true},
    [SETTING_PREFIX] = {"build.prefix", .label = "System prefix",
                        .help = "The prefix of the system libraries.", .kind = KIND_LOCATION,
                        .scope = FOR_ALL, .step = STEP_OPTIONS,
                        .variables = {{"PREFIX", .ambient = true}}, .rare = true,
                        .keeps_empty = true},
    [SETTING_LIBDIR] = {"build.libdir", .label = "System libdir",
                        .help = "The directory of the system libraries.", .kind = KIND_LOCATION,
                        .scope = FOR_ALL, .step = STEP_OPTIONS,
                        .variables = {{"LIBDIR", .ambient = true}}, .rare = true,
                        .keeps_empty = true},
    [SETTING_INCLUDEDIR] = {"build.includedir", .label = "System includedir",
                            .help = "The directory of the system libraries' headers.",
                            .kind = KIND_LOCATION, .scope = FOR_ALL, .step = STEP_OPTIONS,
                            .variables = {{"INCLUDEDIR", .ambient = true}}, .rare = true,
                            .keeps_empty = true},
    [SETTING_PROTOBUF_INCLUDE] = {"build.protobuf_include_path", .label = "Protobuf headers",
                                  .help = "The directory of a system Protobuf's headers.",
                                  .kind = KIND_LOCATION, .scope = FOR_ALL, .step = STEP_OPTIONS,
                                  .variables = {{"PROTOBUF_INCLUDE_PATH"}}, .rare = true,
                                  .keeps_empty = true},

    [SETTING_OUTPUT_ROOT] =
        {"bazel.output_root", .label = "Build directory",
         .help =
             "Where Bazel builds, in place of ~/.cache/bazel. It should be on a large local disk.",
         .kind = KIND_DIRECTORY, .scope = FOR_ALL, .step = STEP_OPTIONS, .rare = true},
    [SETTING_REPOSITORY_CACHE] =
        {"bazel.repository_cache", .label = "Download cache",
         .help = "Where Bazel keeps what it downloads. Several machines may share it.",
         .kind = KIND_DIRECTORY, .scope = FOR_ALL, .step = STEP_OPTIONS, .rare = true},
    [SETTING_DISK_CACHE] =
        {"bazel.disk_cache", .label = "Compile cache",
         .help = "Where Bazel keeps a copy of what it compiles, for later builds to use.",
         .kind = KIND_DIRECTORY, .scope = FOR_ALL, .step = STEP_OPTIONS, .rare = true},
    [SETTING_DISTDIR] =
        {"bazel.distdir", .label = "Local archives",
         .help = "A directory in which Bazel looks for an archive before it downloads it.",
         .kind = KIND_DIRECTORY, .scope = FOR_ALL, .step = STEP_OPTIONS, .rare = true},
    [SETTING_ANDROID] = {"android.enabled", .label = "Android",
                         .help = "Prepare the workspace for Android builds.", .kind = KIND_BOOL,
                         .scope = FOR_ALL, .step = STEP_OPTIONS,
                         .variables = {{"TF_SET_ANDROID_WORKSPACE"}}, .rare = true},
    [SETTING_ANDROID_NDK_PATH] = {"android.ndk_path", .label = "Android NDK",
                                  .help = "The NDK's directory.", .kind = KIND_DIRECTORY,
                                  .scope = FOR_ANDROID, .step = STEP_OPTIONS,
                                  .variables = {{"ANDROID_NDK_HOME", .ambient = true}},
                                  .rare = true},
    [SETTING_ANDROID_NDK_LEVEL] = {"android.ndk_api_level", .label = "NDK API level",
                                   .help = "The lowest API level that native code runs on.",
                                   .kind = KIND_NUMBER, .scope = FOR_ANDROID, .step = STEP_OPTIONS,
                                   .variables = {{"ANDROID_NDK_API_LEVEL"}}, .rare = true},
    [SETTING_ANDROID_SDK_PATH] = {"android.sdk_path", .label = "Android SDK",
                                  .help = "The SDK's directory.", .kind = KIND_DIRECTORY,
                                  .scope = FOR_ANDROID, .step = STEP_OPTIONS,
                                  .variables = {{"ANDROID_SDK_HOME", .ambient = true}},
                                  .rare = true},
    [SETTING_ANDROID_LEVEL] = {"android.api_level", .label = "SDK API level",
                               .help = "The SDK platform to build against.", .kind = KIND_NUMBER,
                               .scope = FOR_ANDROID, .step = STEP_OPTIONS,
                               .variables = {{"ANDROID_API_LEVEL"}, {"ANDROID_SDK_API_LEVEL"}},
                               .rare = true},
    [SETTING_ANDROID_BUILD_TOOLS] = {"android.build_tools", .label = "Android build tools",
                                     .help = "The release of the SDK's build tools.",
                                     .kind = KIND_WORD, .scope = FOR_ANDROID, .step = STEP_OPTIONS,
                                     .variables = {{"ANDROID_BUILD_TOOLS_VERSION"}}, .rare = true},
};

enum setting_id setting_named(const char *key)
{
    g_autofree char *plain = g_strdelimit(g_strstrip(g_ascii_strdown(key, -1)), "-", '_');
    FOR_EACH_SETTING (id)
        if (text_is(settings[id].key, plain))
            return id;
    return SETTING_NONE;
}

const char *setting_suggest(struct pool *pool, const char *key)
{
    GPtrArray *keys = pool_list(pool);
    FOR_EACH_SETTING (id) {
        list_add(keys, settings[id].key);
        FOR_EACH_ROW (const struct variable, variable, settings[id].variables)
            if (variable->name && g_ascii_strcasecmp(variable->name, key) == 0)
                return pool_printf(pool, " (did you mean %s?)", settings[id].key);
    }
    return list_suggest(pool, keys, key);
}

bool setting_is_list(enum setting_id id)
{
    const enum value_kind kind = settings[id].kind;
    return kind == KIND_NAMES || kind == KIND_GOALS || kind == KIND_CONFIGS || kind == KIND_ARCHS ||
           kind == KIND_FLAGS;
}

bool setting_is_place(enum setting_id id)
{
    const enum value_kind kind = settings[id].kind;
    return kind == KIND_PROGRAM || kind == KIND_DIRECTORY || kind == KIND_LOCATION;
}

const char *setting_type_name(enum setting_id id)
{
    static const char *const names[KIND_COUNT] = {
        [KIND_BOOL] = "true or false", [KIND_NUMBER] = "number",   [KIND_VERSION] = "version",
        [KIND_WORD] = "word",          [KIND_PROGRAM] = "program", [KIND_DIRECTORY] = "directory",
        [KIND_LOCATION] = "text",      [KIND_NAMES] = "list",      [KIND_ARCHS] = "list",
        [KIND_FLAGS] = "list",         [KIND_GOALS] = "list",      [KIND_CONFIGS] = "list",
    };
    return text_or(settings[id].choices, names[settings[id].kind]);
}
