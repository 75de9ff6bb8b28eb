/* The table of findings, which drives reports, `explain` and the manual. */
#pragma once

#include "model/remedy.h"

enum finding_kind {
    FINDING_ROCM_LAYOUT_MISMATCH,
    FINDING_ROCM_PATH_SYMLINK,
    FINDING_ROCM_BUILTIN_INCLUDES,
    FINDING_ROCM_COMPONENT_MISSING,
    FINDING_ROCM_SPLIT_PREFIX,
    FINDING_CXX_STDLIB_MISSING,
    FINDING_COMPILER_PATH_INDIRECT,
    FINDING_ROCM_GPU_DEPS_DROPPED,
    FINDING_ROCM_VERSION_UNSUPPORTED,
    FINDING_AMDGPU_TARGET_UNSUPPORTED,
    FINDING_COMPILER_TOO_NEW,
    FINDING_CLANG_OFFSETOF_WERROR,
    FINDING_PYTHON_NOT_ON_ACTION_PATH,
    FINDING_CUDA_HOST_COMPILER_MISMATCH,
    FINDING_SOURCE_DEFECT,
    FINDING_EMPTY_GLOB_DISALLOWED,
    FINDING_BAZEL_VERSION_MISMATCH,
    FINDING_AMDGPU_TARGETS_UNSET,
    FINDING_ROCM_HOST_COMPILER_MISMATCH,
    FINDING_ROCM_DEVICE_LIBS_MISSING,
    FINDING_HIP_PLATFORM_WRONG,
    FINDING_COMPILER_TOO_OLD,
    FINDING_PYTHON_VERSION_UNSUPPORTED,
    FINDING_PYTHON_VERSION_MISMATCH,
    FINDING_CONFIG_UNDEFINED,
    FINDING_TOOL_MISSING,
    FINDING_LINKER_MISMATCH,
    FINDING_SYSTEM_LIBS_INCONSISTENT,
    FINDING_CUDA_ARCH_UNSUPPORTED,
    FINDING_CUDA_VERSION_UNLISTED,
    FINDING_LOW_MEMORY,
    FINDING_OUTPUT_BASE_UNFIT,
    FINDING_DOWNLOAD_BLOCKED,
    FINDING_CONFIG_REPEATED,
    FINDING_ROCM_WRAPPER_PYTHON,
    FINDING_ROCM_HERMETIC_BY_ACCIDENT,
    FINDING_CUDA_TOOLKIT_MISSING,
    FINDING_GPU_BACKEND_CONFLICT,
    FINDING_OPT_FLAGS_INVALID,
    FINDING_STALE_TOOLCHAIN_CACHE,
    FINDING_SETTING_IGNORED,
    FINDING_HIPBLAS_INCLUDE_MISSING,
    FINDING_HIP_GRAPH_NODE_UNHANDLED,
    FINDING_HIP_OVERLOADS_VISIBLE,
    FINDING_ROCM_5_API_USED,
    FINDING_ROCPRIM_TOO_NEW,
    FINDING_CUB_TOO_NEW,
    FINDING_GCC_SOURCE_BREAK,

    /* These are about tfconf's own input and output rather than about a failed build. */
    FINDING_VALUE_INVALID,
    FINDING_ANSWERS_CONFLICT,
    FINDING_PYTHON_UNUSABLE,
    FINDING_COMPILER_UNUSABLE,
    FINDING_ROCM_NOT_FOUND,
    FINDING_ROCM_REPOSITORY_FALLBACK,
    FINDING_GPU_UNREADABLE,
    FINDING_CUDA_ARCHS_UNSET,
    FINDING_CUDA_DRIVER_TOO_OLD,
    FINDING_CUDA_VERSION_UNSUPPORTED,
    FINDING_ANDROID_INVALID,
    FINDING_RC_FILE_FAULTY,
    FINDING_SETTING_OVERRIDDEN,
    FINDING_SETTING_INHERITED,
    FINDING_BACKEND_CHANGED,
    FINDING_CONFIGURATION_STALE,
    FINDING_RC_FILE_KEPT,
    FINDING_WRITE_FAILED,
    FINDING_VERIFY_FAILED,
    FINDING_CHECKOUT_UNKNOWN,
    FINDING_CONFIGURATION_BROKEN,
    FINDING_RC_FLAGS_REJECTED,
    FINDING_WORKSPACE_PATH_UNFIT,
    FINDING_EIGEN_AVX512FP16,

