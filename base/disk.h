/* The few ways in which tfconf changes the disk. A failure leaves errno set. */
#pragma once

#include "base/files.h"

#include <sys/types.h>

/* A new file is safe on the disk only after disk_sync. */
bool disk_create(const char *path, const char *bytes, size_t length, mode_t mode);
bool disk_sync(const char *path);

/* Replaces a file in one rename, writing through a link and keeping its mode as far as
 * `widest_mode` allows. NULL removes it. */
bool disk_replace(const char *path, const GString *content, mode_t widest_mode);

/* The temporary file that disk_replace uses, which a killed run leaves behind. */
const char *disk_temporary(struct pool *pool, const char *path);

/* Never follows a link. */
bool disk_remove_tree(const char *path);
