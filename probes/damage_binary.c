#include "probes/damage.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_BLOCKS = 64 };

bool file_is_elf(const char *path)
{
    g_autoptr(Pool) scratch = pool_new();
    const GString *head = file_head(scratch, path, SELFMAG);
    return head && text_is(head->str, ELFMAG);
}

/* The table of sections comes last. */
static bool elf_is_cut(int file, guint64 size)
{
    Elf64_Ehdr head;
    if (pread(file, &head, sizeof head, 0) != sizeof head || head.e_ident[EI_CLASS] != ELFCLASS64 ||
        head.e_ident[EI_DATA] != (G_BYTE_ORDER == G_LITTLE_ENDIAN ? ELFDATA2LSB : ELFDATA2MSB))
        return false;
    return head.e_shoff > size || (guint64)head.e_shnum * head.e_shentsize > size - head.e_shoff;
}

/* After the magic word, each outermost block has a word that opens it and one for its length. */
static bool bitcode_is_cut(int file, guint64 size)
{
    guint64 at = 4;
    guint32 words[2];
    for (int block = 0; block < MOST_BLOCKS && at < size; block++) {
        if (pread(file, words, sizeof words, (off_t)at) != sizeof words ||
            (GUINT32_FROM_LE(words[0]) & 3) != 1)
            return false;
        at += sizeof words + 4 * (guint64)GUINT32_FROM_LE(words[1]);
    }
    return at > size;
}

const char *binary_fault(const char *path)
{
    struct stat status;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    if (!status.st_size)
        return "is empty";
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return NULL;
    char magic[5] = "";
    const guint64 size = (guint64)status.st_size;
    const bool is_cut = pread(file, magic, 4, 0) == 4 &&
                        ((text_is(magic, ELFMAG) && elf_is_cut(file, size)) ||
                         (text_is(magic, "BC\xc0\xde") && bitcode_is_cut(file, size)));
    close(file);
    return is_cut ? "is cut short" : NULL;
}
