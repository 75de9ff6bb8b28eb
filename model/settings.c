#include "model/settings.h"

#include <string.h>

const struct setting settings[SETTING_COUNT] = {
    [SETTING_BACKEND] = {"backend", "Backend",
                         "What the build computes on; auto takes the best for this machine.",
                         KIND_CHOICE, FOR_ALL, STEP_BACKEND, .choices = "cpu rocm cuda auto",
                         .variables = {{"TF_NEED_ROCM", .yes = "rocm", .no = "cpu"},
                                       {"TF_NEED_CUDA", .yes = "cuda", .no = "cpu"}}},

    [SETTING_PYTHON_PATH] = {"python.path", "Python",
                             "The interpreter that the wheel will be installed into.", KIND_PROGRAM,
                             FOR_ALL, STEP_PYTHON, .variables = {{"PYTHON_BIN_PATH"}},
                             .identifies = true},
    [SETTING_PYTHON_VERSION] = {"python.version", "Wheel's Python",
                                "The Python that the wheel is built for; Bazel downloads it.",
                                KIND_VERSION, FOR_ALL, STEP_PYTHON,
                                .variables = {{"HERMETIC_PYTHON_VERSION"}, {"TF_PYTHON_VERSION"}},
                                .identifies = true},
    [SETTING_PYTHON_LIB_PATH] = {"python.lib_path", "Python libraries",
                                 "The interpreter's site-packages directory.", KIND_DIRECTORY,
                                 FOR_ALL, STEP_PYTHON, .variables = {{"PYTHON_LIB_PATH"}},
                                 .rare = true},
    [SETTING_PYTHON_SEARCH_PATH] = {"python.search_path", "Module search path",
                                    "Passed to the build when it holds python.lib_path.",
                                    KIND_LOCATION, FOR_ALL, STEP_PYTHON,
                                    .variables = {{"PYTHONPATH", .ambient = true}}, .rare = true},

    [SETTING_CUDA_COMPILER] = {"cuda.compiler", "Kernel compiler",
                               "What compiles CUDA kernels; nvcc works with either host compiler.",
                               KIND_CHOICE, FOR_CUDA, STEP_COMPILER, .choices = "clang nvcc",
                               .variables = {{"TF_NVCC_CLANG", .yes = "nvcc"},
                                             {"TF_CUDA_CLANG", .yes = "clang", .no = "nvcc"}}},
    [SETTING_COMPILER_FAMILY] =
        {"compiler.family", "Compiler family", "The kind of host compiler.", KIND_CHOICE, FOR_ALL,
         STEP_COMPILER, .choices = "clang gcc",
         .variables = {{"TF_NEED_CLANG", FOR_CPU | FOR_ROCM, .yes = "clang", .no = "gcc"},
                       {"TF_ROCM_CLANG", FOR_ROCM, .yes = "clang", .no = "gcc"},
                       {"TF_NVCC_CLANG", FOR_CUDA, .yes = "clang"},
                       {"TF_CUDA_CLANG", FOR_CUDA, .yes = "clang", .no = "gcc"}},
         .identifies = true},
    [SETTING_COMPILER_VERSION] = {"compiler.version", "Compiler version",
                                  "The host compiler's release.", KIND_VERSION, FOR_ALL,
                                  STEP_COMPILER, .identifies = true},
    [SETTING_COMPILER_PATH] = {"compiler.path", "Compiler",
                               "The host compiler. Links and ccache are resolved.", KIND_PROGRAM,
                               FOR_ALL, STEP_COMPILER,
                               .variables = {{"CLANG_CUDA_COMPILER_PATH", FOR_CUDA, FAMILY_CLANG},
                                             {"CLANG_COMPILER_PATH", FOR_CPU | FOR_ROCM,
                                              FAMILY_CLANG},
                                             {"GCC_HOST_COMPILER_PATH", FOR_ALL, FAMILY_GCC}},
                               .identifies = true},
    [SETTING_BINUTILS_PATH] = {"compiler.binutils_path", "Binutils",
                               "The directory of ar, nm and strip.", KIND_DIRECTORY,
                               FOR_ROCM | FOR_LOCAL_CUDA, STEP_COMPILER,
                               .variables = {{"GCC_HOST_COMPILER_PREFIX"}}, .rare = true},

    [SETTING_ROCM_VERSION] = {"rocm.version", "ROCm version", "The ROCm release.", KIND_VERSION,
                              FOR_ROCM, STEP_TOOLKIT, .identifies = true},
    [SETTING_ROCM_PATH] = {"rocm.path", "ROCm",
                           "The root of the ROCm install, such as /opt/rocm or /usr.",
                           KIND_DIRECTORY, FOR_ROCM, STEP_TOOLKIT, .variables = {{"ROCM_PATH"}},
                           .identifies = true},
    [SETTING_ROCM_EXTRA_PATHS] = {"rocm.extra_paths", "More ROCm prefixes",
                                  "Colon-separated prefixes of further components (Spack, Nix).",
                                  KIND_LOCATION, FOR_ROCM, STEP_TOOLKIT,
                                  .variables = {{"TF_ROCM_MULTIPLE_PATHS"}}, .identifies = true,
                                  .rare = true},
    [SETTING_ROCM_LLVM_PATH] = {"rocm.llvm_path", "ROCm's LLVM",
                                "The prefix of ROCm's clang, beside rocm.extra_paths.",
                                KIND_DIRECTORY, FOR_ROCM, STEP_TOOLKIT,
                                .variables = {{"LLVM_PATH", .ambient = true}}, .rare = true},
    [SETTING_ROCM_RUNTIME_PATH] =
        {"rocm.runtime_path", "ROCm at run time",
         "The root in which the installed wheel looks for bitcode and ld.lld.", KIND_DIRECTORY,
         FOR_ROCM, STEP_TOOLKIT, .rare = true},
    [SETTING_ROCM_REPOSITORY] = {"rocm.repository", "ROCm repository",
                                 "Who makes local_config_rocm: tfconf, or the checkout's own rule.",
                                 KIND_CHOICE, FOR_ROCM, STEP_TOOLKIT, .choices = "generated bazel",
                                 .rare = true},
    [SETTING_ROCM_PLATFORM] = {"rocm.platform", "HIP platform",
                               "The platform that hipcc compiles for; only amd can work.",
                               KIND_WORD, FOR_ROCM, STEP_TOOLKIT, .variables = {{"HIP_PLATFORM"}},
                               .rare = true},
    [SETTING_ROCM_HIPCC_FLAGS] = {"rocm.hipcc_flags", "hipcc flags",
                                  "Flags added to each run of hipcc.", KIND_FLAGS, FOR_ROCM,
                                  STEP_TOOLKIT, .variables = {{"HIPCC_COMPILE_FLAGS_APPEND"}},
                                  .rare = true},

    [SETTING_CUDA_VERSION] = {"cuda.version", "CUDA version",
                              "The CUDA release: installed up to 2.17, downloaded from 2.18.",
                              KIND_VERSION, FOR_CUDA, STEP_TOOLKIT,
                              .variables = {{"HERMETIC_CUDA_VERSION", FOR_HERMETIC_CUDA},
                                            {"TF_CUDA_VERSION", FOR_LOCAL_CUDA}},
                              .identifies = true},
    [SETTING_CUDA_PATH] = {"cuda.path", "CUDA toolkit",
                           "The root of an installed toolkit; from 2.18 it replaces the download.",
                           KIND_DIRECTORY, FOR_CUDA, STEP_TOOLKIT,
                           .variables = {{"LOCAL_CUDA_PATH", FOR_HERMETIC_CUDA},
                                         {"CUDA_TOOLKIT_PATH", FOR_LOCAL_CUDA}},
                           .identifies = true},
    [SETTING_CUDA_SEARCH_PATHS] = {"cuda.search_paths", "CUDA search paths",
                                   "Comma-separated prefixes to search for CUDA and its libraries.",
                                   KIND_LOCATION, FOR_LOCAL_CUDA, STEP_TOOLKIT,
                                   .variables = {{"TF_CUDA_PATHS"}}, .identifies = true,
                                   .rare = true},
    [SETTING_CUDA_CUBLAS] = {"cuda.cublas", "cuBLAS version", "The cuBLAS release to insist on.",
                             KIND_VERSION, FOR_LOCAL_CUDA, STEP_TOOLKIT,
                             .variables = {{"TF_CUBLAS_VERSION"}}, .rare = true},
    [SETTING_CUDA_CUDNN] = {"cuda.cudnn", "cuDNN version", "The cuDNN release.", KIND_VERSION,
                            FOR_CUDA, STEP_TOOLKIT,
                            .variables = {{"HERMETIC_CUDNN_VERSION", FOR_HERMETIC_CUDA},
                                          {"TF_CUDNN_VERSION", FOR_LOCAL_CUDA}}},
    [SETTING_CUDA_CUDNN_PATH] = {"cuda.cudnn_path", "cuDNN", "The prefix of an installed cuDNN.",
                                 KIND_DIRECTORY, FOR_CUDA, STEP_TOOLKIT,
                                 .variables = {{"LOCAL_CUDNN_PATH", FOR_HERMETIC_CUDA},
                                               {"CUDNN_INSTALL_PATH", FOR_LOCAL_CUDA}},
                                 .rare = true},
    [SETTING_CUDA_NCCL] = {"cuda.nccl", "NCCL version",
                           "The NCCL release; unset, the build brings its own.", KIND_VERSION,
                           FOR_CUDA, STEP_TOOLKIT,
                           .variables = {{"HERMETIC_NCCL_VERSION", FOR_HERMETIC_CUDA},
                                         {"TF_NCCL_VERSION", FOR_LOCAL_CUDA}},
                           .rare = true},
    [SETTING_CUDA_NCCL_PATH] = {"cuda.nccl_path", "NCCL", "The prefix of an installed NCCL.",
                                KIND_DIRECTORY, FOR_CUDA, STEP_TOOLKIT,
                                .variables = {{"LOCAL_NCCL_PATH", FOR_HERMETIC_CUDA},
                                              {"NCCL_INSTALL_PATH", FOR_LOCAL_CUDA}},
                                .rare = true},
    [SETTING_CUDA_NCCL_HEADER_PATH] = {"cuda.nccl_header_path", "NCCL headers",
                                       "The directory of nccl.h, if it lies apart.", KIND_DIRECTORY,
                                       FOR_LOCAL_CUDA, STEP_TOOLKIT,
                                       .variables = {{"NCCL_HDR_PATH"}}, .rare = true},
    [SETTING_CUDA_TENSORRT] = {"cuda.tensorrt", "TensorRT", "Build with TensorRT (up to 2.17).",
                               KIND_BOOL, FOR_LOCAL_CUDA, STEP_TOOLKIT,
                               .variables = {{"TF_NEED_TENSORRT"}}, .rare = true},
    [SETTING_CUDA_TENSORRT_VERSION] = {"cuda.tensorrt_version", "TensorRT version",
                                       "The TensorRT release.", KIND_VERSION, FOR_LOCAL_CUDA,
                                       STEP_TOOLKIT, .variables = {{"TF_TENSORRT_VERSION"}},
                                       .rare = true},
    [SETTING_CUDA_TENSORRT_PATH] = {"cuda.tensorrt_path", "TensorRT prefix",
                                    "The prefix of an installed TensorRT.", KIND_DIRECTORY,
                                    FOR_LOCAL_CUDA, STEP_TOOLKIT,
                                    .variables = {{"TENSORRT_INSTALL_PATH"}}, .rare = true},
    [SETTING_CUDA_CONFIG_REPO] =
        {"cuda.config_repo", "Remote CUDA",
         "A ready-made CUDA repository for remote builds; nothing is probed.", KIND_LOCATION,
         FOR_LOCAL_CUDA, STEP_TOOLKIT, .variables = {{"TF_CUDA_CONFIG_REPO"}}, .rare = true},

    [SETTING_GPU_ARCHS] =
        {"gpu.archs", "GPU architectures",
         "The GPUs to compile for: gfx1100 for AMD; 8.6, sm_86 or compute_90 for NVIDIA.",
         KIND_ARCHS, FOR_GPU, STEP_ARCHS,
         .variables = {{"TF_ROCM_AMDGPU_TARGETS", FOR_ROCM},
                       {"HCC_AMDGPU_TARGET", FOR_ROCM},
                       {"HERMETIC_CUDA_COMPUTE_CAPABILITIES", FOR_CUDA},
                       {"TF_CUDA_COMPUTE_CAPABILITIES", FOR_CUDA}}},

    [SETTING_OPT_FLAGS] = {"build.opt_flags", "Optimisation flags",
                           "Compiler flags that --config=opt adds.", KIND_FLAGS, FOR_ALL,
                           STEP_OPTIONS, .variables = {{"CC_OPT_FLAGS"}}, .keeps_empty = true},
    [SETTING_SYSTEM_LIBS] = {"build.system_libs", "System libraries",
                             "Libraries to take from the system instead of building them.",
                             KIND_NAMES, FOR_ALL, STEP_OPTIONS, .variables = {{"TF_SYSTEM_LIBS"}}},
    [SETTING_NCCL] = {"build.nccl", "NCCL / RCCL",
                      "Build collective operations across several GPUs.", KIND_BOOL, FOR_ALL,
                      STEP_OPTIONS},
    [SETTING_JOBS] = {"build.jobs", "Jobs",
                      "How many actions Bazel runs at once; each may need 2 GB.", KIND_NUMBER,
                      FOR_ALL, STEP_OPTIONS},
    [SETTING_XLA] = {"build.xla", "XLA", "Build the XLA compiler; unset leaves it to the checkout.",
                     KIND_BOOL, FOR_ALL, STEP_OPTIONS, .variables = {{"TF_ENABLE_XLA"}},
                     .rare = true},
    [SETTING_LIBRARY_PATH] = {"build.library_path", "Library path",
                              "Where the build's tools look for shared libraries.", KIND_LOCATION,
                              FOR_GPU, STEP_OPTIONS,
                              .variables = {{"LD_LIBRARY_PATH", .ambient = true}}, .rare = true,
                              .keeps_empty = true},
    [SETTING_PREFIX] = {"build.prefix", "System prefix", "The prefix of the system libraries.",
                        KIND_LOCATION, FOR_ALL, STEP_OPTIONS,
                        .variables = {{"PREFIX", .ambient = true}}, .rare = true,
                        .keeps_empty = true},
    [SETTING_LIBDIR] = {"build.libdir", "System libdir", "The directory of the system libraries.",
                        KIND_LOCATION, FOR_ALL, STEP_OPTIONS,
                        .variables = {{"LIBDIR", .ambient = true}}, .rare = true,
                        .keeps_empty = true},
    [SETTING_INCLUDEDIR] = {"build.includedir", "System includedir",
                            "The directory of the system libraries' headers.", KIND_LOCATION,
                            FOR_ALL, STEP_OPTIONS, .variables = {{"INCLUDEDIR", .ambient = true}},
                            .rare = true, .keeps_empty = true},
    [SETTING_PROTOBUF_INCLUDE] = {"build.protobuf_include_path", "Protobuf headers",
                                  "The directory of a system Protobuf's headers.", KIND_LOCATION,
                                  FOR_ALL, STEP_OPTIONS, .variables = {{"PROTOBUF_INCLUDE_PATH"}},
                                  .rare = true, .keeps_empty = true},

    [SETTING_ANDROID] = {"android.enabled", "Android", "Prepare the workspace for Android builds.",
                         KIND_BOOL, FOR_ALL, STEP_OPTIONS,
                         .variables = {{"TF_SET_ANDROID_WORKSPACE"}}, .rare = true},
    [SETTING_ANDROID_NDK_PATH] = {"android.ndk_path", "Android NDK", "The NDK's directory.",
                                  KIND_DIRECTORY, FOR_ANDROID, STEP_OPTIONS,
                                  .variables = {{"ANDROID_NDK_HOME", .ambient = true}},
                                  .rare = true},
    [SETTING_ANDROID_NDK_LEVEL] = {"android.ndk_api_level", "NDK API level",
                                   "The lowest API level that native code runs on.", KIND_NUMBER,
                                   FOR_ANDROID, STEP_OPTIONS,
                                   .variables = {{"ANDROID_NDK_API_LEVEL"}}, .rare = true},
    [SETTING_ANDROID_SDK_PATH] = {"android.sdk_path", "Android SDK", "The SDK's directory.",
                                  KIND_DIRECTORY, FOR_ANDROID, STEP_OPTIONS,
                                  .variables = {{"ANDROID_SDK_HOME", .ambient = true}},
                                  .rare = true},
    [SETTING_ANDROID_LEVEL] = {"android.api_level", "SDK API level",
                               "The SDK platform to build against.", KIND_NUMBER, FOR_ANDROID,
                               STEP_OPTIONS,
                               .variables = {{"ANDROID_API_LEVEL"}, {"ANDROID_SDK_API_LEVEL"}},
                               .rare = true},
    [SETTING_ANDROID_BUILD_TOOLS] = {"android.build_tools", "Android build tools",
                                     "The release of the SDK's build tools.", KIND_WORD,
                                     FOR_ANDROID, STEP_OPTIONS,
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
    return kind == KIND_NAMES || kind == KIND_ARCHS || kind == KIND_FLAGS;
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
        [KIND_FLAGS] = "list",
    };
    return text_or(settings[id].choices, names[settings[id].kind]);
}