    /* Only a log shows these. */
    FINDING_WHEEL_TARGET_ABSENT,
    FINDING_CUDA_WHEEL_CONFIG_MISSING,
    FINDING_CUDA_LIBDEVICE_MISSING,
    FINDING_CUDA_HEADER_MISSING,
    FINDING_NCCL_RULE_BROKEN,
    FINDING_PYWRAP_RULES_UNSUPPORTED,
    FINDING_NVCC_IN_SANDBOX,
    FINDING_REPOSITORY_MISMATCH,
    FINDING_HEADER_MISSING,
    FINDING_LIBRARY_MISSING,
    FINDING_SHARED_LIBRARY_MISSING,
    FINDING_RUNTIME_LIBRARY_TOO_OLD,
    FINDING_WARNING_AS_ERROR,
    FINDING_CXX_STANDARD_TOO_OLD,
    FINDING_COMPILER_CRASHED,
    FINDING_BINARY_TOO_LARGE,
    FINDING_BAZEL_OPTION_UNKNOWN,
    FINDING_BAZEL_CACHE_DAMAGED,
    FINDING_CHECKSUM_MISMATCH,
    FINDING_DOWNLOAD_GONE,
    FINDING_PYTHON_MODULE_MISSING,
    FINDING_PYTHON_EXTERNALLY_MANAGED,
    FINDING_NUMPY_ABI_MISMATCH,
    FINDING_IMPORTED_FROM_CHECKOUT,
    FINDING_GPU_CODE_MISSING,
    FINDING_CPU_INSTRUCTION_UNSUPPORTED,
    FINDING_PTX_VERSION_MISMATCH,
    FINDING_COUNT,
};

/* What a finding is about. The health report files one that names no setting under it. */
enum subject {
    SUBJECT_MACHINE,
    SUBJECT_INSTALL, /* What is installed: it can be judged without a checkout. */
    SUBJECT_CHECKOUT,
    SUBJECT_BAZEL,
    SUBJECT_WRITTEN,
};

struct finding_info {
    const char *id;
    enum subject subject;
    const char *explanation, *advice;
    bool lacks_backend; /* The backend's toolkit or GPU is not there. */
    bool is_log_only;   /* No check reports it. */
};

extern const struct finding_info finding_infos[FINDING_COUNT];

/* FINDING_COUNT when there is no such id. */
enum finding_kind finding_named(const char *id);

enum severity {
    SEVERITY_NONE,
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_FATAL, /* An error that leaves nothing to write, even with --force. */
};

const char *severity_name(enum severity severity);

struct finding {
    enum finding_kind kind;
    enum severity severity;
    enum setting_id setting;
    const char *problem, *evidence;
    struct remedy remedy;
};

/* A list that keeps copies of what is added with findings_add. */
GPtrArray *findings_new(struct pool *pool);
struct finding *findings_add(GPtrArray *findings, const struct finding *finding);
void findings_add_all(GPtrArray *findings, const GPtrArray *more);
/* Takes the members of a struct finding. */
#define REPORT(findings, ...) findings_add(findings, &(struct finding){__VA_ARGS__})

/* One command for the packages of all findings, or NULL. */
const char *findings_install_command(struct pool *pool, const GPtrArray *findings);

enum severity findings_worst(const GPtrArray *findings);
void findings_sort(GPtrArray *findings);
