/* The text of .tf_configure.bazelrc. */
#pragma once

#include "model/config.h"

struct rc_writer {
    const struct config *config;
    GString *text;
    const char *rocm_root;  /* ROCm in AMD's layout. */
    const char *repository; /* The generated local_config_rocm, or NULL. */
};

const char *rc_file_render(const struct config *config, const char *rocm_root,
                           const char *repository);

/* The digest in the first line of a file that tfconf wrote, or NULL; and whether it still holds. */
const char *rc_file_digest(struct pool *pool, const char *text, bool *is_intact);

/* For the files that write one backend's lines. A NULL value writes nothing. */
void rc_line(struct rc_writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rc_section(struct rc_writer *writer, const char *title);
void rc_action_env(struct rc_writer *writer, const char *command, const char *name,
                   const char *value);
void rc_repo_env(struct rc_writer *writer, const char *command, const char *name,
                 const char *value);
void rc_setting(struct rc_writer *writer, enum setting_id id, const char *name);

/* The compiler for Bazel's own toolchain, which builds for the CPU. */
void rc_host_compiler(struct rc_writer *writer, const char *command);
void rc_rocm(struct rc_writer *writer);
void rc_cuda(struct rc_writer *writer);

/* The capabilities as the build is to read them. */
const char *rc_capabilities(const struct config *config);
