/* The packages that hold what is missing, for this machine's distribution. */
#pragma once

#include "model/config.h"

#define COMPLETE_PIP_ROCM "pip install 'rocm[devel,libraries]' && rocm-sdk init"

/* Space-separated package names; NULL where the distribution has none. */
struct package {
    const char *debian, *fedora, *arch;
};

/* The parts of ROCm that are not in rocm_part_infos, numbered on from them. */
enum rocm_tool_id { TOOL_HIPCC = PART_COUNT, TOOL_LLVM, TOOL_DEVICE_LIBS, ROCM_PIECE_COUNT };

struct remedy install_package(const struct config *config, const struct package *package);

/* `major` may be NULL. */
struct remedy install_compiler(const struct config *config, enum compiler_family family,
                               const char *major);

/* The package that holds a part or a tool for this install, or NULL when there is none. */
const char *rocm_package(const struct config *config, const struct rocm *rocm, int piece);

/* For several pieces at once: `wanted` has ROCM_PIECE_COUNT entries. */
struct remedy install_rocm_pieces(const struct config *config, const bool *wanted);
