/* Each %{placeholder} that any release's ROCm templates have held, and what goes in its place. */
#pragma once

#include "probes/checkout/rocm.h"
#include "probes/rocm.h"

#define WRAPPER_IN_TOOLCHAIN "clang/bin/crosstool_wrapper_driver_is_not_gcc"

/* The renderer has a function of each name. */
enum fill {
    FILL_CONSTANT,
    FILL_SETTING,
    FILL_BELOW_ROOT,
    FILL_RULE_DEFAULT,
    FILL_LIBRARY_FILE,
    FILL_LIBRARY_DIRECTORY,
    FILL_LIBRARY_DIRECTORIES,
    FILL_SOVERSION,
    FILL_VERSION_NUMBER,
    FILL_IF_INSTALLED,
    FILL_IF_CLANG,
    FILL_TARGET_ITEMS,
    FILL_TARGET_LIST,
    FILL_TARGET_FLAGS,
    FILL_INCLUDE_ITEMS,
    FILL_DEFINE_ITEMS,
    FILL_HIPCC_ASSIGNMENTS,
    FILL_LINKER_DIRECTORY,
    FILL_LINKER_NAME,
    FILL_WRAPPER_PYTHON,
    FILL_COUNT,
};

struct placeholder {
    const char *name;
    enum fill fill;
    const char *argument;
    enum rocm_part_id part;
    bool is_code;         /* Goes in as it is; anything else lands inside a string literal. */
    bool only_in_wrapper; /* The same name means something else in the other files. */
};

/* Its name is NULL when tfconf does not know it. */
struct placeholder placeholder_named(enum rocm_template which, const char *name);
