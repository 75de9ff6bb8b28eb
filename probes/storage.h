/* The disk under a directory, which need not exist yet. */
#pragma once

#include "base/pool.h"

#include <stdbool.h>

struct storage {
    guint64 free_bytes;
    bool is_nfs, is_memory;
    bool exists, is_anothers;
    const char *obstacle; /* Why the directory cannot be made or written, or NULL. */
    bool forbids_programs;
    guint64 free_files; /* G_MAXUINT64 where the file system sets no number. */
};

struct storage storage_probe(struct pool *pool, const char *directory);
