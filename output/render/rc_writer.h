/* The kinds of line in the rc file. A NULL value writes nothing.
 *
 * A config expands wherever it is named, and the last value wins. So each choice that a config
 * might fix is also written under that config, and survives its repetition on the command line. */
#pragma once

#include "model/config.h"

struct rc_writer {
    const struct config *config;
    GString *text;
    const char *rocm_root;  /* ROCm in AMD's layout. */
    const char *repository; /* The generated local_config_rocm, or NULL. */
};

void rc_line(struct rc_writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rc_section(struct rc_writer *writer, const char *title);
void rc_action_env(struct rc_writer *writer, const char *command, const char *name,
                   const char *value);
void rc_repo_env(struct rc_writer *writer, const char *command, const char *name,
                 const char *value);
void rc_setting(struct rc_writer *writer, enum setting_id id, const char *name);
/* The compiler for Bazel's own toolchain, which builds for the CPU. */
void rc_host_compiler(struct rc_writer *writer, const char *command);

/* Each backend's section, in the file of its name. */
void rc_rocm(struct rc_writer *writer);
void rc_cuda(struct rc_writer *writer);
