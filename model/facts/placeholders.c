#include "model/facts/placeholders.h"

#include <string.h>

/* Links stand in for the copies that the rule makes; these keep the names of its targets. */
#define LINKED_FILES                                                                               \
    "filegroup(\n    name = \"rocm-include\",\n"                                                   \
    "    srcs = glob([\"rocm/include/**\"], allow_empty = True),\n)\n\n"                           \
    "filegroup(\n    name = \"rocm-lib\",\n"                                                       \
    "    srcs = glob([\"rocm/lib/*\"], allow_empty = True),\n)\n\n"                                \
    "filegroup(\n    name = \"rocm-bin\",\n"                                                       \
    "    srcs = glob([\"rocm/bin/*\"], allow_empty = True),\n)\n"

static const struct placeholder placeholders[] = {
    {"rocm_root", FILL_BELOW_ROOT, .argument = "", .only_in_wrapper = true},
    {"host_compiler_path", FILL_SETTING, .argument = "compiler.path", .only_in_wrapper = true},
    {"cpu_compiler", FILL_SETTING, .argument = "compiler.path"},
    {"gcc_host_compiler_path", FILL_SETTING, .argument = "compiler.path"},
    {"compiler_is_clang", FILL_IF_CLANG, .argument = "True False"},
    {"hipcc_path", FILL_BELOW_ROOT, .argument = "bin/hipcc"},
    {"rocm_path", FILL_BELOW_ROOT, .argument = ""},
    {"hipcc_env", FILL_HIPCC_ASSIGNMENTS},
    {"hip_runtime_path", FILL_LIBRARY_DIRECTORY, .part = PART_HIP},
    {"hip_runtime_library", FILL_CONSTANT, .argument = "amdhip64"},
    {"rocr_runtime_path", FILL_LIBRARY_DIRECTORY, .part = PART_HSA},
    {"rocr_runtime_library", FILL_CONSTANT, .argument = "hsa-runtime64"},
    {"crosstool_verbose", FILL_CONSTANT, .argument = "0"},
    {"tmpdir", FILL_CONSTANT, .argument = ""},

    {"host_compiler_path", FILL_CONSTANT, .argument = WRAPPER_IN_TOOLCHAIN},
    {"host_compiler_prefix", FILL_SETTING, .argument = "compiler.binutils_path"},
    {"linker_bin_path", FILL_LINKER_DIRECTORY},
    {"cxx_builtin_include_directories", FILL_INCLUDE_ITEMS, .is_code = true},
    {"unfiltered_compile_flags", FILL_DEFINE_ITEMS, .is_code = true},
    {"extra_no_canonical_prefixes_flags", FILL_IF_CLANG,
     .argument = "\"-no-canonical-prefixes\" \"-fno-canonical-system-headers\"", .is_code = true},
    {"compiler", FILL_IF_CLANG, .argument = "clang unknown"},
    {"builtin_sysroot", FILL_CONSTANT, .argument = ""},
    {"rocm_hipcc_files", FILL_CONSTANT, .argument = "[]", .is_code = true},

    {"rocm_is_configured", FILL_CONSTANT, .argument = "True"},
    {"gpu_is_configured", FILL_CONSTANT, .argument = "if_true"},
    {"cuda_or_rocm", FILL_CONSTANT, .argument = "if_true"},
    {"rocm_extra_copts", FILL_TARGET_FLAGS, .is_code = true},
    {"rocm_gpu_architectures", FILL_TARGET_LIST, .argument = "", .is_code = true},
    {"rocm_amdgpu_targets", FILL_TARGET_ITEMS, .argument = "", .is_code = true},
    {"rocm_hipblaslt", FILL_IF_INSTALLED, .argument = "True False", .part = PART_HIPBLASLT},
    {"single_gpu_rbe_pool", FILL_RULE_DEFAULT, .argument = "RBE_SINGLE_GPU_POOL"},
    {"multi_gpu_rbe_pool", FILL_RULE_DEFAULT, .argument = "RBE_MULTI_GPU_POOL"},

    {"rocm_root", FILL_CONSTANT, .argument = "rocm_dist"},
    {"rocm_repo_name", FILL_CONSTANT, .argument = "local_config_rocm"},
    {"rocm_lib_paths", FILL_LIBRARY_DIRECTORIES},
    {"rocm_rbe_docker_image", FILL_RULE_DEFAULT, .argument = "RBE_DOCKER_IMAGE"},
    {"rocm_rbe_pool", FILL_RULE_DEFAULT, .argument = "RBE_POOL"},
    {"copy_rules", FILL_CONSTANT, .argument = LINKED_FILES, .is_code = true},
    {"rocm_headers", FILL_CONSTANT, .argument = "\":rocm-include\",", .is_code = true},
    {"hipfft_or_rocfft", FILL_CONSTANT, .argument = "hipfft"},
    {"hipfft_or_rocfft_lib", FILL_LIBRARY_FILE, .part = PART_HIPFFT},

    {"rocm_toolkit_path", FILL_SETTING, .argument = "rocm.runtime_path"},
    {"rocm_version_number", FILL_VERSION_NUMBER, .part = PART_CORE},
    {"miopen_version_number", FILL_VERSION_NUMBER, .part = PART_MIOPEN},
    {"hipruntime_version_number", FILL_VERSION_NUMBER, .part = PART_HIP},
    {"hipblaslt_flag", FILL_IF_INSTALLED, .argument = "1 0", .part = PART_HIPBLASLT},

    /* Our own, which the cures put in. */
    {"tfconf_python", FILL_WRAPPER_PYTHON, .is_code = true},
    {"tfconf_linker", FILL_LINKER_NAME},
};

/* %{NAME_lib} and %{NAME_soversion_number}, for each component that has a library. */
static const struct placeholder per_component[] = {{"_lib", FILL_LIBRARY_FILE},
                                                   {"_soversion_number", FILL_SOVERSION}};

struct placeholder placeholder_named(enum rocm_template which, const char *name)
{
    FOR_EACH_ROW (const struct placeholder, row, placeholders)
        if (text_is(row->name, name) && (!row->only_in_wrapper || which == TEMPLATE_WRAPPER))
            return *row;
    FOR_EACH_ROW (const struct placeholder, row, per_component) {
        for (enum rocm_part_id part = 0; part < PART_COUNT; part++) {
            const struct rocm_part_info *info = &rocm_part_infos[part];
            if (info->library && g_str_has_prefix(name, info->name) &&
                text_is(name + strlen(info->name), row->name))
                return (struct placeholder){name, row->fill, .part = part};
        }
    }
    return (struct placeholder){0};
}
