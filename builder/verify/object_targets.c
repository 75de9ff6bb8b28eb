/* Reads which GPUs a compiled object is for. */
#include "builder/verify/verify.h"

#include <string.h>

/* Offsets in the headers of an NVIDIA fat binary and of each of its entries. */
enum {
    FATBIN_HEADER_SIZE = 16,
    FATBIN_PAYLOAD_SIZE_AT = 8,
    ENTRY_HEADER_SIZE_AT = 4,
    ENTRY_PAYLOAD_SIZE_AT = 8,
    ENTRY_ARCH_AT = 28,
    ENTRY_LEAST_SIZE = 32,
    ENTRY_IS_PTX = 1,
};

GPtrArray *object_amd_targets(struct pool *pool, const GString *object)
{
    static const char marker[] = "amdhsa--";
    GPtrArray *targets = pool_list(pool);
    const char *end = object->str + object->len;
    for (const char *at = object->str;
         (at = memmem(at, (size_t)(end - at), marker, strlen(marker))); at++) {
        g_autofree char *name =
            g_strndup(at + strlen(marker), MIN(64, (size_t)(end - at) - strlen(marker)));
        list_add_once(targets, text_capture(pool, name,
                                            "\\A(gfx\\d+(?:-\\d+)?-generic|gfx\\d{2,3}[0-9a-f])"));
    }
    return targets;
}

static guint32 little_endian(const char *bytes)
{
    guint32 value = 0;
    memcpy(&value, bytes, sizeof value);
    return GUINT32_FROM_LE(value);
}

static void read_entries(struct pool *pool, const char *at, size_t size, GPtrArray *targets)
{
    while (size >= ENTRY_LEAST_SIZE) {
        const size_t length = (size_t)little_endian(at + ENTRY_HEADER_SIZE_AT) +
                              little_endian(at + ENTRY_PAYLOAD_SIZE_AT);
        if (length < ENTRY_LEAST_SIZE || length > size)
            return;
        list_add_once(targets, pool_printf(pool, "%s_%u", *at == ENTRY_IS_PTX ? "compute" : "sm",
                                           little_endian(at + ENTRY_ARCH_AT)));
        at += length;
        size -= length;
    }
}

GPtrArray *object_nvidia_targets(struct pool *pool, const GString *object)
{
    static const char magic[] = "\x50\xed\x55\xba";
    GPtrArray *targets = pool_list(pool);
    const char *end = object->str + object->len;
    for (const char *at = object->str; (at = memmem(at, (size_t)(end - at), magic, strlen(magic)));
         at++) {
        if (end - at < FATBIN_HEADER_SIZE)
            break;
        const size_t size = little_endian(at + FATBIN_PAYLOAD_SIZE_AT);
        read_entries(pool, at + FATBIN_HEADER_SIZE,
                     MIN(size, (size_t)(end - at) - FATBIN_HEADER_SIZE), targets);
    }
    return targets;
}
