#include "probes/storage.h"

#include "base/files.h"
#include "base/text.h"

#include <errno.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/vfs.h>
#include <unistd.h>

struct storage storage_probe(struct pool *pool, const char *directory)
{
    const char *nearest = directory;
    struct stat status;
    while (lstat(nearest, &status) != 0 && !text_is(nearest, path_parent(pool, nearest)))
        nearest = path_parent(pool, nearest);
    struct statfs disk = {0};
    statfs(nearest, &disk);
    struct storage storage = {(guint64)disk.f_bavail * (guint64)disk.f_bsize,
                              disk.f_type == NFS_SUPER_MAGIC, disk.f_type == TMPFS_MAGIC};
    storage.forbids_programs = disk.f_flags & ST_NOEXEC;
    storage.free_files = disk.f_files ? disk.f_ffree : G_MAXUINT64;
    storage.exists = nearest == directory && stat(nearest, &status) == 0;
    storage.is_anothers = storage.exists && status.st_uid != geteuid();
    if (file_kind(nearest) == FILE_ABSENT)
        storage.obstacle = pool_printf(pool, "%s is a link to nothing", nearest);
    else if (!file_is_directory(nearest))
        storage.obstacle = pool_printf(pool, "%s is not a directory", nearest);
    else if (access(nearest, W_OK | X_OK) != 0)
        storage.obstacle = pool_printf(pool, "%s: %s", nearest, g_strerror(errno));
    return storage;
}
