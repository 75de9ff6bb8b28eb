#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, OPEN_DIRECTORIES = 16 };

static bool write_all(int fd, const char *bytes, size_t length)
{
    for (ssize_t count = 0; length > 0; bytes += count, length -= (size_t)count) {
        count = write(fd, bytes, length);
        if (count < 0)
            return false;
    }
    return true;
}

/* Closes `fd`, and keeps the errno of whatever failed first. */
static bool finish(int fd, bool succeeded)
{
    const int error = errno;
    const bool closed = close(fd) == 0;
    if (!succeeded)
        errno = error;
    return succeeded && closed;
}

/* Some filesystems cannot sync, and say so with EINVAL. */
static bool flush(int fd)
{
    return fsync(fd) == 0 || errno == EINVAL;
}

static int open_new(const char *path, mode_t mode)
{
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

bool disk_create(const char *path, const char *bytes, size_t length, mode_t mode)
{
    const int fd = open_new(path, mode);
    if (fd < 0)
        return false;
    const bool written = write_all(fd, bytes, length);
    /* Only a head start, so that syncing several files takes one commit of the filesystem's. */
    if (written)
        sync_file_range(fd, 0, 0, SYNC_FILE_RANGE_WRITE);
    return finish(fd, written);
}

static bool create_synced(const char *path, const GString *content, mode_t mode, bool exact_mode)
{
    const int fd = open_new(path, mode);
    return fd >= 0 && finish(fd, (!exact_mode || fchmod(fd, mode) == 0) &&
                                     write_all(fd, content->str, content->len) && flush(fd));
}

bool disk_sync(const char *path)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    return fd >= 0 && finish(fd, flush(fd));
}

/* Unlike realpath, this follows a link whose target does not exist yet. */
static const char *link_target(struct pool *pool, const char *path)
{
    for (int hops = 0; hops < MOST_LINKS; hops++) {
        const char *target = pool_take(pool, g_file_read_link(path, NULL));
        if (!target)
            break;
        path =
            g_path_is_absolute(target) ? target : path_join(pool, path_parent(pool, path), target);
    }
    return path;
}

const char *disk_temporary(struct pool *pool, const char *path)
{
    return pool_printf(pool, "%s.tfconf-new", link_target(pool, path));
}

static bool replace(struct pool *pool, const char *path, const GString *content, mode_t widest_mode)
{
    const char *target = link_target(pool, path);
    const char *temporary = disk_temporary(pool, path);
    struct stat old = {.st_mode = 0666};
    const bool existed = stat(target, &old) == 0;
    if (!content)
        return unlink(target) == 0 || errno == ENOENT;
    if (file_kind(temporary) != FILE_ABSENT)
        unlink(temporary);
    if (create_synced(temporary, content, old.st_mode & widest_mode, existed) &&
        rename(temporary, target) == 0)
        return true;
    const int error = errno;
    unlink(temporary);
    errno = error;
    return false;
}

bool disk_replace(const char *path, const GString *content, mode_t widest_mode)
{
    struct pool *pool = pool_new();
    const bool replaced = replace(pool, path, content, widest_mode);
    const int error = errno;
    pool_free(pool);
    errno = error;
    return replaced;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

bool disk_remove_tree(const char *path)
{
    return nftw(path, remove_entry, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) == 0 ||
           errno == ENOENT;
}
