/* The table of settings, which drives --set, presets, variables, the wizard, help and export. */
#pragma once

#include "probes/compiler.h"

enum setting_id {
    SETTING_BACKEND,
    SETTING_PYTHON_PATH,
    SETTING_PYTHON_VERSION,
    SETTING_PYTHON_LIB_PATH,
    SETTING_PYTHON_SEARCH_PATH,
    SETTING_CUDA_COMPILER, /* Variables are read in this order: these two decide whose path counts.
                            */
    SETTING_COMPILER_FAMILY,
    SETTING_COMPILER_SOURCE,
    SETTING_COMPILER_VERSION,
    SETTING_COMPILER_PATH,
    SETTING_BINUTILS_PATH,
    SETTING_ROCM_VERSION,
    SETTING_ROCM_PATH,
    SETTING_ROCM_DOWNLOAD,
    SETTING_ROCM_DOWNLOAD_URL,
    SETTING_ROCM_DOWNLOAD_HASH,
    SETTING_ROCM_DOWNLOAD_LINKS,
    SETTING_ROCM_EXTRA_PATHS,
    SETTING_ROCM_LLVM_PATH,
    SETTING_ROCM_RUNTIME_PATH,
    SETTING_ROCM_REPOSITORY,
    SETTING_ROCM_PLATFORM,
    SETTING_ROCM_HIPCC_FLAGS,
    SETTING_CUDA_VERSION,
    SETTING_CUDA_PATH,
    SETTING_CUDA_SEARCH_PATHS,
    SETTING_CUDA_CUBLAS,
    SETTING_CUDA_CUDNN,
    SETTING_CUDA_CUDNN_PATH,
    SETTING_CUDA_NCCL,
    SETTING_CUDA_NCCL_PATH,
    SETTING_CUDA_NCCL_HEADER_PATH,
    SETTING_CUDA_NVSHMEM,
    SETTING_CUDA_TENSORRT,
    SETTING_CUDA_TENSORRT_VERSION,
    SETTING_CUDA_TENSORRT_PATH,
    SETTING_CUDA_CONFIG_REPO,
    SETTING_GPU_ARCHS,
    SETTING_TARGETS,
    SETTING_CONFIGS,
    SETTING_WHEEL_NAME,
    SETTING_OPT_FLAGS,
    SETTING_SYSTEM_LIBS,
    SETTING_NCCL,
    SETTING_JOBS,
    SETTING_XLA,
    SETTING_LIBRARY_PATH,
    SETTING_PREFIX,
    SETTING_LIBDIR,
    SETTING_INCLUDEDIR,
    SETTING_PROTOBUF_INCLUDE,
    SETTING_OUTPUT_ROOT,
    SETTING_REPOSITORY_CACHE,
    SETTING_DISK_CACHE,
    SETTING_DISTDIR,
    SETTING_ANDROID,
    SETTING_ANDROID_NDK_PATH,
    SETTING_ANDROID_NDK_LEVEL,
    SETTING_ANDROID_SDK_PATH,
    SETTING_ANDROID_LEVEL,
    SETTING_ANDROID_BUILD_TOOLS,
    SETTING_COUNT,
    SETTING_NONE = SETTING_COUNT,
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): `id` is being declared.
#define FOR_EACH_SETTING(id) for (enum setting_id id = 0; id < SETTING_COUNT; id++)

/* What build.targets takes beside Bazel's labels. */
#define NAMED_GOALS "wheel libtensorflow libtensorflow_cc"

enum value_kind {
    KIND_CHOICE,
    KIND_BOOL,
    KIND_NUMBER,
    KIND_VERSION, /* A version or a range. */
    KIND_WORD,
    KIND_PROGRAM,
    KIND_DIRECTORY,
    KIND_LOCATION, /* Paths in a syntax of the build's own, passed on as they are. */
    KIND_NAMES,
    KIND_GOALS, /* These two keep their order and their letter case. */
    KIND_CONFIGS,
    KIND_ARCHS,
    KIND_FLAGS,
    KIND_COUNT,
};

/* The kinds of build that a setting or a variable has a say in. */
enum scope {
    FOR_CPU = 1,
    FOR_ROCM = 2,
    FOR_LOCAL_CUDA = 4,
    FOR_HERMETIC_CUDA = 8,
    FOR_ANDROID = 16,
    FOR_ROCM_DOWNLOAD = 32, /* A ROCm build of a checkout that can download ROCm. */
    FOR_CUDA = FOR_LOCAL_CUDA | FOR_HERMETIC_CUDA,
    FOR_GPU = FOR_ROCM | FOR_CUDA,
    FOR_ALL = FOR_CPU | FOR_GPU,
};

enum step {
    STEP_BACKEND,
    STEP_PYTHON,
    STEP_COMPILER,
    STEP_TOOLKIT,
    STEP_ARCHS,
    STEP_OPTIONS,
    STEP_REVIEW,
    STEP_COUNT,
};

struct variable {
    const char *name;
    enum scope scope;            /* 0 is the setting's own. */
    enum compiler_family family; /* Counts only with this kind of host compiler. */
    const char *yes, *no;        /* For a boolean variable: the values that it stands for. */
    bool ambient;                /* Shells often hold it for other reasons. */
};

enum { MOST_VARIABLES = 4 };

struct setting {
    const char *key, *label, *help;
    enum value_kind kind;
    enum scope scope;
    enum step step;
    const char *choices;                       /* Space-separated. */
    struct variable variables[MOST_VARIABLES]; /* The first that is set wins. */
    bool identifies;  /* It says which Python, compiler or toolkit, with the others of its step. */
    bool rare;        /* The wizard shows it on request; the summary, only when it is given. */
    bool keeps_empty; /* An empty variable is an answer, not the lack of one. */
};

extern const struct setting settings[SETTING_COUNT];

/* Letter case, and - for _, do not matter. SETTING_NONE when there is no such key. */
enum setting_id setting_named(const char *key);
const char *setting_suggest(struct pool *pool, const char *key);
bool setting_is_list(enum setting_id id);

/* Whether its value names a place on this machine. */
bool setting_is_place(enum setting_id id);
const char *setting_type_name(enum setting_id id);
