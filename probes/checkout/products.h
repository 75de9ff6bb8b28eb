/* The kinds of checkout that tfconf configures. */
#pragma once

#include "probes/machine.h"

struct product {
    const char *name;
    const char *markers;                  /* Space-separated paths, one of which its root has. */
    const char *fork_file, *fork_rc_text; /* Either tells a fork from what it was forked from. */
    const char *version_files;            /* Space-separated; NULL when it has no releases. */
    const char *target;                   /* What to build; NULL is the wheel. */
    const char *rocm_wheel; /* The name of a ROCm wheel, and how the older script is told. */
    const char *rocm_packaging_flag;
    const char *x86_opt_flags; /* NULL is the portable ones. */
    const char *tag_filters;   /* The tags of the tests that no build runs. */
    const char
        *own_rc; /* What its own configure script writes, if not the file that tfconf does. */
    const char *configured_by; /* For one that tfconf only recognises: the command that does. */
    struct {
        const char *cpu, *rocm, *cuda;
    } target_filters;  /* The tags that keep `target` to what each backend can build. */
    bool follows_rocm; /* Its release branches are kept working with later ROCm. */
};

/* NULL when `directory` is not the root of a checkout. */
const struct product *product_at(const char *directory);
/* The workspace's product. Outside a checkout it is one that asks least of the machine. */
const struct product *product_of(struct machine *machine);
/* NULL when the workspace names none. */
const char *product_release(struct machine *machine);
/* That, or for a product without releases the TensorFlow release of its time. */
const char *product_era(struct machine *machine);
